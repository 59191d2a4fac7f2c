import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { mayHold, wordFilterOf } from '../src/facts/word-filter.js';
import { IMPORT_MARK } from '../src/labels/label-table.js';

test("a filter holds each whole word of a file's names, in any case", () => {
  const piece = fc.oneof(fc.stringMatching(/^\w{1,12}$/), fc.constantFrom('.', '\n', '::', 'é', '<', ' '));
  const property = fc.property(fc.array(piece), (pieces) => {
    const names = `${IMPORT_MARK}./price.js\n${pieces.join('')}`;
    const filter = wordFilterOf(Buffer.from(names));
    for (const word of pieces.join('').match(/\w+/g) ?? []) expect(mayHold(word.toUpperCase())(filter)).toBe(true);
  });
  fc.assert(property, runs(300));
});

test('it rules out most other words, and those that are only imported', () => {
  const words = (prefix) => Array.from({ length: 1000 }, (_, i) => `${prefix}_${i}`);
  const filter = wordFilterOf(Buffer.from([IMPORT_MARK + words('used').join(' '), ...words('own')].join('\n')));
  expect(words('used').filter((word) => mayHold(word)(filter)).length).toBeLessThan(60);
});
