// The folder that answers each row of the table of actions. The type makes a missing one an error.
import type { Action, ResultOf } from '@grepkit/core';
import { grep } from './grep/grep.js';
import type { Handler } from './handler.js';
import { list } from './list/list.js';
import { outline } from './outline/outline.js';
import { structural } from './structural/structural.js';

export const HANDLERS: { [A in Action]: Handler<ResultOf<A>> } = { grep, outline, structural, list };
