import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { Call } from '../src/call.js';
import { fillPage } from '../src/page/pager.js';

test('pages follow each other with no gap and no repeat, by path or by score', async () => {
  const file = fc.record({ results: fc.integer({ min: 1, max: 4 }), bytes: fc.nat(30), score: fc.nat(3) });
  const limits = fc.record({ max_results: fc.integer({ min: 1, max: 6 }), max_bytes: fc.integer({ min: 1, max: 60 }) });
  const property = fc.asyncProperty(
    fc.array(file, { maxLength: 9 }),
    limits,
    fc.boolean(),
    async (drawn, limit, byScore) => {
      const files = drawn.map((one, i) => ({
        ...one,
        path: `f${i}`,
        ids: Array.from({ length: one.results }, (_, n) => `${i}.${n}`),
      }));
      const paging = {
        resultsIn: ({ results }) => results,
        matchesIn: ({ results }) => results,
        scoreOf: byScore ? ({ score }) => score : undefined,
        read: ({ ids, bytes }, budget, skip) => ids.slice(skip).filter(() => budget.admit(bytes)),
      };
      const expected = files.toSorted((a, b) => (byScore ? b.score - a.score : 0)).flatMap(({ ids }) => ids);
      const shown = [];
      for (let offset = 0; offset !== undefined; ) {
        const page = await fillPage(
          new Call({ backends: [] }, undefined),
          { ...limit, offset, exact_total: true },
          [files],
          paging,
        );
        expect(page.total).toEqual({ files: files.length, matches: expected.length, exact: true });
        expect(page.files.flat().length).toBeLessThanOrEqual(limit.max_results);
        shown.push(...page.files.flat());
        offset = page.next_offset;
      }
      expect(shown).toEqual(expected);
    },
  );
  await fc.assert(property, runs(300));
});
