// A walk passes over binary files in silence, as ripgrep does. A file that the request named is never skipped so.
import { isOnDisk, type Scope, somePaths } from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { hasText, someChunk } from '../routing/found-text.js';
import { firstFound } from '../routing/route.js';

async function* namedFiles(call: Call, scope: Scope, paths: Set<string>): AsyncGenerator<ListedFile> {
  for (const target of scope.targets) {
    const { path, kind } = target;
    if (!paths.has(path) || path === '' || kind === 'folder' || !scopeFilter(scope).selects(path, target)) continue;
    // Only a remote backend can tell whether one of its paths is a file. One that can't list has told all that it will.
    const file = isOnDisk(scope)
      ? { path, scope, content: undefined }
      : await firstFound(call, { action: 'list', scope: { ...scope, targets: [target] } }).catch(() => undefined);
    if (file?.path === path && hasText(file)) yield file;
  }
}

/** `unseen` holds the named paths of which the search gave nothing. */
export async function noteNamedBinaries(call: Call, scope: Scope, unseen: Set<string>): Promise<void> {
  const skipped: string[] = [];
  for await (const file of namedFiles(call, scope, unseen)) {
    if (call.signal.aborted) break;
    if (await someChunk(call, file, (chunk) => chunk.includes(0))) skipped.push(file.path);
  }
  if (skipped.length > 0) noteBinaries(call, skipped);
}

export function noteBinaries(call: Call, paths: string[]): void {
  const verdict = paths.length === 1 ? 'holds a NUL, so it was' : 'hold a NUL, so they were';
  call.hint({ code: 'binary_skipped', message: `${somePaths(paths)} ${verdict} skipped as binary.` });
}
