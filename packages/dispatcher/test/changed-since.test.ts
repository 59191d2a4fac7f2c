import { chmodSync, existsSync, utimesSync, writeFileSync } from 'node:fs';
import { writeTree } from '@grepkit/conformance';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { sh, tempHome } from '../../../test/support/git.js';
import { codesOf, open, pathsOf, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { readIndex } from '../src/git/index-file.js';

beforeEach(() => void tempHome());

function repository(files, script = '') {
  const root = tempTree(files);
  sh(root, `init; commit; ${script}`);
  return root;
}
const list = async (root, more = {}, options = {}) =>
  (await open(root, undefined, options)).run({ action: 'list', changed_since: 'HEAD', ...more });
async function changed(root, more = {}) {
  const result = await list(root, more);
  return result.success ? pathsOf(result) : result.error;
}
/** The name, size and time of everything in a tree. */
const stamps = (root) => sh(root, 'ls -lRAi --full-time . 2>/dev/null || ls -lRAiT .');

test('any history and any edits give the files that git would commit', { timeout: 0 }, async () => {
  const names = ['a', 'b.txt', 'd/auto', 'd/e/id', 'd/raw', ':é *', 'out.log'];
  const attributes = '*.txt text\nauto text=auto eol=crlf\nid ident\nraw -text\n';
  const name = fc.constantFrom(...names).map((one) => `'./${one}'`);
  const text = fc.constantFrom('', 'x\\n', 'y\\n', 'x\\r\\n', 'x\\r\\n\\001', 'x\\n\\001', '$Id$\\n', '$Id: 1 $\\r\\n');
  const onFile = fc.constantFrom(
    'touch -c -t 200101010000',
    'chmod +x',
    'rm',
    'ln -sf nowhere',
    'git --literal-pathspecs add',
    'git --literal-pathspecs add -N',
    'git --literal-pathspecs rm -q --cached',
    'git --literal-pathspecs checkout -q main --',
    'git update-index --assume-unchanged',
  );
  const step = fc.oneof(
    {
      arbitrary: fc.tuple(name, text).map(([one, content]) => `rm -f ${one}; printf '${content}' > ${one}`),
      weight: 4,
    },
    { arbitrary: fc.tuple(onFile, name).map((parts) => parts.join(' ')), weight: 4 },
    fc.constantFrom('commit', 'git add -A', 'git update-index --index-version 4', 'git update-index --split-index'),
  );
  const config = fc.constantFrom('autocrlf false', 'autocrlf true', 'autocrlf input', 'fileMode false');
  const texts = fc.array(text, { minLength: names.length, maxLength: names.length });
  const steps = fc.array(step, { maxLength: 14, size: 'max' });
  const property = fc.asyncProperty(
    config,
    texts,
    steps,
    fc.constantFrom('.', 'd'),
    async (setting, first, later, path) => {
      const root = tempTree({ '.gitattributes': attributes, '.gitignore': '*.log\n', 'd/e': null });
      const writes = names.map((one, i) => `printf '${first[i]}' > './${one}'`);
      const edits = later.map((one) => `mkdir -p d/e; { ${one}; } || true`);
      sh(
        root,
        ['init', `git config core.${setting}`, ...writes, 'commit; git checkout -qb work', ...edits, 'mkdir -p d'].join(
          '\n',
        ),
      );
      const found = await changed(root, { changed_since: 'main', path });
      const rows = sh(root, `git add -A; git diff --cached --raw -z --no-renames main -- ${path}`);
      expect(found.sort()).toEqual(
        Array.from(rows.matchAll(/:\d+ 100\d+ [^\0]*\0([^\0]*)\0/g), ([, one]) => one).sort(),
      );
    },
  );
  await fc.assert(property, runs(40));
});

test.each(['2', '4'])('a split index of version %s is read as git lists it', async (version) => {
  const files = Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`${'long'.repeat(i % 50)}d/${i}`, '']));
  const root = repository(
    files,
    `git config splitIndex.maxPercentChange 100; git update-index --index-version ${version} --split-index
    for file in longlong*/*; do echo x > $file; done; rm -r longd; touch new; git add -A; touch later; git add -N later`,
  );
  const { entries } = await readIndex(`${root}/.git`, 20);
  const rows = Array.from(entries, ([name, { mode, id }]) => `${mode.toString(8)} ${id} 0\t${name}`);
  expect(rows.sort()).toEqual(sh(root, 'git ls-files --stage').trimEnd().split('\n').sort());
});

describe('the base', () => {
  const parted = () =>
    repository(
      { mine: '', theirs: '' },
      'git checkout -qb work; echo 1 > mine; commit; git checkout -q main; echo 2 > theirs; commit; git checkout -q work',
    );

  test('is where the branches parted, in a linked work tree too', async () => {
    const root = parted();
    expect(await changed(root, { changed_since: 'main' })).toEqual(['mine']);
    const linked = tempTree();
    sh(root, `git worktree add -q --detach ${linked}/w main; touch ${linked}/w/new`);
    expect(await changed(`${linked}/w`, { changed_since: 'work' })).toEqual(['new', 'theirs']);
  });

  test('is empty before the first commit', async () => {
    const root = tempTree({ staged: '', untracked: '' });
    sh(root, 'init; git add staged');
    expect(await changed(root)).toEqual(['staged', 'untracked']);
    expect((await changed(root, { changed_since: 'other' })).message).toMatch(/no such commit/);
  });

  test('is missing between unrelated histories, and in a shallow clone', async () => {
    const root = parted();
    const clone = tempTree();
    sh(clone, `git clone -q --depth 1 --no-single-branch file://${root} .`);
    expect(await changed(clone, { changed_since: 'origin/main' })).toMatchObject({
      message: expect.stringContaining('no merge base'),
      hint: expect.stringContaining('--unshallow'),
    });
    sh(root, 'git checkout -q --orphan alone; commit');
    expect((await changed(root, { changed_since: 'main' })).message).toMatch(/no merge base/);
  });

  test.each(['nowhere', '--output=x', 'main..work', 'HEAD:mine', 'a b'])('%s is no ref', async (changed_since) => {
    expect(await changed(parted(), { changed_since })).toMatchObject({ code: 'INVALID_REQUEST' });
  });

  test('needs a repository, a whole index and git', async () => {
    expect((await changed(tempTree({ a: '' }))).message).toMatch(/not in a git repository/);
    const root = repository({ a: '' }, 'head -c 40 .git/index > cut; mv cut .git/index');
    expect((await changed(root)).message).toMatch(/the index can't be read/);
    vi.stubEnv('PATH', '');
    expect(await changed(root)).toMatchObject({ code: 'UNSUPPORTED', hint: 'Install git.' });
  });
});

describe('a file', () => {
  test('in a SHA-256 repository is compared by that hash', async () => {
    const root = tempTree({ edited: '1', touched: '1' });
    sh(root, 'init --object-format=sha256; commit; echo 2 > edited; touch -t 200101010000 touched');
    expect(await changed(root)).toEqual(['edited']);
  });

  test('that changed in the tick of the index, and kept its stamp, is found', async () => {
    const root = tempTree({ a: '1', b: '1' });
    sh(root, 'init; git config core.trustctime false; touch -t 200101010000 a b; commit');
    sh(root, 'printf 2 > a; touch -t 200101010000 a .git/index');
    expect(await changed(root)).toEqual(['a']);
  });

  test('in conflict is compared by its content', async () => {
    const root = repository(
      { a: '0\n', b: '0\n' },
      'git checkout -qb work; echo 1 | tee a b; commit; git checkout -q main',
    );
    sh(root, 'echo 2 | tee a b; commit; git merge work || git checkout --ours b');
    expect(await changed(root)).toEqual(['a']);
  });

  test('with a working-tree-encoding is decoded first', async () => {
    const saved = (text) => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le');
    const root = repository({
      '.gitattributes': '*.16 text working-tree-encoding=UTF-16\n*.sj working-tree-encoding=SHIFT-JIS\n',
      'edited.16': saved('é'),
      'touched.16': saved('é'),
      'touched.sj': Buffer.from([0x93, 0xfa]),
    });
    writeTree(root, { 'edited.16': saved('è') });
    sh(root, 'touch -t 200101010000 touched.*');
    const result = await list(root);
    expect([pathsOf(result), codesOf(result)]).toEqual([['edited.16'], []]);
  });

  test('under a filter goes by its stamp, with a hint that names no denied file', async () => {
    const root = tempTree({
      '.gitattributes': '* filter=rot\nplain filter=absent\n',
      plain: 'a',
      same: 'a',
      secret: 'a',
      touched: 'a',
    });
    sh(
      root,
      'init; git config filter.rot.clean "tr a-z n-za-m"; touch -t 200101010000 *; commit; touch plain secret touched',
    );
    const result = await list(root, {}, { deny: ['secret'] });
    expect(pathsOf(result)).toEqual(['touched']);
    expect(result.hints).toEqual([{ code: 'filtered_by_stamp', message: expect.stringMatching(/: "touched"\.$/) }]);
  });

  test.skipIf(process.platform !== 'linux')('whose name is not UTF-8 is compared like any other', async () => {
    const root = tempTree();
    const file = (name) => Buffer.from(`${root}/${name}\xff`, 'latin1');
    for (const name of ['edited', 'same', 'touched']) writeFileSync(file(name), '1');
    sh(root, 'init; commit');
    for (const name of ['edited', 'new']) writeFileSync(file(name), '2');
    utimesSync(file('touched'), 1, 1);
    expect((await changed(root)).map((path) => path.slice(0, -1))).toEqual(['edited', 'new']);
  });

  test('keeps its identity in another case where git ignores case', async () => {
    expect(await changed(repository({ Same: '' }, 'git config core.ignorecase true; mv Same same; touch new'))).toEqual(
      ['new'],
    );
  });

  test('that git ignores is new only if ignore files are off', async () => {
    const root = repository({ '.gitignore': 'out\n', '.ignore': '!out\n', 'out/a': '' });
    expect([await changed(root), await changed(root, { path: 'out/a' })]).toEqual([[], []]);
    expect(await changed(root, { respect_ignore_files: false })).toEqual(['out/a']);
  });
});

describe('nested repositories', () => {
  function superproject() {
    const library = repository({ committed: '', edited: '', same: 'wren\n' });
    const root = repository({ '.gitignore': '*.log\nignored\n', 'src/same': 'wren\n', 'src/edited': '' });
    sh(root, `git submodule add -q ${library} lib; git clone -q ${library} unlisted; commit; git checkout -qb work`);
    sh(root, '(cd lib; echo wren > committed; commit); commit; echo wren | tee lib/edited unlisted/edited src/edited');
    return root;
  }
  const SINCE_MAIN = { changed_since: 'main' };

  test.each(Object.keys(TEXT_BACKENDS))('are compared with the commits that the base pins, on %s', async (name) => {
    const result = await (await open(superproject(), TEXT_BACKENDS[name]())).grep({ pattern: 'wren', ...SINCE_MAIN });
    expect(pathsOf(result)).toEqual(['lib/committed', 'lib/edited', 'src/edited', 'unlisted/edited']);
  });

  test('naming a path in one only narrows, unless the ref or the root is its own', async () => {
    const root = superproject();
    expect(await changed(root, { ...SINCE_MAIN, path: ['lib/committed', 'lib/same', 'src'] })).toEqual([
      'lib/committed',
      'src/edited',
    ]);
    sh(`${root}/lib`, 'git tag own');
    expect(await changed(root, { changed_since: 'own', path: 'lib' })).toEqual(['lib/edited']);
    expect(await changed(`${root}/lib`, SINCE_MAIN)).toEqual(['edited']);
    expect(await changed(`${root}/src`, SINCE_MAIN)).toEqual(['edited']);
  });

  test('one that the base knows nothing of is new, by its own ignore rules', async () => {
    const root = repository({ '.gitignore': '*.log\nignored\n' });
    writeTree(root, { 'untracked/a.log': '', 'ignored/a': '' });
    sh(root, '(cd untracked; init; commit); cd ignored; init; commit; touch b');
    expect(await changed(root)).toEqual(['untracked/a.log']);
    expect(await changed(root, { respect_ignore_files: false })).toEqual(['ignored/a', 'ignored/b', 'untracked/a.log']);
    expect(await changed(root, { path: 'ignored' })).toEqual(['ignored/b']);
  });

  test('one that lacks its pinned commit is searched whole, and named', async () => {
    const root = superproject();
    sh(root, 'rm -rf unlisted/.git');
    const result = await list(root, { glob: 'unlisted/**' });
    expect([pathsOf(result).length, result.total.exact]).toEqual([3, false]);
    expect(result.hints[0].message).toMatch(/"unlisted" \(all of this submodule counts as changed/);
  });
});

describe('the repository', () => {
  test('names programs in vain, and is not written', async () => {
    const ran = `${tempTree()}/ran`;
    const script = `#!/bin/sh\ntouch ${ran}\n`;
    const root = repository({ a: '', '.gitattributes': 'a filter=x=y diff=z\n' }, 'git update-index --split-index');
    const planted = ['bin/git', 'bin/false', '.git/hooks/post-index-change'];
    writeTree(root, { a: 'wren\n', ...Object.fromEntries(planted.map((path) => [path, script])) });
    for (const path of planted) chmodSync(`${root}/${path}`, 0o755);
    for (const key of [
      'core.fsmonitor',
      'filter.x=y.clean',
      'filter.x=y.process',
      'diff.z.textconv',
      'diff.external',
      'core.pager',
    ])
      sh(root, `git config '${key}' ${root}/bin/git`);
    const before = stamps(root);
    vi.stubEnv('PATH', `${root}/bin:bin:${process.env.PATH}`);
    expect(await changed(root)).toEqual(['a', 'bin/false', 'bin/git']);
    expect([existsSync(ran), stamps(root)]).toEqual([false, before]);
  });

  test('with a sparse index is not written, and what is there is compared', async () => {
    const root = repository(
      { 'in/a': '', 'out/back': '1', 'out/edited': '1' },
      'git sparse-checkout set --cone --sparse-index in',
    );
    sh(root, 'echo 2 > in/a; git add in/a');
    writeTree(root, { 'out/back': '1', 'out/edited': '2' });
    const before = stamps(root);
    expect([await changed(root), stamps(root)]).toEqual([['in/a', 'out/edited'], before]);
  });

  test('that is a partial clone fetches nothing', async () => {
    const origin = repository({ 'd/a': '' }, 'git config uploadpack.allowFilter true; echo 1 > d/a; commit');
    const [root, ran] = [tempTree(), `${tempTree()}/ran`];
    sh(
      root,
      `git clone -q --filter=tree:0 file://${origin} .; git config remote.origin.uploadpack 'touch ${ran}; git-upload-pack'`,
    );
    const before = stamps(root);
    expect((await changed(root, { changed_since: 'HEAD~' })).hint).toMatch(/partial clone/);
    expect([existsSync(ran), stamps(root)]).toEqual([false, before]);
  });

  test.skipIf(process.getuid?.() !== 0)(
    "of another user needs the user's safe.directory, however that is set",
    async () => {
      const root = repository({ a: '' }, 'git config safe.directory "*"; touch new; chown -R 54321 .');
      expect((await changed(root)).hint).toContain(`git config --global --add safe.directory '${root}'`);
      const config = `${tempTree({ config: `[safe]\ndirectory = ${root}\n` })}/config`;
      for (const env of [
        { GIT_CONFIG_GLOBAL: config },
        { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'safe.directory', GIT_CONFIG_VALUE_0: root },
        { GIT_CONFIG_PARAMETERS: `'safe.directory'='*'` },
      ]) {
        for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
        expect(await changed(root)).toEqual(['new']);
        for (const name of Object.keys(env)) vi.stubEnv(name, undefined);
      }
    },
  );

  test('that makes git hang is left at the deadline', async () => {
    const root = repository({ a: '' }, 'rm .git/config; mkfifo .git/config');
    const result = await list(root, { timeout_ms: 200 });
    expect([result.total.exact, codesOf(result)]).toEqual([false, ['timeout']]);
  });
});
