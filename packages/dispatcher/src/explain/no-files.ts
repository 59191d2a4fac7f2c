// Why a listing has no file.
import type { ParsedRequest, Scope } from '@grepkit/core';
import type { Call } from '../call.js';
import { resolveScope } from '../routing/resolve-scope.js';
import { route } from '../routing/route.js';
import { explainByLoosening } from './loosenings.js';

/** `isWanted` is the listing's own test of a path, beyond its scope. */
export function explainNoFiles(
  call: Call,
  request: ParsedRequest,
  scope: Scope,
  isWanted: (path: string) => boolean = () => true,
): Promise<void> {
  return explainByLoosening(call, request, {
    scope: call.scope ?? scope,
    async firstPath(side, settings, only) {
      for await (const files of route(side, { action: 'list', scope: await resolveScope(side, settings, only) })) {
        const file = files.find(({ path }) => isWanted(path));
        if (file) return file.path;
      }
      return undefined;
    },
  });
}
