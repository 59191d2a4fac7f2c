// The map of a folder, and what a branch changed in it.
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { jsBackend } from '@grepkit/backend-js';
import { writeTree } from '@grepkit/conformance';
import { formatResult } from '@grepkit/format';
import { describe, expect, test } from 'vitest';
import { sh } from '../../../test/support/git.js';
import { codesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const parsing = (root, options?) => open(root, [jsBackend(), astGrepBackend()], options);
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));

describe('a map', () => {
  const spare = (define) => Array.from({ length: 9 }, (_, i) => define(`spare${i}`)).join('\n');
  test.each([
    ['ts', 'z/hub.ts', "import { wanted } from '../z/hub.js'", (name) => `export function ${name}() {}`],
    ['ts', 'z/hub/index.ts', "import { wanted } from '@/z/hub'", (name) => `export function ${name}() {}`],
    ['py', 'z/hub.py', 'from z.hub import wanted', (name) => `def ${name}(): pass`],
    ['py', 'z/hub.py', 'from ..z import hub, wanted', (name) => `def ${name}(): pass`],
    ['rs', 'z/hub.rs', 'use crate::z::hub::wanted;', (name) => `pub fn ${name}() {}`],
  ])('keeps what is imported in %s from %s by %s', async (extension, hub, imports, define) => {
    const leaves = many(250, (i) => [
      `area${i % 9}/some_leaf_${i}.${extension}`,
      `${imports}\n${define(`handle_leaf_${i}`)}`,
    ]);
    const search = await parsing(tempTree({ ...leaves, [hub]: `${spare(define)}\n${define('wanted')}` }));
    const text = formatResult(await search.outline());
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
    expect(text).toMatch(/area8\/.*: wanted, spare0/s);
    expect(formatResult(await search.outline({ max_bytes: 20_000 }))).toContain('handle_leaf_249');
  });

  test('folds tests before it drops a member', async () => {
    const tests = many(200, (i) => [`pkg/tests/unit/test_${i}.py`, `def test_something_${i}(): pass`]);
    const search = await parsing(tempTree({ ...tests, 'a.py': 'class A:\n    def run(self): pass' }));
    expect(formatResult(await search.outline()).split('\n')).toEqual([
      'a.py',
      '  class A 1-2: run 2',
      '[Tests (200 files, 200) are folded: pkg/tests/ 200]',
      '[201 symbols in 201 files.]',
    ]);
    expect(formatResult(await search.outline({ path: 'pkg/tests' }))).toContain('test_199.py');
  });

  test('keeps to its budget with more folders than it can name, and keeps the hub', async () => {
    const leaves = many(300, (i) => [`a_folder_numbered_${i}/a.c`, '#include "z/hub.h"\nint f(void) {}']);
    const text = formatResult(await (await parsing(tempTree({ ...leaves, 'z/hub.h': 'int wanted(void);' }))).outline());
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
    expect(text).toMatch(/hub.h: wanted.*\d+ more folders/s);
  });
});

describe('a first look', () => {
  test('has the root first, types before functions, no methods or loggers, and examples last', async () => {
    const methods = Array.from({ length: 40 }, (_, i) => `func (s *Store) Method${i}() {}\n`).join('');
    const code = `package a\nvar logger = 1\nfunc Open() {}\ntype Small int\ntype Store struct{}\n${methods}`;
    const root = tempTree({
      ...many(10, (i) => [`core/part${i}.go`, code]),
      ...many(3, (i) => [`a_examples/use${i}.go`, 'package a\nfunc Demo() {}\n']),
      'top.go': 'package a\nfunc New() {}\n',
    });
    const lines = formatResult(await (await parsing(root)).outline()).split('\n');
    expect(lines.slice(0, 4)).toEqual(['./', '  top.go: New', 'core/', '  part0.go: Store, Small, Open +41']);
    expect(lines.at(-2)).toBe('a_examples/ use0.go use1.go use2.go');
  });

  test('names an entry point that nothing imports, and puts the files with no names on one line', async () => {
    const leaves = many(200, (i) => [`pkg/rules/r${i}.py`, `def check_the_rule_numbered_${i}(): pass`]);
    const root = tempTree({ ...leaves, 'pkg/z/run.py': 'def build(): pass\ndef main(): pass' });
    const text = formatResult(await (await parsing(root)).outline());
    expect(text).toContain('  run.py: build, main');
    expect(text).toMatch(/^pkg\/rules\/ .*r98\.py r99\.py$/m);
  });
});

test('the text gives an impl its trait, and tells a re-export from a module', async () => {
  const code = 'pub use day::Day;\nmod day;\nimpl<F: Fn() -> Vec<u8>> Add<F> for Day where F: Copy {}\nimpl Day {}\n';
  const search = await parsing(tempTree({ 'a.rs': code }));
  expect(
    formatResult(await search.outline({ path: 'a.rs' }))
      .split('\n')
      .slice(1, -1),
  ).toEqual(['  re-export day::Day 1', '  module day 2', '  impl Add<F> for Day 3, Day 4']);
  expect(formatResult(await search.outline({ view: 'source' }))).toContain('@ impl Add<F> for Day 3-3');
});

describe('what a branch changed', () => {
  async function branch(before, after, commands = 'true', options = {}) {
    const root = tempTree(before);
    sh(root, 'git init -q && git add -f . && git commit -qm 1 && git branch base');
    writeTree(root, after);
    sh(root, commands);
    const search = await parsing(root, options);
    return (more = {}) => search.outline({ items: 'changed', changed_since: 'base', view: 'source', ...more });
  }
  const changesOf = ({ files }) =>
    files.flatMap(({ items }) => items.map(({ change, name, lineRange }) => `${change} ${name} ${lineRange.start}`));
  const K = 'class K {\n  int a() { return 1; }\n  int a(int n) { return n; }\n}\n';

  test('a deleted data file counts only where a glob asks for it, and then lacks its grammar', async () => {
    const changed = await branch({ 'a.json': '{"port": 1}\n', 'b.py': 'x = 1\n' }, {}, 'rm a.json');
    expect([codesOf(await changed()), codesOf(await changed({ glob: '*.json' }))]).toEqual([[], ['not_parsed']]);
  });

  test.each([
    ['a method', K.replace('return n', 'return 2'), ['modified a 3']],
    [
      'a new overload, with a comment',
      K.replace('{\n', '{\n  /** Doc. */\n  int a(long n) { return 0; }\n\n'),
      ['added a 3'],
    ],
    ['a comment', K.replace('{\n', '{\n  // Doc.\n'), ['modified a 3']],
    ['the head of a class', K.replace('K', 'K extends L'), ['modified K 1']],
    [
      'only order and line ends',
      'import a.B;\r\nclass K {\r\n  int a(int n) { return n; }\r\n  int a() { return 1; }\r\n}',
      [],
    ],
    ['a removal', K.replace('  int a() { return 1; }\n', ''), ['removed a 2']],
  ])('%s', async (_, text, changes) => {
    expect(changesOf(await (await branch({ 'K.java': K }, { 'K.java': text }))())).toEqual(changes);
  });

  test('new and deleted files count, committed or not, within the scope', async () => {
    const gone = '# Doc.\ndef gone(): pass\n';
    const before = {
      'src/é.py': gone,
      'src/a.key.py': gone,
      '.hid/a.py': gone,
      'out/a.py': gone,
      'a.png': '\0',
      '.gitignore': 'out\n',
    };
    const commands = 'rm -r src/*.py .hid out a.png && git commit -qam 2';
    const outline = await branch(before, { 'new.go': 'package a\nfunc F() {}\n' }, commands, { deny: '*.key.py' });
    const result = await outline();
    expect([formatResult(result).split('\n'), result.total.exact]).toEqual([
      [
        'a.png',
        '[File removed: binary]',
        'new.go',
        '[File added]',
        '1:+package a',
        '@ added function F 2-2',
        '2:+func F() {}',
        'src/é.py',
        '[File removed]',
        '@ removed function gone 2-2',
        '1:-# Doc.',
        '2:-def gone(): pass',
        '[No line names gone.]',
        '[3 files and 2 symbols changed.]',
        '[Hidden files changed too: ".hid/a.py". Retry with {"include_hidden":true}]',
      ],
      true,
    ]);
    expect(formatResult(await outline({ view: 'digest', path: 'src' }))).toContain('@ removed function gone 2');
    expect(result.files[1].items[0].text).toBe('# Doc.\ndef gone(): pass');
    expect(changesOf(await outline({ match: 'gone' }))).toEqual(['removed gone 2']);
    expect(codesOf(await outline({ symbol_kind: 'class' }))).toEqual(['matches_outside_filter']);
  });

  const linesOf = async (result) => formatResult(await result).split('\n');

  test('changes outside every symbol and in files with no outline are shown, and add no symbol', async () => {
    const before = {
      'a.js': "const h = require('md5');\nfunction f() {}\n",
      'b.txt': 'one\ntwo\n',
      'c.bin': '\0a',
      'd.py': 'x = 1\n',
    };
    const after = {
      'a.js': "const h = require('sha');\nfunction f() {}\n",
      'b.txt': 'one\n2\n',
      'c.bin': '\0b',
      'd.py': 'x = 1\r\n',
    };
    const outline = await branch(before, { ...after, 'e.log': 'x\n'.repeat(1_100_000), 'k.key': 'secret' }, 'true', {
      deny: '*.key',
    });
    const result = await outline({ view: 'digest' });
    expect([result.files, result.total]).toEqual([[], { files: 0, matches: 0, exact: true }]);
    expect(await linesOf(result)).toEqual([
      'a.js',
      "1:-const h = require('md5');",
      "1:+const h = require('sha');",
      '2: function f() {}',
      'b.txt',
      '1: one',
      '2:-two',
      '2:+2',
      'c.bin',
      '[File modified: binary]',
      'd.py',
      '[File modified: only in its line ends, encoding or mode]',
      'e.log',
      '[File added: too large to compare]',
      '[5 files and 0 symbols changed.]',
    ]);
    expect((await outline({ glob: '*.txt' })).review.files.map(({ path }) => path)).toEqual(['b.txt']);
    expect((await outline({ symbol_kind: 'function' })).review.files).toEqual([]);
  });

  test('a long function shows only what changed in it, and a move is named', async () => {
    const long = (value) =>
      `def long():\n${Array.from({ length: 150 }, (_, i) => `    v${i} = ${i === 70 ? value : 0}\n`).join('')}`;
    const [a, b] = ['def a(): pass\n', 'def b(): pass\n'];
    const outline = await branch({ 'a.py': a + b + long(1) }, { 'a.py': b + long(2) + a });
    expect(await linesOf(outline())).toEqual([
      'a.py',
      '@ modified function long 2-152',
      '71:     v68 = 0',
      '72:     v69 = 0',
      '74:-    v70 = 1',
      '73:+    v70 = 2',
      '74:     v71 = 0',
      '75:     v72 = 0',
      '[Moved within the file: a]',
      '[1 file and 1 symbol changed.]',
    ]);
  });

  test('a removed name or a changed signature comes with its uses, from beyond path too', async () => {
    const code = (name, more) => `def ${name}():\n    a = 1\n    b = 2\n    return a + b\ndef kept(${more}): pass\n`;
    const users = {
      'app/b.py': `old()\nolder()\n${'kept()\n'.repeat(30)}`,
      'NOTES.txt': 'old is good\n',
      'app/c.key': 'old',
    };
    const outline = await branch({ 'lib/a.py': code('old', ''), ...users }, { 'lib/a.py': code('new', 'n') }, 'true', {
      deny: '*.key',
    });
    const lines = await linesOf(outline({ path: 'lib', view: 'digest' }));
    expect(lines.slice(1, 5)).toEqual([
      '@ added function new 1-4, from old',
      '1:-def old():',
      '1:+def new():',
      '2:     a = 1',
    ]);
    expect(lines).toContain('[kept is named on 30 other lines, 8 shown. Grep for the rest.]');
    expect(lines.slice(-5, -1)).toEqual([
      '@ removed function old 1-4',
      '[old is still named on 2 lines:]',
      '  app/b.py:1:old()',
      '  NOTES.txt:1:old is good',
    ]);
  });

  test('a large change keeps to its budget, shows a small one whole, and counts what it cut', async () => {
    const rows = (word) => Array.from({ length: 3000 }, (_, i) => `${word} ${i}\n`).join('');
    const after = { 'a.txt': rows('new'), 'z.py': 'x = 2\n', ...many(30, (i) => [`n/${i}.txt`, 'a\n']) };
    const outline = await branch({ 'a.txt': rows('old'), 'z.py': 'x = 1\n' }, after);
    const result = await outline({ max_bytes: 6000 });
    const [{ lines, more_lines }] = result.review.files[0].parts;
    expect([lines.length + more_lines, codesOf(result)]).toEqual([6000, ['changes_cut']]);
    expect(formatResult(result)).toContain('1:+x = 2');
    expect(formatResult(result).length).toBeLessThanOrEqual(6000);
    expect(formatResult(await outline({ max_bytes: 600 }))).toMatch(
      /32 files and 1 symbol changed.*24 of the changed files are not listed/s,
    );
  });

  test('it needs a ref', async () => {
    const { error } = await (await parsing(tempTree())).run({ action: 'outline', items: 'changed' });
    expect(error).toMatchObject({ code: 'INVALID_REQUEST', message: expect.stringContaining('changed_since') });
  });
});

test('a search by name passes over a file that only imports it, unless imports are wanted or it is exported again', async () => {
  const root = tempTree({
    'a.rs': 'use crate::geo::{\n    Point,\n};\n',
    'b.rs': 'pub use crate::geo::Point;\n',
    'geo.rs': 'pub struct Point;\n',
  });
  const search = await open(root, [jsBackend(), astGrepBackend()]);
  const paths = async (fields) => (await search.outline({ match: 'Point', ...fields })).files.map(({ path }) => path);
  expect(await paths({})).toEqual(['b.rs', 'geo.rs']);
  expect(await paths({ items: 'imports' })).toEqual(['a.rs', 'b.rs']);
});
