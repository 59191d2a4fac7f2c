import { readChunks } from '@grepkit/files';
import { preparePattern, Scanner } from '@grepkit/pattern';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { content, patternOptions, regex, runs } from '../../../test/support/arbitraries.js';
import { tempTree } from '../../../test/support/trees.js';
import { candidatesIn, lookupOf } from '../src/plan/lookup.js';
import { requirementsOf } from '../src/plan/requirement.js';
import { segmentOf } from './segments.js';

function print(plan) {
  if (typeof plan === 'string') return plan;
  return plan.all ? plan.all.map(print).join(' & ') || '*' : `(${plan.any.map(print).join(' | ')})`;
}

function needsOf(written, invert_match = false) {
  const branches = requirementsOf({ ...preparePattern(written), invert_match });
  return print(branches.length > 1 ? { any: branches } : branches[0]);
}

test.each([
  ['mutex_lock', 'mutex_lock'],
  ['Mutex', 'Mutex'],
  ['(?i)Kelvin', 'kelvin'],
  ['ab', '*'],
  ['É!', 'É!'],
  ['foo|bar', '(foo | bar)'],
  ['foo|b', '(foo | *)'],
  ['colou?r', '(colour | color)'],
  ['foo.*bar', 'foo & bar'],
  ['foo(bar)*baz', 'foo & baz'],
  ['(abc)+def', 'abcdef'],
  ['\\bget[XY]at\\b', '(getXat | getYat)'],
  ['[A-Z]+_RESUME', '_RESUME'],
  ['(foo\\w+|bar\\d)end', '(foo | bar) & end'],
  ['x{3}', 'xxx'],
  ['жу', '(ЖУ | Жу | жУ | жу)'],
  ['one\\ntwo', 'one & two'],
  ['bad\uFFFDbyte', 'bad\uFFFDbyte'],
  ['\\x{FFFD}', '\uFFFD'],
  ['(?-i)\u212A[k\u212A]s', 'kks'],
  ['\\w+\\s\\d', '*'],
  ['foo(?=bar)', '*'],
])('%s needs %s', (written, plan) => {
  expect(needsOf(written)).toBe(plan);
});

test('an inverted search needs nothing', () => {
  expect(needsOf('mutex', true)).toBe('*');
});

test('a lookup never loses a match, and rules out most files that have none', { timeout: 0 }, () => {
  const contents = fc.sample(content, { numRuns: 150, seed: runs(0).seed }).filter((bytes) => bytes.length < 20_000);
  const paths = contents.map((_, i) => String(i).padStart(3, '0'));
  const root = tempTree(Object.fromEntries(paths.map((path, i) => [path, contents[i]])));
  const segment = segmentOf(root, paths);
  expect(segment.unindexed).toEqual([]);
  const texts = paths.map((path) => Array.from(readChunks(`${root}/${path}`), (chunk) => Buffer.from(chunk)));
  let ruledOut = 0;

  const part = fc.oneof({ arbitrary: regex, weight: 4 }, fc.constant('\uFFFD'));
  const written = fc
    .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom('', '|'))
    .map(([parts, glue]) => parts.join(glue));
  const property = fc.property(written, patternOptions, (source, options) => {
    const query = {
      ...preparePattern(source, options),
      invert_match: options.invert_match,
      search_binary: false,
    };
    const selection = {
      branches: requirementsOf(query).map(lookupOf),
      byFile: query.pattern.crosses_lines,
      binary: false,
    };
    const candidates = new Map(candidatesIn(segment, selection).map((one) => [one.file, one]));
    ruledOut += paths.length - candidates.size;
    if (JSON.stringify(selection.branches) === '[{"all":[]}]') return;
    texts.forEach((chunks, file) => {
      const scanner = new Scanner(query, { skip: 0, take: Infinity, ranges: 1 });
      if (!scanner.scan(chunks)) return;
      const byBranch = new Scanner(query).reset(undefined, candidates.get(file)?.branch);
      expect(byBranch.scan(chunks), `the count in file ${file}, by its branch`).toBe(scanner.count);
      for (const { line } of scanner.take()) {
        let block = segment.firstBlock[file + 1] - 1;
        while (segment.blockLine[block] > line) block--;
        const bounds = candidates.get(file)?.runs ?? [];
        expect(bounds.filter((bound) => bound <= block).length % 2, `line ${line} of file ${file}`).toBe(1);
      }
    });
  });
  fc.assert(property, runs(1000));
  expect(ruledOut).toBeGreaterThan(20 * runs(1000).numRuns);
});
