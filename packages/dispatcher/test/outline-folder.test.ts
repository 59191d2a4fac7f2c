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
        'new.go',
        '@ added function F 2-2',
        '2:func F() {}',
        'src/é.py',
        '@ removed function gone 2-2',
        '1:# Doc.',
        '2:def gone(): pass',
        '[2 symbols in 2 files.]',
      ],
      true,
    ]);
    expect(formatResult(await outline({ view: 'digest', path: 'src' }))).toContain('  removed function gone 2');
    expect(changesOf(await outline({ match: 'gone' }))).toEqual(['removed gone 2']);
    expect(codesOf(await outline({ symbol_kind: 'class' }))).toEqual(['matches_outside_filter']);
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
