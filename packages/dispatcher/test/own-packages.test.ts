// Traces from the users of a package whose source is in the tree.
import { jsBackend } from '@grepkit/backend-js';
import { rgBackend } from '@grepkit/backend-rg';
import { describe, expect, test } from 'vitest';
import { memoryBackend } from '../../../test/support/memory-backend.js';
import { codesOf, open, pathsOf } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const CODE = 'one\ntwo\nthree\n';
const TREE = {
  'package.json': '\ufeff{"author": {"name": "other"}, "name": "till"}',
  'lib/ring.js': CODE,
  'packages/tax/package.json': '{"name": "@till/tax"}',
  'packages/tax/lib/ring.js': CODE,
  'broken/package.json': '{"name": ',
  'test/stub/package.json': '{"name": "stub"}',
  'test/stub/lib/ring.js': CODE,
  'py/pyproject.toml': '',
  'py/single.py': CODE,
  'py/src/till/__init__.py': '',
  'py/src/till/json/__init__.py': CODE,
  'py/src/acme/pay/__init__.py': CODE,
  'loose/a.py': CODE,
  'script.py': CODE,
  'go/go.mod': '// The shop.\r\nmodule example.com/Shop/till/v2\r\n',
  'go/cart/cart.go': CODE,
  'short/go.mod': 'module till\n',
  'short/cart/cart.go': CODE,
  'Cargo.toml': '[[bin]]\nname = "other"\n[package]\nname = "till-2"\n',
  'src/ring.rs': CODE,
};
const traceOf = (...paths) => ['Error', ...paths.map((path) => `    at f (${path}:2:1)`)].join('\n');

describe.each([
  ['js', (options?) => open(tempTree(TREE), [jsBackend()], options)],
  ['rg', (options?) => open(tempTree(TREE), [rgBackend()], options)],
  ['a custom backend', (options?) => open(tempTree(), [memoryBackend(TREE)], options)],
])('on %s', (_, opened) => {
  test.each([
    ['/srv/node_modules/till/lib/ring.js', 'lib/ring.js'],
    [
      'C:\\app\\node_modules\\.pnpm\\@till+tax@1.0.0\\node_modules\\@till\\tax\\lib\\ring.js',
      'packages/tax/lib/ring.js',
    ],
    ['/v/lib/python3.11/site-packages/till/json/__init__.py', 'py/src/till/json/__init__.py'],
    ['/usr/lib/python3/dist-packages/acme/pay/__init__.py', 'py/src/acme/pay/__init__.py'],
    ['/v/site-packages/single.py', 'py/single.py'],
    ['/home/a.b/go/pkg/mod/example.com/!shop/till/v2@v2.1.0/cart/cart.go', 'go/cart/cart.go'],
    ['example.com/Shop/till/v2@v2.0.0-20240101-abc/cart/cart.go', 'go/cart/cart.go'],
    ['/h/.cargo/registry/src/index.crates.io-6f17/till-2-0.4.1-rc.1/src/ring.rs', 'src/ring.rs'],
  ])('%s is %s', async (frame, path) => {
    const result = await (await opened()).read({ at: traceOf(frame, '/srv/app.js') });
    expect([pathsOf(result), codesOf(result)]).toEqual([[path], ['frames_in_own_package', 'frames_skipped']]);
    expect(result.hints[0].message).toContain('another version');
  });

  test("another package's frames are skipped, though their paths end with a file here", async () => {
    const at = traceOf(
      '/srv/node_modules/other/lib/ring.js',
      '/srv/node_modules/till/node_modules/other/lib/ring.js',
      '/srv/node_modules/till/../other/lib/ring.js',
      '/srv/node_modules/stub/lib/ring.js',
      '/srv/node_modules/till-2/src/ring.rs',
      '/v/site-packages/json/__init__.py',
      '/v/site-packages/loose/a.py',
      '/v/site-packages/script.py',
      '/cache/other.org/till@v1.0.0/go/cart/cart.go',
      'other.org/till@v1.0.0/cart/cart.go',
      '/h/.cargo/registry/src/x/other-1.0.0/src/ring.rs',
    );
    const result = await (await opened()).read({ at });
    expect([result.files, codesOf(result)]).toEqual([[], ['frames_skipped']]);
  });

  test('beside a frame of the tree itself they are skipped, with a retry', async () => {
    const search = await opened();
    const { files, hints } = await search.read({ at: traceOf('/ci/node_modules/till/lib/ring.js', '/ci/script.py') });
    expect(pathsOf({ files })).toEqual(['script.py']);
    expect(pathsOf(await search.read(hints[0].retry))).toEqual(['lib/ring.js']);
  });

  test.each(['lib/**', 'package.json'])('with %s denied, nothing is read or named', async (deny) => {
    const result = await (await opened({ deny })).read({ at: traceOf('/srv/node_modules/till/lib/ring.js') });
    expect([result.files, codesOf(result)]).toEqual([[], ['frames_skipped']]);
  });
});

test('one such place works alone, unless it is denied in the root', async () => {
  const root = tempTree(TREE);
  const search = await open(root, [jsBackend()], { deny: 'node_modules/**' });
  expect(pathsOf(await search.read({ at: 'example.com/Shop/till/v2@v2.1.0/cart/cart.go:2' }))).toEqual([
    'go/cart/cart.go',
  ]);
  const { error } = await search.run({ action: 'read', at: `${root}/node_modules/till/lib/ring.js:2` });
  expect(error.code).toBe('PATH_DENIED');
});
