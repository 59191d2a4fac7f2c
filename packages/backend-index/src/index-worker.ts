// A thread that builds segments and confirms matches.
import { serveTasks } from '@grepkit/files';
import { type Confirmed, type ConfirmTask, confirm } from './search/confirm.js';
import { buffersOf, buildSegment, type SegmentData, type SegmentTask } from './signatures/segment.js';

serveTasks<SegmentTask | ConfirmTask, SegmentData | Confirmed>(
  (task) => ('regions' in task ? confirm(task) : buildSegment(task)),
  (answer) => ('rows' in answer ? buffersOf(answer) : []),
);
