import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempTree } from '../../../test/support/trees.js';
import { MissingPath } from '../src/scope/missing-path.js';

test('the nearest name is looked for only when it is asked for, and only once', () => {
  const root = tempTree({ 'zzz.md': '' });
  const error = new MissingPath('cart.ts', 'cart.ts', root, () => false);
  writeFileSync(`${root}/chart.tsx`, '');
  expect(error.hint).toBe('The nearest is "chart.tsx".');
  writeFileSync(`${root}/cart.tsx`, '');
  expect({ ...error }.hint).toBe('The nearest is "chart.tsx".');
});
