// `--diff`: prints every replacement of a search as one patch. The files are only read.
import { isUtf8 } from 'node:buffer';
import { closeSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { type Hint, type Match, messageOf, SearchError } from '@grepkit/core';
import { openFile, realPath, slashed } from '@grepkit/files';
import { type FilePatch, filePatch } from '@grepkit/format';
import { HOW_TO_DELETE, type Request } from '../arguments/invocation.js';
import type { Stdout } from '../io/stdout.js';
import type { CommandSearcher } from '../searcher/command-searcher.js';

export interface PatchJob {
  request: Request;
  stdout: Stdout;
  signal: AbortSignal;
}

const nothingToPatch = (): SearchError =>
  new SearchError(
    'INVALID_REQUEST',
    '--diff needs a replacement.',
    `Give --rewrite, or a rule with a fix. ${HOW_TO_DELETE}`,
  );

function bytesOf(file: string): Buffer {
  const fd = openFile(realPath(file));
  try {
    return readFileSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** Throws the reason why there can be none. */
function patchOf(root: string, path: string, matches: Match[], encoding: unknown): FilePatch {
  const file = resolve(root, path);
  const bytes = bytesOf(file);
  const patch = filePatch(slashed(relative(root, file)), bytes.toString(), matches);
  // A patch is printed as UTF-8. ASCII is the same in the older encodings too, apart from UTF-16.
  const isOther = !isUtf8(bytes) || new TextDecoder(encoding as string | undefined).encoding !== 'utf-8';
  if (isOther && (!patch || /[^\0-\x7f]/.test(patch.text))) throw new Error('it is not UTF-8');
  if (!patch) throw new Error('it changed during the search');
  return patch;
}

/** Resolves to whether anything matched, and what must be said about it. */
export async function printPatch(
  searcher: CommandSearcher,
  { request, stdout, signal }: PatchJob,
  root = '.',
): Promise<{ found: boolean; hints: Hint[] }> {
  if (!request.rewrite && !request.rule) throw nothingToPatch();
  const hints: Hint[] = [];
  let current: { path: string; matches: Match[] } | undefined;
  let hasReplacement = false;
  let nested = 0;

  async function finishFile(): Promise<void> {
    if (!current?.matches.some(({ replaces }) => replaces)) return;
    hasReplacement = true;
    try {
      const patch = patchOf(root, current.path, current.matches, request.encoding);
      nested += patch.nested;
      await stdout.write(patch.text);
    } catch (error) {
      hints.push({
        code: 'unreadable',
        message: `The patch leaves out ${JSON.stringify(current.path)}: ${messageOf(error)}.`,
      });
    }
  }

  const options = { signal, whole_lines: { ranges: 1 }, onHint: (hint: Hint) => hints.push(hint) };
  // A file with many matches comes as several entries in a row.
  for await (const { path, matches = [] } of searcher.stream(
    request as Parameters<CommandSearcher['stream']>[0],
    options,
  )) {
    if (path !== current?.path) {
      await finishFile();
      current = { path, matches: [] };
    }
    for (const match of matches) current.matches.push(match);
  }
  await finishFile();
  await stdout.flush();
  if (current && !hasReplacement && !hints.some(({ code }) => code === 'not_rewritten')) throw nothingToPatch();
  if (nested > 0) {
    const message = `The patch leaves out ${nested} that overlap a match before them. Apply it, and search again for those.`;
    hints.push({ code: 'not_rewritten', message });
  }
  return { found: current !== undefined, hints };
}
