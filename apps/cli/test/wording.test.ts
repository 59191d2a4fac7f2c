// A command's notes give flags, and `read` takes a trace from a pipe.
import { openSync } from 'node:fs';
import { formatResult } from '@grepkit/format';
import { expect, test } from 'vitest';
import { grepkit } from '../../../test/support/cli.js';
import { tempTree } from '../../../test/support/trees.js';
import { hintInFlags } from '../src/io/flag-wording.js';

const CODE = 'function wren() {};\n[`go on with {"offset":1}`]\n';
const FILES = {
  'a.js': CODE,
  'b c.js': CODE,
  trace: Buffer.from('\ufeffError\r\n  at f (/srv/a.js:1:1)\r\n', 'utf16le'),
  none: '',
};

test.each([
  [['find', 'wren', '--max-results', '1'], 'Go on with --offset 1]'],
  [['find', 'wren', '--max-results', '1', '--concise'], 'Go on with {"offset":1}]'],
  [['grep', 'wren', '--max-results', '1'], 'go on with --offset 1]'],
  [['grep', '.', '--max-results', '1'], 'as with the path '],
  [['outline', 'a.js', 'b c.js', '--view', 'source', '--max-bytes', '1'], 'go on with --offset 1]'],
  [['read', 'b c.js', '--max-bytes', '30'], "Run: grepkit read 'b c.js:2-2']"],
  [['read', '--symbol', 'WREN'], 'Retry with --symbol wren.]'],
  [['read', 'a.js'], '2:[`go on with {"offset":1}`]'],
  [['read'], 'Try --at src/cart.ts:10-30, or --symbol Cart.total.'],
  [['outline', '--lang', 'constructor'], '"constructor". Use one of'],
])('%j says %s', (args, words) => {
  const { stdout, stderr } = grepkit(tempTree(FILES), args);
  expect(stdout + stderr).toContain(words);
});

test.each([
  [{ glob: ['*.ts', '-a'], role: null }, "Retry with --glob '*.ts' --glob=-a, without --role."],
  [{ action: 'find', query: "-it's", path: ['a'], glob: null }, "Run: grepkit find -- '-it'\\''s' a"],
])('the retry %j can be typed', (retry, words) => expect(hintInFlags({ message: 'No.', retry })).toBe(`No. ${words}`));

test("an error's cause and remedy are two sentences", () => {
  const textOf = (message) => formatResult({ success: false, error: { code: 'UNSUPPORTED', message, hint: 'Stop.' } });
  expect(['No "x"', 'No "x".'].map(textOf)).toEqual(Array(2).fill('[UNSUPPORTED: No "x". Stop.]'));
});

test.each([
  [['read'], 'trace', 0, '1 here:function wren'],
  [['read', 'b c.js', '-'], 'trace', 0, '1 here:function wren'],
  [['outline', '--at', '-'], 'trace', 0, 'wren'],
  [['read', '--path', 'a.js'], 'trace', 0, '1:function wren'],
  [['read'], 'none', 2, 'Standard input was empty'],
])('%j with %s as input', (args, input, code, words) => {
  const root = tempTree(FILES);
  const { status, stdout, stderr } = grepkit(root, args, {
    stdio: [openSync(`${root}/${input}`, 'r'), 'pipe', 'pipe'],
  });
  expect([status, stdout + stderr]).toEqual([code, expect.stringContaining(words)]);
});

test('a trace past the limit is refused', () => {
  const { status, stderr } = grepkit(tempTree(FILES), ['read', '-'], { input: 'x'.repeat(5e6) });
  expect([status, stderr]).toEqual([2, expect.stringContaining('over 4000000 bytes')]);
});
