import { isSearchError } from '@grepkit/core';
import fc from 'fast-check';
import { RRegex } from 'rregex';
import { expect, test } from 'vitest';
import { patternOptions, runs } from '../../../test/support/arbitraries.js';
import { holdsChar, prefilterOf, preparePattern, printTree, rustSource, treeOf } from '../src/index.js';

test.each([
  ['foo', true],
  ['Foo', false],
  ['foo\\W\\p{Lu}', true],
  ['(?P<Name>foo)[[:upper:]]', true],
  ['f[A-Z]', false],
  ['f\\x41', false],
  ['\\w+', false],
])('smart case: %s ignores case: %s', (written, ignores) => {
  expect(preparePattern(written).pattern.ignore_case).toBe(ignores);
});

test.each([
  ['if {', 'if \\{'],
  ['{a}|({)', '\\{a}|(\\{)'],
  ['a{2}b{1,}[{]\\p{L}\\b{start}', 'a{2}b{1,}[{]\\p{L}\\b{start}'],
])('%s is read as %s', (written, source) => {
  expect(preparePattern(written).pattern.source).toBe(source);
});

test('a broken regex is plain text, and its error has the position as written', () => {
  const { pattern, unparsed } = preparePattern('a {b (c', { word_boundaries: true });
  expect(pattern.text).toBe('a {b (c');
  expect(unparsed.message).toContain('unclosed group at position 6');
});

test('a regex that is too large is refused', () => {
  expect(() => preparePattern('(\\w{500}){500}')).toThrow(/more than 10 MB/);
});

test.each([
  ['Ab', 'locates', 'Ab'],
  ['A+b*', 'decides', 'A'],
  ['A.*Quite', 'filters', 'Quite'],
])('the prefilter of %s %s, with %s', (written, power, text) => {
  const prefilter = prefilterOf(preparePattern(written).pattern);
  expect([prefilter.power, new RegExp(`^${printTree(prefilter.node, 'ascii')}$`).test(text)]).toEqual([power, true]);
});

test('any text becomes a pattern that compiles, and a valid regex is left as it is', () => {
  const unit = fc.constantFrom(
    ...'\\\\[]^-(){}?*+|,.:<>#1aAxpb \né',
    '(?',
    '[a',
    'a-',
    '\\w',
    '{1}',
    '(?x)',
    '[:alpha:]',
    '&&',
  );
  const property = fc.property(
    fc.string({ unit, minLength: 1, maxLength: 9, size: 'max' }),
    patternOptions,
    (written, options) => {
      try {
        const { pattern, hints } = preparePattern(written, options);
        if (pattern.dialect === 'javascript') return;
        new RRegex(rustSource(pattern)).free();
        prefilterOf(pattern);
        if (!hints.some(({ message }) => message.includes('plain text'))) return;
      } catch (error) {
        return expect(isSearchError(error), String(error)).toBe(true);
      }
      // Under the x flag a repetition may hold a comment, which nobody writes.
      if (!written.includes('(?x)')) expect(() => new RRegex(written)).toThrow();
    },
  );
  fc.assert(property, runs(3000));
});

test('a class means the same on ASCII with or without the engine', () => {
  const members = fc.array(fc.constantFrom(...'aKz-]^&~_', '\\w', '\\D', '\\s', '\\-', 'A-c', '+-9'), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(members, fc.boolean(), (parts, case_sensitive) => {
    const { pattern, unparsed } = preparePattern(`[${parts.join('')}]`, { case_sensitive });
    const tree = treeOf(pattern);
    const [node] = tree.items ?? [tree];
    fc.pre(!unparsed && (tree.items?.length ?? 1) === 1 && node.kind === 'chars');
    const engine = new RRegex(rustSource(pattern));
    return Array.from({ length: 128 }).every(
      (_, code) => holdsChar(node, code) === engine.isMatch(String.fromCharCode(code)),
    );
  });
  fc.assert(property, runs(500));
});
