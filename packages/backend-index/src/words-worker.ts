// A thread that builds word tables.
import { constants, setPriority } from 'node:os';
import { serveTasks } from '@grepkit/files';
import { buffersOfTable } from '@grepkit/pattern/words';
import { countSegment } from './words/count-segment.js';

// Searches come first. Only Linux has a priority for each thread; elsewhere this would slow the whole process.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
serveTasks(countSegment, buffersOfTable);
