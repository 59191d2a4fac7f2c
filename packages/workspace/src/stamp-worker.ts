// A thread that takes its share of a large comparison of stamps.
import { serveTasks } from '@grepkit/files';
import { changedIn } from './sweep/stat-batch.js';

serveTasks(changedIn);
