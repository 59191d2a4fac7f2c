// The conformance kit, run on each built-in text backend alone; each must answer all that it is meant to.
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { rgBackend } from '@grepkit/backend-rg';
import { testBackend } from '@grepkit/conformance';
import { describe, test } from 'vitest';

const needsJs = ({ pattern = '' }) => /\(\?<?[=!]|\\1/.test(pattern);

/** The index holds no ignored or linked file, holds text as UTF-8, and leaves paths that overlap to a backend that walks. */
function isForIndex(request) {
  const overlapsOrIsIgnored = ['./a/', '.ci', 'build'].some((path) => [request.path].flat().includes(path));
  const isBeyondIt = request.respect_ignore_files === false || request.encoding || request.follow_symlinks;
  return !(needsJs(request) || overlapsOrIsIgnored || isBeyondIt);
}

describe('js', () => testBackend(test, () => jsBackend(), { mustAnswer: () => true }));
describe('rg', () => testBackend(test, () => rgBackend(), { mustAnswer: (request) => !needsJs(request) }));
describe.each([
  ['index', {}],
  ['index, by stamps', { freshness: 'stamps' }],
  // This is too little memory for the larger cases' text, which is then read from disk.
  ['index, text on disk', { max_memory_mb: 0.15 }],
])('%s', (_, options) => testBackend(test, () => indexBackend(options), { mustAnswer: isForIndex }));
