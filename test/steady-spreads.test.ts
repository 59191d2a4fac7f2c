import { expect, test } from 'vitest';
import { withSteadySpreads } from '../scripts/steady-spreads.js';

test('only an object literal that starts with a spread and goes on is changed, and only once', () => {
  const code = "const { a, ...b } = f('é😀{...c,d}', { ...c, d: { ...e, ...f } }, { ...g }, { h, ...i }, [...j, k]);";
  const changed = withSteadySpreads(code);
  expect(changed).toBe(code.replace('{ ...c', '{ ...null,...c').replace('{ ...e', '{ ...null,...e'));
  expect(withSteadySpreads(changed)).toBe(changed);
});
