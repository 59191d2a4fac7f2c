import { spawnSync } from 'node:child_process';
import { writeTree } from '@grepkit/conformance';
import { beforeEach, describe, expect, test } from 'vitest';
import { sh, tempHome } from '../../../test/support/git.js';
import { rgPath } from '../../../test/support/ripgrep.js';
import { open, pathsOf, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { rgBackend } from '../src/index.js';
import { loggedRuleFiles, withoutLog } from '../src/walk-log.js';

const WREN = 'wren\n';
const latin1 = (text) => Buffer.from(text, 'latin1');
const LATE_RULE = latin1('# caf\xe9\n!keep.log\n');

let home: string;
beforeEach(() => {
  home = tempHome();
});

describe.each([
  ['a plain search', {}],
  ['a glob', { glob: '*.log' }],
  ['hidden files', { include_hidden: true }],
])('with %s', (_, more) => {
  async function expectEverywhere(root, paths) {
    for (const backends of Object.values(TEXT_BACKENDS))
      expect(pathsOf(await (await open(root, backends())).grep({ pattern: 'wren', ...more }))).toEqual(paths);
  }

  test.each([
    ['a subfolder', { 'd/.gitignore': LATE_RULE }],
    ['a file that ignores itself', { 'd/.gitignore': Buffer.concat([latin1('*\n'), LATE_RULE]) }],
    ['a linked file', { rules: LATE_RULE, 'd/.ignore': { link: '../rules' } }],
  ])('a rule after a byte that is not UTF-8 re-includes, in %s', (_, rules) =>
    expectEverywhere(
      tempTree({ '.git': null, '.gitignore': '*.log\n', 'd/keep.log': WREN, 'd/x.log': WREN, ...rules }),
      ['d/keep.log'],
    ),
  );

  test('a nested repository has its own global excludes', async () => {
    writeTree(home, { '.config/git/ignore': 'a.log\n', other: 'b.log\n' });
    const root = tempTree({ '.git': null, 'a.log': WREN, 'b.log': WREN, 'shows/a.log': WREN });
    writeTree(root, { 'shows/.git/config': '[core]\nexcludesFile = ~/other\n' });
    await expectEverywhere(root, ['b.log', 'shows/a.log']);
    sh(root, 'rm ~/.config/git/ignore; mv shows/a.log shows/b.log');
    await expectEverywhere(root, ['a.log', 'b.log']);
  });

  test('a linked work tree with a relative path has its excludes', () => {
    const linked = { 'w/.git': 'gitdir: ../.git/worktrees/w\n', '.git/worktrees/w/commondir': '../..\n' };
    return expectEverywhere(tempTree({ ...linked, '.git/info/exclude': 'a.log\n', 'w/a.log': WREN, 'w/b.log': WREN }), [
      'w/b.log',
    ]);
  });
});

test('so many ignored files that the log is given up change nothing', async () => {
  const ignored = Array.from({ length: 3000 }, (_, i) => [`out/${'long'.repeat(50)}${i}.log`, WREN]);
  const files = { '.git': null, '.gitignore': '*.log\n', a: WREN, 'd/.gitignore': LATE_RULE, 'd/keep.log': WREN };
  const search = await open(tempTree({ ...files, ...Object.fromEntries(ignored) }), [rgBackend()]);
  expect(pathsOf(await search.grep({ pattern: 'wren' }))).toEqual(['a', 'd/keep.log']);
});

test("the packaged ripgrep's log names each ignore file and repository", () => {
  const cwd = tempTree({ '.git': null, 'a b/.ignore': '', 'c/.git': null, 'c/d': WREN });
  const { stderr } = spawnSync(rgPath, ['--no-config', '--debug', '--glob=!.*', 'wren', './'], {
    cwd,
    encoding: 'utf8',
  });
  expect([loggedRuleFiles(stderr, cwd).sort(), withoutLog(stderr)]).toEqual([
    [`${cwd}/a b/.ignore`, `${cwd}/c/.git`],
    '',
  ]);
});

test.each([
  ['shift_jis', ['ascii', 'japanese', 'wide']],
  ['utf-16le', ['ascii', 'japanese', 'other', 'wide']],
])('in %s, ripgrep counts nothing, and rules out only plain ASCII', async (encoding, candidates) => {
  const root = tempTree({
    '.git': null,
    ascii: WREN,
    japanese: latin1('\x93\xfa'),
    other: 'lark\n',
    wide: Buffer.from(WREN, 'utf16le'),
  });
  const targets = [{ path: '', real: root, kind: 'folder' }];
  const scope = { root, targets, globs: [], type_globs: [], deny: [], respect_ignore_files: true, encoding };
  const pattern = { source: 'wren|日', dialect: 'rust' };
  const found = [];
  for await (const files of rgBackend().search(
    { action: 'grep', scope, pattern },
    { signal: new AbortController().signal },
  ))
    found.push(...files);
  expect(found).toEqual(candidates.map((path) => ({ path })));
});
