// The search commands, `run` and `doctor`, as a shell sees them.
import { spawnSync } from 'node:child_process';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, grepkit } from '../../../test/support/cli.js';
import { canRun, IS_LINUX, IS_WINDOWS } from '../../../test/support/platform.js';
import { rgPath } from '../../../test/support/ripgrep.js';
import { tempTree } from '../../../test/support/trees.js';

const FILES = {
  '.git': null,
  '.gitignore': 'skipped\n',
  '.rc': 'wren\n',
  skipped: 'wren\n',
  'a.js': `one\n  Wren wrens\ntwo\nthree\nfour\nfive\n-x wren(\n${'.'.repeat(900)}wren\n`,
  'src/b.py': 'wren\nlark\n',
  'src/c.py': 'lark\n',
};

test.each([
  'wren',
  '-s wren',
  '-i WREN',
  '-s -S Wren',
  '-w wren',
  '-v wren',
  '-o w\\w+ --column',
  '-F wren(',
  '-e -x -e lark',
  '-U two\\sthree',
  '-g *.js -g *.py -g !c.* .',
  '-t py . src',
  '-l wren',
  '-l0 wren',
  '-c wren',
  '-0 lark',
  '-N lark',
  '-A1 wren',
  '-B2 wren',
  '-C1 wren',
  '--hidden wren',
  '--no-ignore wren',
  '--trim Wren',
  '--files-without-match wren',
  '-m1 -A2 wren',
  '--files',
  '--type-list',
  '--type-add x:*.x --type-clear py --type-add py:*.js -t py wren',
  '--max-filesize 1K -l wren',
  '-x wren',
  'absent',
  '-q wren',
])('grep %s prints what ripgrep does', (line) => {
  const root = tempTree(FILES);
  const args = line.split(' ');
  const { status, stdout } = spawnSync(rgPath, ['--no-config', '-nHS', '--sort=path', '--path-separator=/', ...args], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  expect(grepkit(root, ['grep', ...args])).toMatchObject({ status, stdout });
});

test("grep's --exclude leaves out only files, and --exclude-dir only folders", () => {
  const root = tempTree({ 'a/b': 'wren\n', 'b/a': 'wren\n' });
  expect(grepkit(root, ['grep', '-rl', '--exclude=a', 'wren', '.']).stdout).toBe('a/b\n');
  expect(grepkit(root, ['grep', '-rl', '--exclude-dir=a', 'wren', '.']).stdout).toBe('b/a\n');
});

test('a backend that gives only matches serves -o, and refuses what needs the text', () => {
  const match = { line: 1, column: 3, text: 'a wren', ranges: [[2, 6]] };
  const search = `async *search() { yield ${JSON.stringify({ path: 'far', matches: [match] })}; }`;
  const root = tempTree({ 'b.mjs': `export default { name: 'b', remote: true, refuse() {}, ${search} };` });
  const run = (flag) => grepkit(root, ['grep', '--backend', './b.mjs', flag, 'wren', '.']);
  expect(run('-o')).toEqual({ status: 0, stdout: 'far:1:wren\n', stderr: '' });
  expect(run('-b')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--byte-offset needs') });
});

test('paths may leave the working folder, but not --root', () => {
  const root = tempTree(FILES);
  expect(grepkit(`${root}/src`, ['grep', '-l', 'wren', '../a.js', `${root}/src`]).stdout).toBe(
    `${root.replaceAll(sep, '/')}/src/b.py\n../a.js\n`,
  );
  expect(grepkit(root, ['grep', '--root', 'src', 'wren', '../a.js'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('outside the root'),
  });
});

test('- is standard input', () => {
  expect(grepkit(tempTree(), ['grep', 'wren', '-'], { input: 'lark\nwren\n' })).toEqual({
    status: 0,
    stdout: 'wren\n',
    stderr: '',
  });
});

test.skipIf(IS_WINDOWS)('a closed pipe ends it quietly', () => {
  const cwd = tempTree({ a: 'wren\n'.repeat(500_000) });
  const { stdout, stderr, status } = spawnSync(
    'bash',
    ['-o', 'pipefail', '-c', '"$0" "$1" grep wren | head -1', process.execPath, CLI],
    { cwd, encoding: 'utf8' },
  );
  expect([stdout, stderr, status]).toEqual(['a:1:wren\n', '', 0]);
});

test.runIf(IS_LINUX)('a terminal gets groups and colour, unless NO_COLOR is set, and no control characters', () => {
  const cwd = tempTree({ a: 'wren\x1b[2J\n' });
  const onTerminal = (env) =>
    spawnSync('script', ['-qec', `"${process.execPath}" "${CLI}" grep wren`, '/dev/null'], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, TERM: 'xterm', ...env },
    }).stdout;
  expect(onTerminal({ NO_COLOR: '1' })).toBe('a\r\n1:wren␛[2J\r\n');
  expect(onTerminal({})).toContain('\x1b[1;31mwren\x1b[0m');
});

test('hints and errors go to stderr, with the exit code', () => {
  const root = tempTree(FILES);
  expect(grepkit(root, ['grep', '--explain', 'LARK'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Retry with --no-case-sensitive'),
  });
  expect(grepkit(root, ['grep', 'x', 'scr'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^grepkit: "scr" does not exist in .*\. The nearest is "src"\.\n$/),
  });
  expect(grepkit(root, ['grep', '--max-results', '1', 'wren'])).toMatchObject({
    status: 0,
    stdout: 'a.js:2:  Wren wrens\n',
    stderr: expect.stringContaining('Showing 1 of 4'),
  });
  // A crash exits 2 as well, so each message is checked.
  for (const [line, cause] of [
    ['grep', 'pattern'],
    ['grep --nope x', "unknown option '--nope'"],
    ['grep -C many x', 'context_lines must be a number'],
    ['grep --backend nope x', '"nope" could not be loaded'],
  ])
    expect(grepkit(root, line.split(' '))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(`^grepkit: .*${cause}`),
    });
});

test('--json and run give the same result, and run answers each line in order', () => {
  const root = tempTree(FILES);
  const { stdout, status } = grepkit(root, ['run'], {
    input: '\uFEFF{"pattern": "lark"}\r\n\r\nnonsense\n{"action": "list", "type": "js"}',
  });
  const [first, second, third] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first).toEqual(JSON.parse(grepkit(root, ['grep', '--json', 'lark']).stdout));
  expect([second.error.code, third.files, status]).toEqual(['INVALID_REQUEST', [{ path: 'a.js' }], 0]);
});

test('doctor names each backend, and the remedy for one that is off', () => {
  const { stdout, status } = grepkit(tempTree(FILES), ['doctor'], { env: { GREPKIT_RG: '/no/such/rg' } });
  expect(stdout).toMatch(
    /^index +ok +\d files .* of memory.*built in \d+ ms, fresh by \w+\nrg +off .*\n +Install ripgrep.*\njs +ok/,
  );
  expect(status).toBe(0);
});

test.each([
  'grep --max-results 1 wren',
  'grep --offset 1 -c wren',
  'grep --concise wren',
  'grep --json wren',
  'grep --response-format ripgrep wren',
  'grep -C 99 --max-bytes 1 wren(',
  'structural --max-results 1 lark',
  'list --max-results 1',
  'outline src/b.py',
])('%s prints nothing with -q', (line) => {
  const root = tempTree({ ...FILES, 'src/b.py': 'def wren():\n    lark\n' });
  expect(grepkit(root, [...line.split(' '), '-q'])).toEqual({ status: 0, stdout: '', stderr: '' });
});

test.each([[[]], [['--json']], [['--max-results', '1']]])('-q %j speaks only of a failure', (mode) => {
  const root = tempTree(FILES);
  expect(grepkit(root, ['grep', '-q', '--explain', 'LARK', ...mode])).toEqual({ status: 1, stdout: '', stderr: '' });
  expect(grepkit(root, ['grep', '-q', 'x', 'nowhere', ...mode])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('"nowhere" does not exist'),
  });
});

test('a file in another encoding fails the command only if nothing was found', () => {
  const root = tempTree({ old: Buffer.from('grün\n', 'latin1'), new: 'grün\n' });
  const stderr = expect.stringContaining('"old"');
  expect(grepkit(root, ['grep', 'grün'])).toEqual({ status: 0, stdout: 'new:1:grün\n', stderr });
  expect(grepkit(root, ['grep', 'grün', 'old'])).toEqual({ status: 2, stdout: '', stderr });
});

const AS_STRANGER = ['unshare', '--map-user=54321'];

test.for([
  ['an empty HOME', { HOME: '' }, []],
  ['no home folder', { HOME: undefined }, AS_STRANGER],
])('a user with %s can search, and use the index', ([, home, wrapper], { skip }) => {
  skip(wrapper.length > 0 && !canRun(...wrapper, 'true'), 'It needs a user namespace.');
  const env = { ...home, XDG_CONFIG_HOME: undefined, XDG_CACHE_HOME: undefined };
  const root = tempTree({ 'a.py': 'def wren():\n    pass\n' });
  for (const backend of ['rg', 'js', 'index']) {
    const args = ['grep', 'wren', '--role', 'definition', '--backend', `${backend},astgrep`];
    expect(grepkit(root, args, { env, wrapper })).toEqual({ status: 0, stdout: 'a.py:1:def wren():\n', stderr: '' });
  }
});

test('--help has examples, and --version a version', () => {
  expect(grepkit('.', ['grep', '--help']).stdout).toContain('Examples:');
  expect(grepkit('.', ['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ['--exclude-dir', 'a,b', 'c/3\n'],
  ['--exclude', 'a/1,c/3', 'b/2\n'],
  ['--exclude', '1,2', 'c/3\n'],
  ['--exclude-dir', '', 'a/1\nb/2\nc/3\n'],
  ['--exclude', '', 'a/1\nb/2\nc/3\n'],
])('%s %j leaves out each glob that it lists, and nothing else', (flag, globs, stdout) => {
  const root = tempTree({ 'a/1': 'wren\n', 'b/2': 'wren\n', 'c/3': 'wren\n' });
  expect(grepkit(root, ['grep', '-l', flag, globs, 'wren', '.'])).toEqual({ status: 0, stdout, stderr: '' });
});
