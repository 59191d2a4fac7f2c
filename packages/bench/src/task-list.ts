// The benchmark's tasks, in two sets.
import { CHRONO_TASKS } from './tasks/chrono.js';
import { ESLINT_TASKS } from './tasks/eslint.js';
import { GOLDMARK_TASKS } from './tasks/goldmark.js';
import { SPHINX_TASKS } from './tasks/sphinx.js';
import type { Task } from './tasks/task.js';

export { TUNED_TREE_TASKS } from './tasks/tuned-trees.js';

/**
 * Twenty tasks in four projects that grepkit had not been tuned on. They are model-written, by a model that had read only
 * the docs, and they keep its calls that led nowhere. Each trace is from a real crash, with its folders renamed.
 */
export const FIRST_USE_TASKS: Task[] = [...ESLINT_TASKS, ...SPHINX_TASKS, ...GOLDMARK_TASKS, ...CHRONO_TASKS];
