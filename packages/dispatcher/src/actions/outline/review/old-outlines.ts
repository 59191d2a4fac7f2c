// Outlines the versions that changed files had at the base commit. Those are not on this disk, so they are handed to
// the parser as a remote backend's files would be.
import { type Backend, byPath, type Content, type OutlineQuery } from '@grepkit/core';
import { Call } from '../../../call.js';
import { contentsOf } from '../../../git/base-content.js';
import type { Change } from '../../../git/work-tree.js';
import type { OutlinedFile } from '../../../routing/found.js';
import { route } from '../../../routing/route.js';

/** Bounds what git prints at once. */
const BATCH_FILES = 200;

type OldFile = Change & Required<Pick<Change, 'base'>>;

async function outlinesOf(
  call: Call,
  { scope, lang, with_keys }: OutlineQuery,
  files: { path: string; content: Content }[],
): Promise<OutlinedFile[]> {
  if (files.length === 0) return [];
  const source: Backend = {
    name: 'git',
    remote: true,
    refuse: ({ action }) => (action === 'list' ? undefined : 'it only has text'),
    async *search() {
      yield files;
    },
  };
  const side = new Call({ ...call.host, backends: [source, ...call.host.backends] }, undefined, {
    signal: call.signal,
  });
  const unchanged = { ...scope, only: undefined, changed_since: undefined };
  const outlined: OutlinedFile[] = [];
  try {
    for await (const batch of route(side, { action: 'outline', scope: unchanged, lang, with_keys }))
      outlined.push(...batch);
  } finally {
    side.end();
  }
  for (const problem of side.problems.values())
    call.report({ ...problem, reason: `in its old version, ${problem.reason}` });
  return outlined;
}

/** Those of `files` that the parser takes for source, going by their names. The others are not worth reading. */
export async function sourceAmong(call: Call, query: OutlineQuery, files: OldFile[]): Promise<OldFile[]> {
  const blanks = files.toSorted(byPath).map(({ path }) => ({ path, content: '' }));
  const paths = new Set((await outlinesOf(call, query, blanks)).map(({ path }) => path));
  return files.filter(({ path }) => paths.has(path));
}

/** By path. A file whose old version can't be had or parsed is reported, and left out. */
export async function oldOutlines(
  call: Call,
  query: OutlineQuery,
  files: OldFile[],
): Promise<Map<string, OutlinedFile>> {
  const outlines = new Map<string, OutlinedFile>();
  const waiting = files.toSorted(byPath);
  while (waiting.length > 0 && !call.signal.aborted) {
    const batch = waiting.splice(0, BATCH_FILES);
    const contents = await contentsOf(batch.map(({ base }) => base)).catch((error) =>
      call.signal.aborted ? [] : Promise.reject(error),
    );
    // What git stores through a filter is a pointer or a cipher, and not the file's text.
    const readable = batch.flatMap(({ path, byStamp }, i) =>
      contents[i] && !byStamp ? { path, content: contents[i] } : [],
    );
    for (const file of await outlinesOf(call, { ...query, with_keys: true }, readable)) outlines.set(file.path, file);
    for (const { path } of call.signal.aborted ? [] : batch) {
      if (!outlines.has(path) && !call.problems.has(path))
        call.report({ code: 'not_parsed', path, reason: 'git has no old version of it as text' });
    }
  }
  return outlines;
}
