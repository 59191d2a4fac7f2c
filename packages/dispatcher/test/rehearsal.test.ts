import { astGrepBackend } from '@grepkit/backend-astgrep';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { expect, test } from 'vitest';
import { linesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { requestAt } from '../src/rehearsal/script.js';

const PROJECT = {
  'cart.ts': 'export function cartTotal(lineItems) {\n  return sumPrices(lineItems);\n}\n',
  'price.ts': 'export const sumPrices = (lineItems) => lineItems.length;\n',
};

/** Keeps each result, and closes the dispatcher after `turns`. */
function recorded(dispatcher, turns) {
  const results = [];
  const approach = (search) => async (request) => {
    if (results.push(await search.run(request, { for_agent: true })) === turns) await dispatcher.close();
  };
  return { results, approach };
}

test("a rehearsal makes valid requests of several actions from the tree's own names, and ends with the dispatcher", async () => {
  const search = await open(tempTree(PROJECT), [indexBackend(), jsBackend(), astGrepBackend()]);
  const { results, approach } = recorded(search, 60);
  await search.rehearse(approach);
  expect(results).toHaveLength(60);
  expect(results.filter(({ success }) => !success)).toEqual([]);
  expect(new Set(results.map(({ action }) => action))).toEqual(new Set(['grep', 'read', 'find', 'outline']));
  expect(results.some(({ total }) => total?.matches > 0)).toBe(true);
});

test('real calls during a rehearsal are answered in full, and do not end it', async () => {
  const search = await open(tempTree(PROJECT), [indexBackend(), jsBackend(), astGrepBackend()]);
  const { results, approach } = recorded(search, 10);
  const rehearsal = search.rehearse(approach);
  const answers = await Promise.all(Array.from({ length: 20 }, () => search.grep({ pattern: 'sumPrices' })));
  for (const answer of answers) expect(linesOf(answer)).toEqual(['cart.ts:2', 'price.ts:1']);
  await rehearsal;
  expect(results).toHaveLength(10);
});

test('a backend that would read the disk for each search is not rehearsed', async () => {
  const search = await open(tempTree(PROJECT), [jsBackend()]);
  const { results, approach } = recorded(search, 1);
  await search.rehearse(approach);
  expect(results).toEqual([]);
});

test('a rehearsal asks for no parse of a file whose grammar would have to be installed', () => {
  const samples = [{ path: 'cart.rb', names: ['cart_total'] }];
  const requests = Array.from({ length: 100 }, (_, turn) => requestAt(turn, samples, turn % 2 === 0));
  expect(requests.filter(({ action, role }) => action || role)).toEqual([]);
});
