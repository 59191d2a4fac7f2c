import { serveTasks } from '@grepkit/files';
import { type Confirmed, type ConfirmTask, confirm } from './confirm.js';
import { rehearseMatching } from './rehearsal.js';
import { buffersOf, buildSegment, type SegmentData, type SegmentTask } from './segment.js';

rehearseMatching();
serveTasks<SegmentTask | ConfirmTask, SegmentData | Confirmed>(
  (task) => ('regions' in task ? confirm(task) : buildSegment(task)),
  (answer) => ('rows' in answer ? buffersOf(answer) : []),
);
