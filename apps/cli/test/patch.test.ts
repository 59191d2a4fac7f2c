// `--diff`, applied by the real git.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grepkit } from '../../../test/support/cli.js';
import { tempTree } from '../../../test/support/trees.js';

const LOG = ['log($A)', '--rewrite', 'trace($A)'];

/** Applies the patch of a search, and gives each file's bytes afterwards. */
function patched(files, args) {
  const root = tempTree(files);
  const { stdout, stderr, status } = grepkit(root, ['structural', ...args, '--diff']);
  execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn'], { cwd: root, input: stdout });
  const after = Object.fromEntries(Object.keys(files).map((path) => [path, readFileSync(join(root, path))]));
  return { after, stderr, status };
}

const asBytes = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text as string)]));

test('a patch keeps how each file is saved', () => {
  const line = fc.constantFrom('log(1);', 'keep();', 'keep();', '', '/*😀*/ log(2); log(3);', 'log(\n4);');
  const saved = fc.tuple(
    fc.constantFrom('', '\ufeff'),
    fc.array(line, { maxLength: 30, size: 'max' }),
    fc.boolean(),
    fc.boolean(),
  );
  const texts = fc.sample(saved, { seed: 1, numRuns: 60 }).map(([mark, lines, isCrlf, isEnded]) => {
    const text = mark + lines.join('\n') + (isEnded ? '\n' : '');
    return (change) => change(text).replaceAll('\n', isCrlf && text.includes('\n') ? '\r\n' : '\n');
  });
  const files = (change) => Object.fromEntries(texts.map((text, i) => [`é ${i}/a.ts`, text(change)]));
  const { after, status } = patched(files(String), ['log($A)', '--rewrite', 'trace(\n$A,\n)']);
  expect(after).toEqual(asBytes(files((text) => text.replace(/log\(\n?(\d)\)/g, 'trace(\n$1,\n)'))));
  expect(status).toBe(0);
});

test('the outermost match wins, and what is left out is told', () => {
  const { after, stderr } = patched({ 'a.ts': 'log(log(1))\nlog<T>(2)\n' }, LOG);
  expect(after).toEqual(asBytes({ 'a.ts': 'trace(log(1))\nlog<T>(2)\n' }));
  expect(stderr).toMatch(/1 not rewritten.*a\.ts:2.*\n.*leaves out 1 that overlap/);
});

test("a rule's fix can delete, up to a whole file", () => {
  const { after } = patched({ 'a.ts': 'log(1)', 'b.ts': 'a;\nlog(1)' }, ['-p', 'log($A)', '--rule', 'fix: ""']);
  expect(after).toEqual(asBytes({ 'a.ts': '', 'b.ts': 'a;\n' }));
});

test('a file that is not UTF-8 is patched only where that is safe', () => {
  const old = (text) => Buffer.from(text, 'latin1');
  const files = {
    'far.ts': old('// é\n\n\n\nlog(1)\n'),
    'near.ts': old('log("é")\n'),
    'wide.ts': Buffer.from('\ufefflog(1)\n', 'utf16le'),
  };
  const { after, stderr, status } = patched(files, LOG);
  expect(after).toEqual({ ...files, 'far.ts': old('// é\n\n\n\ntrace(1)\n') });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/near\.ts.*not UTF-8.*\n.*wide\.ts.*not UTF-8/)]);
});

test.each([
  [['log($A)'], /needs a replacement/],
  [['--rule', 'pattern: log($A)'], /needs a replacement/],
  [[...LOG, '--max-results', '1'], /whole search/],
])('%j makes no patch', (args, cause) => {
  const result = grepkit(tempTree({ 'a.ts': 'log(1)' }), ['structural', ...args, '--diff']);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('without --diff, a replacement is printed under its match', () => {
  expect(grepkit(tempTree({ 'a.ts': 'log(1)' }), ['structural', ...LOG]).stdout).toContain('1:log(1)\n=> trace(1)\n');
});
