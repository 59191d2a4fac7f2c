// Gets the counts of a query's terms for every file in scope: from a warm backend's tables where there are some, and by
// reading the other files.
import { availableParallelism } from 'node:os';
import { isOnDisk, type Scope, type WordTable } from '@grepkit/core';
import { locate, mustGiveWay, shareWork } from '@grepkit/files';
import { type Focus, NOT_COUNTED } from '@grepkit/pattern/words';
import type { Call } from '../../call.js';
import { countPool } from '../../count-pool.js';
import { readMatches } from '../../matches/read-matches.js';
import { countQuery } from '../../routing/count-query.js';
import type { ListedFile } from '../../routing/found.js';
import { chunksOf, hasText } from '../../routing/found-text.js';
import { fileAt, type Group, groupOf, groupsIn } from '../../routing/inventory.js';
import { route } from '../../routing/route.js';
import { type Counted, type CountTask, countWords } from './count-words.js';

export interface CountedGroup extends Group {
  words: WordTable;
}

interface Job {
  task: CountTask;
  files: ListedFile[];
}

const FILES_PER_JOB = 128;
/** A worker takes about 50 ms to start, so a scan that is over by then does without. */
const ALONE_MS = 60;
const MAX_WORKERS = 7;
const EVERY_LINE = { skip: 0, take: Infinity, ranges: 1 };

/** A remote backend may list its files with no content. Their text is then what a grep for every line gives. */
async function withTextFromGrep(call: Call, scope: Scope): Promise<ListedFile[]> {
  const files: ListedFile[] = [];
  for await (const batch of route(call, countQuery(scope, '^'))) {
    for (const file of batch) {
      let { content } = file;
      if (!hasText(file)) {
        content = '';
        for await (const lines of readMatches(call, file, EVERY_LINE))
          content += lines.map(({ text }) => `${text}\n`).join('');
      }
      files.push({ path: file.path, scope: file.scope, content });
    }
  }
  return files;
}

function* jobsFor(files: ListedFile[], focus: Focus): Generator<Job> {
  for (let start = 0; start < files.length; start += FILES_PER_JOB) {
    const some = files.slice(start, start + FILES_PER_JOB);
    const { scope } = some[0] as ListedFile;
    const task = { files: some.map(({ path }) => locate(scope, path)), encoding: scope.encoding, focus };
    yield { task, files: some };
  }
}

async function countHere(call: Call, { task, files }: Job): Promise<Counted | undefined> {
  const counting = countWords(files.map(chunksOf), task.focus, mustGiveWay);
  for (let step = counting.next(); ; step = counting.next()) {
    if (step.done) return step.value;
    await call.pause();
    if (call.signal.aborted) break;
  }
  // This closes the file that it has open.
  counting.return(undefined);
  return undefined;
}

async function* scan(call: Call, unread: ListedFile[], focus: Focus): AsyncGenerator<CountedGroup> {
  const pool = countPool();
  const started = performance.now();
  const lanes = {
    pool,
    signal: call.signal,
    here: (job: Job) => countHere(call, job),
    shares: ({ files }: Job) => files.every(({ scope, content }) => content === undefined && isOnDisk(scope)),
  };
  let done = 0;
  try {
    for await (const [job, { words, failures }] of shareWork<Job, Counted>(jobsFor(unread, focus), lanes)) {
      const group = groupOf(job.files, (job.files[0] as ListedFile).scope);
      for (const [position, reason] of failures)
        call.report({ code: 'unreadable', path: group.paths[position] as string, reason });
      yield { ...group, words };
      done += job.files.length;
      call.options.onProgress?.({ done, total: unread.length, message: 'Reading files' });
      if (performance.now() - started > ALONE_MS && done < unread.length / 2 && lanes.shares(job))
        pool.warm(Math.min(MAX_WORKERS, availableParallelism() - 1));
    }
  } finally {
    await pool.close();
  }
}

/** Each file in scope is counted in one group. After a deadline, some are in none. */
export async function* countedGroups(call: Call, scope: Scope, focus: Focus): AsyncGenerator<CountedGroup> {
  let unread: ListedFile[] = [];
  for await (const group of groupsIn(call, scope)) {
    const { words, isIn } = group;
    if (words) yield { ...group, words };
    if (words && !words.lengths.includes(NOT_COUNTED)) continue;
    isIn.forEach((isWanted, position) => {
      if (isWanted && (!words || words.lengths[position] === NOT_COUNTED)) unread.push(fileAt(group, position));
    });
  }
  if (!unread.every(hasText)) unread = await withTextFromGrep(call, scope);
  yield* scan(call, unread, focus);
}
