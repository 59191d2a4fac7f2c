// The commands that parse code.
import { expect, test } from 'vitest';
import { grepkit } from '../../../test/support/cli.js';
import { sh } from '../../../test/support/git.js';
import { tempTree } from '../../../test/support/trees.js';

const FILES = {
  'src/cart.ts': 'export class Cart {\n  total() {\n    return tax(\n      1)\n  }\n}\n',
  'src/tax.py': 'def tax(n):\n    pass\n',
};

test.each([
  [
    ['outline', 'src'],
    0,
    'src/cart.ts\n  class Cart 1-6: total 2-5\nsrc/tax.py\n  function tax 1-2\n[2 symbols in 2 files.]\n',
  ],
  [['outline', '--at', 'src/tax.py:2', '--view', 'full'], 0, 'src/tax.py\n  1-2 def tax(n)\n[1 symbol in 1 file.]\n'],
  [['structural', 'tax($A)'], 0, 'src/cart.ts:3:tax(\nsrc/cart.ts:4:      1)\n'],
  [['structural', '--kind', 'call_expression', '-c', 'src'], 0, 'src/cart.ts:1\n'],
  [['structural', '--kind', 'call_expression', '-p', 'vat($A)', 'src'], 1, ''],
  [['install', 'py'], 0, 'python: already installed\n'],
])('%j exits %i', (args, status, stdout) => {
  expect(grepkit(tempTree(FILES), args)).toMatchObject({ status, stdout });
});

test.each([
  [['structural', 'tax('], /^grepkit: .*pattern/],
  [['install', 'klingon'], /^grepkit: .*klingon/],
])('%j says what is wrong', (args, cause) => {
  expect(grepkit(tempTree(FILES), args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('a pipe gets a long node whole, and a page says that it cut it', () => {
  const root = tempTree({ 'a.js': `function f() {\n${'  step();\n'.repeat(30)}  last();\n}\n` });
  const args = ['structural', 'function f() { $$$ }'];
  expect(grepkit(root, args).stdout).toMatch(/a.js:32: {2}last\(\);\na.js:33:}\n$/);
  expect(grepkit(root, [...args, '--max-results', '1']).stdout).toContain('[clipped]');
});

test('the JSON of an outline leaves out what only its text needs', () => {
  const result = JSON.parse(grepkit(tempTree(FILES), ['outline', '--json']).stdout);
  expect(result.summary.by_kind).toEqual({ class: 1, function: 1 });
  expect(result).not.toHaveProperty('map');
});

test('a review whose changes touch no symbol, and a method that has only overrides, both count as found', () => {
  const root = tempTree({
    'a.py': 'import os\n\nclass A:\n    def run(self): pass\n\nclass B(A):\n    def run(self): pass\n',
  });
  sh(root, "init; commit; sed -i.old 's/import os/import sys/' a.py; rm a.py.old");
  const review = grepkit(root, ['outline', '--items', 'changed', '--changed-since', 'main']);
  expect([review.status, review.stdout]).toEqual([0, expect.stringContaining('import sys')]);
  const uses = grepkit(root, ['references', 'A.run']);
  expect([uses.status, uses.stdout]).toEqual([0, expect.stringContaining('[It has no uses of its own.]')]);
});
