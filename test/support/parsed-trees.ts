// Small trees for a file of tests, searched with one set of parsers, as starting those takes longer than a test.
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { jsBackend } from '@grepkit/backend-js';
import { createDispatcher } from '@grepkit/dispatcher';
import { afterAll } from 'vitest';
import { tempTree } from './trees.js';

export const backends = [jsBackend(), astGrepBackend()];
afterAll(() => Promise.all(backends.map((backend) => backend.close?.())));

export function tree(files, options = {}) {
  const root = tempTree(files);
  return { root, ...createDispatcher({ root, backends, warm_up: false, ...options }) };
}
