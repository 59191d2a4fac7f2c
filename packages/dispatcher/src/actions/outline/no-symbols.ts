// Says which of a request's fields emptied an outline.
import type { ParsedRequest, Scope } from '@grepkit/core';
import type { Call } from '../../call.js';
import { explainByLoosening } from '../../explain/loosenings.js';
import { startOutline } from './find-symbols.js';
import type { Places } from './select.js';

export function explainNoSymbols(call: Call, request: ParsedRequest, scope: Scope, places?: Places): Promise<void> {
  const { match, symbol_kind, lang, items } = request.settings;
  const narrows = { symbol_kind, lang, items: items === 'exports' };
  // Smart case makes a pattern with no capitals match any case.
  const inAnyCase = match?.replace(/\\.|[A-Z]/g, (char) => (char.length > 1 ? char : char.toLowerCase()));
  return explainByLoosening(call, request, {
    scope,
    filters: (['symbol_kind', 'lang', 'items'] as const).filter((name) => narrows[name]),
    needs: items === 'changed' ? 'changed_since' : undefined,
    rewordings:
      inAnyCase === match ? [] : [{ code: 'matches_ignoring_case', how: 'in another case', set: { match: inAnyCase } }],
    async firstPath(side, settings, only) {
      for await (const files of await (await startOutline(side, settings, places, only)).find()) {
        const file = files.find(({ selected }) => selected.length > 0);
        if (file) return file.path;
      }
      return undefined;
    },
  });
}
