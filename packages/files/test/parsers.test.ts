import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { isSearchError } from '@grepkit/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { rgPath } from '../../../test/support/ripgrep.js';
import { tempTree } from '../../../test/support/trees.js';
import { compileGlob, contentChunks, escapeGlob, splitGlobs, typeGlobs, walk } from '../src/index.js';
import { expandBraces } from '../src/scope/globs.js';

const globText = (...more) =>
  fc.string({ unit: fc.constantFrom(...'aab**//?[]!^-{},\\. é', ...more), minLength: 1, maxLength: 7, size: 'max' });
const matches = (glob, path) => compileGlob(glob).some(({ regex }) => regex.test(path));

test('any glob compiles or is refused, and an escaped name matches just itself', () => {
  const property = fc.property(globText(...'()|+@"$\n'), (text) => {
    try {
      splitGlobs(text).forEach(compileGlob);
    } catch (error) {
      expect(isSearchError(error), String(error)).toBe(true);
    }
    const name = `x${text.replaceAll('/', '')}x`;
    expect([matches(escapeGlob(name), `d/${name}`), matches(escapeGlob(name), `d/${name}x`)]).toEqual([true, false]);
  });
  fc.assert(property, runs(3000));
});

test('any ignore rules hide what they hide from ripgrep', { timeout: 0 }, () => {
  const names = ['a', 'b', 'ab', 'aa', 'a.b', 'é', '-', '!', ']', '[', '{', ',', ' ', 'a ', '^', '*', '\\'];
  const paths = ['', 'ba/', 'ba/bb/', 'bb/'].flatMap((folder) => names.map((name) => folder + name));
  const root = tempTree({ '.git': null, ...Object.fromEntries(paths.map((path) => [path, ''])), keep_: '' });
  const scope = {
    root,
    targets: [{ path: '', real: root, kind: 'folder' }],
    globs: [],
    type_globs: [],
    deny: [],
    respect_ignore_files: true,
    include_hidden: false,
  };
  const property = fc.property(
    fc.array(globText('ba', 'bb', '#', '.b'), { minLength: 1, maxLength: 3 }),
    fc.constantFrom(0, 2000),
    (rules, blankLines) => {
      writeFileSync(`${root}/.gitignore`, `${'\n'.repeat(blankLines)}${rules.join('\n')}\n!keep_\n`);
      const listed = execFileSync(rgPath, ['--no-config', '--files', '--no-ignore-global', '-g', '!.*'], {
        cwd: root,
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      expect([...walk(scope, expect.unreachable)].flat().sort()).toEqual(listed.split('\n').filter(Boolean).sort());
      rmSync(`${root}/.gitignore`);
    },
  );
  fc.assert(property, runs(300));
});

test('chunks are whole lines, whatever the encoding and wherever a read ends', () => {
  const lines = fc.array(
    fc.tuple(fc.constantFrom('a', 'é', '\u{1F426}'), fc.constantFrom(0, 3, 24_576, 49_151, 98_303, 400_000)),
    { maxLength: 5 },
  );
  const property = fc.property(lines, fc.constantFrom('utf8', 'utf16le'), (parts, encoding) => {
    const text = parts.map(([char, count]) => char.repeat(count)).join('\n');
    const chunks = Array.from(contentChunks(Buffer.from(`\uFEFF${text}`, encoding)), String);
    return chunks.join('') === text && chunks.slice(0, -1).every((chunk) => chunk.endsWith('\n'));
  });
  fc.assert(property, runs(60));
});

test('types go by everyday names too', () => {
  expect(typeGlobs(['Golang', '.tsx'])).toEqual(['*.go', '*.tsx']);
  expect(() => typeGlobs(['pyton'])).toThrow(expect.objectContaining({ hint: expect.stringContaining('python') }));
});

test.each([
  ['*.{ts}', ['*.ts']],
  ['{{a,b},c}\\{d,e\\}', ['a\\{d,e\\}', 'b\\{d,e\\}', 'c\\{d,e\\}']],
  ['$' + '{id,slug}{1..2}%0%', ['$id1..2%0%', '$slug1..2%0%']],
])('the braces of %s expand', (glob, expanded) => {
  expect(expandBraces(glob)).toEqual(expanded);
});
