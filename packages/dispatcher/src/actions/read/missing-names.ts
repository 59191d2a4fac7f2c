// Says which names in `symbol` have no definition, and where a like one is.
import type { ParsedRequest, Scope, Settings } from '@grepkit/core';
import { someOf } from '@grepkit/core';
import type { Call } from '../../call.js';
import { tryLoosenings } from '../../explain/loosenings.js';
import { ProbeBudget } from '../../explain/probe-budget.js';
import { retryOf } from '../../explain/retry.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { definitionsNamed, namesLike } from './definitions-named.js';
import { exactName, MAX_NAMES } from './exact-name.js';

const MAX_SUGGESTED = 5;

export async function explainMissingNames(
  call: Call,
  request: ParsedRequest,
  scope: Scope,
  missing: string[],
): Promise<void> {
  const budget = new ProbeBudget(call);
  const alike: string[] = [];
  await budget.run('names like it', async (side) => {
    for (const names of await namesLike(side, scope, missing)) alike.push(...names.slice(0, MAX_SUGGESTED));
  });
  const names = someOf(missing.map((name) => JSON.stringify(name.slice(0, 100))));
  const retry =
    alike.length > 0 && retryOf(request, { symbol: alike.slice(0, MAX_NAMES) }, request.given.at && { at: undefined });
  call.hint({
    code: 'symbols_not_found',
    message: `No definition of ${names} was found${alike.length > 0 ? ', but there are names like it' : ''}.`,
    ...(retry && { retry }),
  });

  async function firstPath(side: Call, settings: Settings, only?: string[]): Promise<string | undefined> {
    const loosened = await resolveScope(side, settings, only);
    const found = await definitionsNamed(
      side,
      loosened,
      missing.map((name) => exactName(name)),
    );
    return found.flat()[0]?.file.path;
  }
  if (alike.length === 0) await tryLoosenings(budget, request, { scope, firstPath });
  budget.finish();
}
