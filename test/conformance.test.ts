import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { rgBackend } from '@grepkit/backend-rg';
import { testBackend } from '@grepkit/conformance';
import { describe, expect, test } from 'vitest';

describe('rg', () => testBackend(test, () => rgBackend()));
describe('js', () => testBackend(test, () => jsBackend()));
describe('index', () => testBackend(test, () => indexBackend()));
describe('index, by stamps', () => testBackend(test, () => indexBackend({ freshness: 'stamps' })));
// Too little memory for the larger cases' text, which is then read from disk.
describe('index, text on disk', () => testBackend(test, () => indexBackend({ max_memory_mb: 0.15 })));

test.each([
  ['finds nothing', () => undefined],
  ['refuses everything', () => 'no'],
])('the kit fails a backend that %s', async (_, refuse) => {
  const bodies = [];
  testBackend(
    (_name, body) => bodies.push(body),
    () => ({ name: 'broken', refuse, async *search() {} }),
  );
  await expect(Promise.all(bodies.map((body) => body()))).rejects.toThrow();
});
