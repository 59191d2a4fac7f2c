import { join } from 'node:path';
import { createDispatcher } from '@grepkit/dispatcher';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { request, runs, tree } from './support/arbitraries.js';
import { TEXT_BACKENDS } from './support/search.js';
import { newTree, removeTree } from './support/trees.js';

const REQUESTS_PER_TREE = 50;

test('rg, js and the index give the same result for any tree and request', { timeout: 0 }, async () => {
  const answeredBy = new Set();
  const requests = fc.array(request, { minLength: REQUESTS_PER_TREE, maxLength: REQUESTS_PER_TREE });
  const property = fc.asyncProperty(tree, fc.constantFrom('.', '.', 'lib'), requests, async (files, folder, asked) => {
    const top = newTree({ lib: null, ...files });
    const searches = Object.values(TEXT_BACKENDS).map((backends) =>
      createDispatcher({ root: join(top, folder), backends: backends() }),
    );
    try {
      await Promise.all(searches.map((search) => search.ready()));
      for (const one of asked) {
        const results = await Promise.all(searches.map((search) => search.run(one)));
        const [rg, js, index] = results.map(({ backend, ...result }) => {
          answeredBy.add(backend);
          return result;
        });
        expect(rg, `rg in ${top}/${folder}: ${JSON.stringify(one)}`).toEqual(js);
        expect(index, `index in ${top}/${folder}: ${JSON.stringify(one)}`).toEqual(js);
      }
    } finally {
      await Promise.all(searches.map((search) => search.close()));
    }
    // A tree that shows a difference is left for a look.
    removeTree(top);
  });
  await fc.assert(property, { ...runs(20), endOnFailure: true });
  expect([...answeredBy]).toEqual(expect.arrayContaining(['rg', 'js', 'index']));
});
