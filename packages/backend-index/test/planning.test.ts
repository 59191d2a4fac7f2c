import { readFileSync } from 'node:fs';
import { preparePattern } from '@grepkit/pattern';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempTree } from '../../../test/support/trees.js';
import { indexBackend } from '../src/index.js';
import { candidatesIn, lookupOf, rarestFirst } from '../src/plan/lookup.js';
import { planGrep } from '../src/plan/plan.js';
import { requirementsOf } from '../src/plan/requirement.js';
import { bitsOf } from '../src/signatures/grams.js';
import { Budget } from '../src/store/budget.js';
import { segmentOf } from './segments.js';

const queryOf = (written, more = {}) => ({
  action: 'grep',
  ...preparePattern(written),
  scope: { globs: [], type_globs: [] },
  invert_match: false,
  search_binary: false,
  include_zero: false,
  stops_early: false,
  first_matches: 0,
  ...more,
});
const candidates = (segment, written) =>
  candidatesIn(segment, { branches: requirementsOf(queryOf(written)).map(lookupOf), byFile: false, binary: false }).map(
    ({ path }) => path,
  );

test('U+FFFD leaves only the files that are not UTF-8, or hold it', () => {
  // Lines of hashes fill a signature about as much as the densest source code does.
  const lines = readFileSync('pnpm-lock.yaml', 'utf8').split('\n');
  const files = {
    ...Object.fromEntries(
      Array.from({ length: 40 }, (_, i) => [`clean${i}`, `é${lines.slice(i * 80, i * 80 + 80).join('\n')}`]),
    ),
    latin1: Buffer.from('café\n', 'latin1'),
    late: Buffer.concat([Buffer.from(lines.slice(0, 500).join('\n')), Buffer.from([0xe2, 0x84])]),
    written: 'a \uFFFD b\n',
  };
  const segment = segmentOf(tempTree(files), Object.keys(files));
  expect(candidates(segment, '\\x{FFFD}')).toEqual(['latin1', 'late', 'written']);
  expect(candidates(segment, 'caf\uFFFD')).toEqual(['latin1']);
});

test('a file that is not the one that was stamped is scanned, whatever it held when it was read', () => {
  const root = tempTree({ a: 'lark\n' });
  const segments = [{}, { sizes: [9] }, { times: [1] }, { times: [Number.NaN] }, { root: `${root}/gone` }].map(
    (expected) => segmentOf(root, ['a'], expected),
  );
  expect(segments.map((segment) => candidates(segment, 'wren'))).toEqual([[], ['a'], ['a'], ['a'], ['a']]);
});

test('another encoding is refused for grep, but not for list', async () => {
  const root = tempTree({ a: '' });
  const index = indexBackend();
  onTestFinished(() => index.close());
  await index.ready(root);
  const scope = { root, targets: [{ path: '', kind: 'folder' }], respect_ignore_files: true };
  const encoded = { ...scope, encoding: 'shift_jis' };
  const queries = [queryOf('a', { scope }), queryOf('a', { scope: encoded }), { action: 'list', scope: encoded }];
  expect(queries.map((query) => index.refuse(query))).toEqual([
    undefined,
    expect.stringContaining('encoding'),
    undefined,
  ]);
});

describe('rarestFirst', () => {
  // `the` is in each of 32 files, `som` in every fourth, and `xyz` in none.
  const [common, middling, rare] = ['the', 'som', 'xyz'].map((text) => bitsOf(text)[0]);
  const lookup = { all: [{ bits: [common, rare, middling] }, { any: [{ bits: [middling, rare] }] }] };
  const segments = (count) => {
    const files = Object.fromEntries(Array.from({ length: 32 }, (_, i) => [`f${i}`, i % 4 ? 'the' : 'the som']));
    return new Array(count).fill(segmentOf(tempTree(files), Object.keys(files)));
  };

  test('sorts the bits of each text, and keeps the rest of the lookup', () => {
    expect(rarestFirst(lookup, segments(24))).toEqual({
      all: [{ bits: [rare, middling, common] }, { any: [{ bits: [rare, middling] }] }],
    });
  });

  test('leaves the lookup of a small index alone', () => {
    expect(rarestFirst(lookup, segments(23))).toBe(lookup);
  });
});

describe('whether the index is worth asking', () => {
  const MB = 2 ** 20;
  const TOO_LITTLE = expect.stringContaining('rule out too little');

  /** The verdict for a tree that is many copies of one file of 1 MB, or its reason to refuse. */
  function verdict(query, { megabytes = 64, keepsText = false, isIndexed = true } = {}) {
    const root = tempTree({ a: 'let total = add(first, second);\n'.repeat(MB / 32) });
    const base = segmentOf(root, ['a'], isIndexed ? {} : { times: [Number.NaN] });
    const shards = new Array(megabytes).fill({ base, patches: new Map() });
    const plan = planGrep(query, [{ tree: { budget: { textBytes: megabytes * MB, layout: { keepsText } } }, shards }]);
    return typeof plan === 'string' ? plan : 'answers';
  }

  test.each([
    ['a pattern that rules out nothing', '\\w+\\s\\w+', {}, {}, TOO_LITTLE],
    ['the same in a small tree', '\\w+\\s\\w+', {}, { megabytes: 16 }, 'answers'],
    ['the same for a first page', '\\w+\\s\\w+', { stops_early: true }, {}, 'answers'],
    ['a literal that is everywhere', 'Total|total', {}, { keepsText: true }, 'answers'],
    ['the same when it must be read from disk', 'Total|total', {}, {}, TOO_LITTLE],
    ['exact bytes that are everywhere', '(?-i)second', {}, {}, 'answers'],
    ['a pattern across lines that is nowhere', 'absent\\n\\w+', {}, {}, 'answers'],
    ['one that is everywhere, even for a first page', 'second..\\nlet', { stops_early: true }, {}, TOO_LITTLE],
    ['a tree of unindexed files', 'absent', {}, { isIndexed: false }, expect.stringContaining('too large to index')],
  ])('%s', (_, written, fields, tree, expected) => {
    expect(verdict(queryOf(written, fields), tree)).toEqual(expected);
  });
});

test('a tree gets the finest layout that fits, and goes back to a finer one only with room to spare', () => {
  const budget = new Budget(2 ** 20);
  let files = 0;
  const layoutWith = (count) => {
    for (; files < count; files++) budget.resize(undefined, 40_000);
    for (; files > count; files--) budget.resize(40_000, undefined);
    budget.decide();
    return `${budget.layout.blockBytes}${budget.layout.keepsText ? ' with text' : ''}`;
  };
  expect([15, 17, 23, 100, 60, 50, 12].map(layoutWith)).toEqual([
    '1024 with text',
    '4096 with text',
    '2048',
    '4096',
    '4096',
    '2048',
    '1024 with text',
  ]);
  expect(() => layoutWith(200)).toThrow('more than its 1 MB');
});
