import type { Scope } from '@grepkit/core';
import { isDue } from '@grepkit/files';
import type { Call } from './call.js';
import { chunksOf } from './read-found.js';

/** A look at more is not worth its time: nearly every binary file has a NUL near its start. */
const MAX_FILES = 10;
const MAX_BYTES = 4 * 2 ** 20;

/** Says if a file that the request named was skipped as binary. */
export async function hintNamedBinaries(call: Call, scope: Scope): Promise<void> {
  for (const target of scope.targets.filter(({ kind }) => kind === 'file').slice(0, MAX_FILES)) {
    let bytes = 0;
    try {
      for (const chunk of chunksOf(scope, target)) {
        bytes += chunk.length;
        const isBinary = chunk.includes(0);
        if (isBinary)
          call.hint({
            code: 'binary_skipped',
            message: `${JSON.stringify(target.path)} holds a NUL, so it was skipped as binary.`,
          });
        if (isBinary || bytes > MAX_BYTES || (isDue() && !(await call.pause()))) break;
      }
    } catch {
      // The search has already said if it can't be read.
    }
  }
}
