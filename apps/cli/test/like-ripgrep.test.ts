// `grepkit grep` against the real ripgrep, on command lines and trees drawn from a fixed seed.
// What is drawn steers clear of the differences that docs/ripgrep.md lists.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { grepkit } from '../../../test/support/cli.js';
import { IS_WINDOWS } from '../../../test/support/platform.js';
import { rgPath } from '../../../test/support/ripgrep.js';
import { newTree, removeTree } from '../../../test/support/trees.js';

const RUNS = { ...runs(30), endOnFailure: true };

const line = fc.array(fc.constantFrom('wren', 'Wren', 'lark', ' ', '  ', 'é', '𝒳', '-', 'wrens'), { maxLength: 5 });
const text = fc
  .tuple(fc.array(line, { minLength: 2, maxLength: 10 }), fc.constantFrom('\n', '\n', 'x'))
  .map(([lines, end]) => lines.map((words) => words.join('')).join('\n') + end);
const tree = fc.record({ 'a.py': text, 'B.TS': text, 'd/c.rs': text, 'd/e/f.own': text, '.h': text, 'gen/g': text });

const PATTERNS = ['wren', 'W(r)(?<e>e)n', 'lark|wren ', '^', 'l*', '\\s+$', '^ *\\w+', 'é', 'absent', ''];
const LINE_FLAGS = [
  ...['-i', '-s', '-w', '-x', '-v', '-F', '-m1', '-m 2', '-o', '-A1', '-B2', '-C1', '--passthru', '-b', '--column'],
  ...['-n', '-N', '-H', '--no-filename', '--heading', '--vimgrep', '--trim', '-0', '-q', '--stats', '-M9'],
  ...['-M6 --max-columns-preview', `--replace <$1\${e}$$>`, '--replace=', '--context-separator ==', '-c', '-l'],
  ...['--no-context-separator', '--field-match-separator \\t', '--field-context-separator |', '--count-matches'],
  ...['--files-without-match', '-c --include-zero'],
];
const FILE_FLAGS = [
  ...['-u', '-uu', '-T py', '-t all', '--type-add own:*.own -t own', '--iglob *.ts', '-g !d', '-d1', '--max-depth=2'],
  ...['--follow', '--path-separator :'],
];
/** Flags that can't be drawn together, as they have a difference between them. */
const CLASHES = [
  ['-t all', '-T py'],
  ['-u', '-uu'],
  ['--iglob *.ts', '-t all'],
  ['--iglob *.ts', '--type-add own:*.own -t own'],
  ['--iglob *.ts', '-T py'],
  ['-t all', '--type-add own:*.own -t own'],
];

/** ripgrep also finds an empty match inside a character, and none at the end of a last line that has no newline. */
function suited(content, pattern) {
  return pattern === '' || pattern === 'l*' ? content.replace(/[^\0-\x7f]/gu, '_').replace(/x$/, '\n') : content;
}

const flagsFrom = (choices) =>
  fc
    .uniqueArray(fc.constantFrom(...choices), { minLength: 1, maxLength: 5 })
    .filter((flags) => !CLASHES.some((pair) => pair.every((flag) => flags.includes(flag))))
    .map((flags) => flags.flatMap((flag) => flag.split(' ')));
const outcome = ({ status, stdout }) => ({ status, stdout: stdout.replace(/^[\d.]+ seconds/gm, 'seconds') });

function compare(cwd, args, defaults, input) {
  const stdio = [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'];
  const ours = grepkit(cwd, ['grep', ...args], { input, stdio });
  const theirs = spawnSync(rgPath, ['--no-config', '-S', ...defaults, ...args], {
    cwd,
    input,
    stdio,
    encoding: 'utf8',
  });
  expect(outcome(ours), ours.stderr).toEqual(outcome(theirs));
}

test.skipIf(IS_WINDOWS)('a tree gives what ripgrep gives', { timeout: 600_000 }, () => {
  const flags = flagsFrom([...LINE_FLAGS, ...FILE_FLAGS]);
  fc.assert(
    fc.property(tree, fc.constantFrom(...PATTERNS), flags, (files, pattern, drawn) => {
      const root = newTree({
        ...Object.fromEntries(Object.entries(files).map(([path, content]) => [path, suited(content, pattern)])),
        '.git': null,
        '.gitignore': 'gen\n',
        link: { link: 'd' },
        'z.own': '',
        'z.c': '',
      });
      try {
        compare(root, [...drawn, '-e', pattern], ['--sort=path', '-Hn', '--no-heading'], undefined);
      } finally {
        removeTree(root);
      }
    }),
    RUNS,
  );
});

test('standard input gives what ripgrep gives', { timeout: 600_000 }, () => {
  fc.assert(
    fc.property(text, fc.constantFrom(...PATTERNS), flagsFrom(LINE_FLAGS), (input, pattern, drawn) =>
      compare('.', [...drawn, '-e', pattern, '-'], [], suited(input, pattern)),
    ),
    RUNS,
  );
});

test.each([
  '-n -C1 wren\\nlark',
  '-n -o n\\nl|two',
  '-b -v wren\\nlark',
  '--vimgrep n\\nl|k$',
  '--count-matches wren\\nlark',
  '-n -A1 --replace <$1> (e)n\\nl',
  '-n --replace= one\\n',
  '-P -o (?<=w)r\\w+',
  '-P --replace $2$1 (w)(r)(?=en\\nl)',
])('-U %s on standard input gives what ripgrep gives', (flags) => {
  compare('.', ['-U', ...flags.split(' '), '-'], [], 'one\nwren\nlark two\nx\ny\nz\nwren\nlark\nwren\n');
});
