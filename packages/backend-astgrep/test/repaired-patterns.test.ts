import { expect, test } from 'vitest';
import { tree } from '../../../test/support/parsed-trees.js';
import { linesOf } from '../../../test/support/search.js';

const OVERLOADS = 'const pick: {\n  <K>(key: K): K\n  <K>(key: K, or: K): K\n} = make()';

test.each([
  ['interface Box<in out A> { $$$ }', 'a.ts:1'],
  ['class $C<out $T> { $$$ }', 'a.ts:2'],
  [OVERLOADS, 'a.ts:3'],
])('%j finds TypeScript that the grammar reads only once it is repaired', async (pattern, line) => {
  const search = tree({ 'a.ts': `interface Box<in out A> { a: A }\nclass Leaf<out K> { k?: K }\n${OVERLOADS}\n` });
  expect(linesOf(await search.structural({ pattern }))).toEqual([line]);
});
