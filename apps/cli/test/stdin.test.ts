// `grepkit grep` as a filter.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { CLI, grepkit, PATIENTLY, start } from '../../../test/support/cli.js';
import { IS_WINDOWS } from '../../../test/support/platform.js';
import { tempTree } from '../../../test/support/trees.js';
import { countNewlines } from '../src/lines/count-newlines.js';

const FILES = { 'a.txt': 'wren in a file\n', wanted: '\uFEFFlark\r\nkite\r\n', none: '' };

/** Runs a line of bash, in which `g` is `grepkit grep`. */
function shell(line) {
  const script = `g() { "$0" "${CLI}" grep "$@"; }; ${line}`;
  const options = { cwd: tempTree(FILES), encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] };
  return spawnSync('bash', ['-c', script, process.execPath], options);
}

test.skipIf(IS_WINDOWS).each([
  ['echo wren | g -v wren', 1, '', /^$/],
  ['g -c i < wanted', 0, '1\n', /^$/],
  ['g wren < /dev/null', 0, 'a.txt:1:wren in a file\n', /^$/],
  ['echo wren | g wren .', 0, 'a.txt:1:wren in a file\n', /^$/],
  ['echo wren | g --root . wren a.txt -', 0, '<stdin>:1:wren\na.txt:1:wren in a file\n', /^$/],
  ['true | g wren', 1, '', /Standard input was empty/],
  ['echo wren | g -f -', 0, 'a.txt:1:wren in a file\n', /^$/],
  ['printf "kite\\nkites\\n" | g -xf wanted', 0, 'kite\n', /^$/],
  ['echo wren | g -vf none', 0, 'wren\n', /^$/],
  ['printf "wren\\nwren\\0\\n" | g wren', 2, 'wren\n', /holds a NUL/],
  ['printf "wren\\0\\n" | g -ac wren', 0, '1\n', /^$/],
  ['printf "\\377\\376a\\0\\n\\0b\\0" | g -n b', 0, '2:b\n', /^$/],
  ['printf "gr\\374n\\n" | g --encoding latin1 grün', 0, 'grün\n', /^$/],
  ['printf "gr\\374n\\n" | g grün', 2, '', /not UTF-8/],
  ['printf "\\377\\r\\nwren\\r\\n" | g -b "wren$"', 0, '3:wren\n', /^$/],
  ['echo "f(x" | g "f("', 0, 'f(x\n', /plain text/],
  ['echo wren | g "f("', 2, '', /Not a valid regex/],
  ['echo wren | g "wren\\|lark"', 1, '', /\| is the alternation/],
  ['echo wren | g -t py --concise wren | head -1', 0, '<stdin>\n', /^$/],
  ['seq 3000 | g -A 2000 "^1$" | tail -1', 0, '2001\n', /^$/],
  [
    'seq 200000 | g -n -B1 -A1 "^1[05]0000$" | tr "\\n" " "',
    0,
    '99999-99999 100000:100000 100001-100001 -- 149999-149999 150000:150000 150001-150001 ',
    /^$/,
  ],
  ['seq 200000 | g -nb 199999', 0, '199999:1288881:199999\n', /^$/],
  ['seq 200000 | g -v "[1-8]" | tail -2', 0, '99990\n99999\n', /^$/],
  ['seq 200000 > n; g -v absent < n | cmp - n', 0, '', /^$/],
  ['seq 200000 | g -U -n "^1\\n2$"', 0, '1:1\n2:2\n', /^$/],
  ['(printf "\\357"; sleep 0.3; printf "\\273\\277wren") | g ^wren', 0, 'wren\n', /^$/],
  ['yes wren | g -m2 wren', 0, 'wren\nwren\n', /^$/],
  ['yes wren | g -q wren', 0, '', /^$/],
  ['yes wren | g wren | head -1', 0, 'wren\n', /^$/],
  ['printf "%060db\\n" 0 | g --timeout-ms 200 "^(0+)+(?=c)"', 2, '', /deadline/],
])('%s', (line, status, stdout, stderr) => {
  expect(shell(line)).toMatchObject({ status, stdout, stderr: expect.stringMatching(stderr) });
});

test('newlines are counted wherever a chunk starts and ends', () => {
  const bytes = fc.array(fc.constantFrom(10, 10, 10, 0x8a, 11, 0), { maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(bytes, fc.nat(5), (values, start) => {
      const expected = values.slice(start).filter((byte) => byte === 10).length;
      expect(countNewlines(Buffer.from(values).subarray(start))).toBe(expected);
    }),
    runs(100),
  );
  expect(countNewlines(Buffer.alloc(5000, 10))).toBe(5000);
});

test('lines are printed before the input ends', async () => {
  const { child, seen, done } = start(CLI, tempTree(), ['grep', '-A1', 'wren', '-']);
  child.stdin.write('lark\nwren\nki');
  await vi.waitFor(() => expect(seen.stdout).toBe('wren\n'), PATIENTLY);
  child.stdin.end('te');
  expect(await done).toEqual({ status: 0, stdout: 'wren\nkite\n', stderr: '' });
});

test.skipIf(IS_WINDOWS)('the socket that Node.js gives a child is searched only if text is waiting', async () => {
  const root = tempTree(FILES);
  expect((await start(CLI, root, ['grep', 'wren']).done).stdout).toBe('a.txt:1:wren in a file\n');
  const input = `${'lark\n'.repeat(100_000)}wren\n`;
  expect(grepkit(root, ['grep', '-n', 'wren'], { input }).stdout).toBe('100001:wren\n');
});
