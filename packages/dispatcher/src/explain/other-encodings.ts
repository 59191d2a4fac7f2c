// Encodings are never guessed. So where a search looks for a character outside ASCII, a file that isn't UTF-8 may hold it
// unseen, and is reported.
import { isUtf8 } from 'node:buffer';
import type { Scope } from '@grepkit/core';
import type { Call } from '../call.js';
import { countQuery } from '../routing/count-query.js';
import { hasText, someChunk } from '../routing/found-text.js';
import { route } from '../routing/route.js';

export async function reportOtherEncodings(call: Call, scope: Scope): Promise<void> {
  if (scope.encoding !== undefined || call.signal.aborted) return;
  // Every backend reads a bad byte as U+FFFD. A valid file may hold that character too, so the bytes decide.
  for await (const files of route(call, countQuery(scope, '\ufffd'))) {
    for (const file of files.filter(hasText)) {
      if (await someChunk(call, file, (chunk) => !isUtf8(chunk)))
        call.report({ code: 'not_utf8', path: file.path, reason: '' });
    }
  }
}
