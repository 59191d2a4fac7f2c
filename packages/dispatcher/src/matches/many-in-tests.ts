// Offers to leave out the tests, where they crowd a page.
import { isTestFile, type ParsedRequest } from '@grepkit/core';
import type { Call } from '../call.js';
import { retryOf } from '../explain/retry.js';
import type { Tally } from '../page/remainder.js';

export function noteManyInTests(call: Call, request: ParsedRequest, counts: Tally[], isExact: boolean): void {
  if (!request.settings.include_tests) return;
  let [inTests, all] = [0, 0];
  for (const { path, count } of counts) {
    all += count;
    if (isTestFile(path)) inTests += count;
  }
  if (inTests === 0 || 3 * inTests < all) return;
  const message = `Tests hold ${inTests} of the ${all} matches${isExact ? '' : ' that were counted'}.`;
  const findsNothing = isExact && inTests === all;
  const retry =
    !findsNothing && retryOf(request, { include_tests: false, ...(request.settings.offset > 0 && { offset: 0 }) });
  call.hint({ code: 'many_in_tests', message, ...(retry && { retry }) });
}
