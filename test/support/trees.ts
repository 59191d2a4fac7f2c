// Temporary folders of files.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Tree, writeTree } from '@grepkit/conformance';
import { onTestFinished } from 'vitest';

export function newTree(files: Tree = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'grepkit-test-')));
  writeTree(root, files);
  return root;
}

export const removeTree = (root: string) => rmSync(root, { recursive: true, force: true, maxRetries: 5 });

/** A folder that is removed when the test ends. */
export function tempTree(files: Tree = {}) {
  const root = newTree(files);
  onTestFinished(() => removeTree(root));
  return root;
}
