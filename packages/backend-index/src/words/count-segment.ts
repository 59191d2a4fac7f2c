// Counts every term in a segment's files, for `find`.
import { closeSync, fstatSync } from 'node:fs';
import { childPath, type WordTable } from '@grepkit/core';
import { descriptorChunks, openFile } from '@grepkit/files';
import { TableBuilder, Tally } from '@grepkit/pattern/words';
import { isStamped, type SegmentTask } from '../signatures/segment.js';

export type WordsTask = Omit<SegmentTask, 'layout'>;

/** Nothing for a file that is not the one that was stamped, or can't be read. A search reads it, and says what is wrong. */
function tallyOf(task: WordsTask, file: number): Tally | undefined {
  if (Number.isNaN(task.times[file])) return undefined;
  let fd: number | undefined;
  try {
    fd = openFile(childPath(task.root, task.paths[file] as string));
    if (!isStamped(task, file, fstatSync(fd))) return undefined;
    const tally = new Tally();
    for (const chunk of descriptorChunks(fd)) if (!tally.add(chunk)) break;
    return tally;
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function countSegment(task: WordsTask): WordTable {
  const builder = new TableBuilder();
  for (const file of task.paths.keys()) builder.add(tallyOf(task, file));
  return builder.build();
}
