// Rust's regex crate as WebAssembly, loaded on first use. Its allocator never gets back all that was freed, about a
// megabyte for each Unicode regex, so the whole instance is dropped when it has grown, and regexes are compiled again.
import { createRequire } from 'node:module';
import { messageOf, SearchError } from '@grepkit/core';
import type { RRegex } from 'rregex';

interface Instance {
  RRegex: typeof RRegex;
  memory: { buffer: ArrayBuffer };
  regexes: Map<string, RRegex>;
  /** Its size after the last regex was compiled. */
  settledBytes: number;
}

/** The size at which a new regex gets a new instance, and the growth from matching at which any does. */
const MAX_BYTES = 32 * 2 ** 20;
const MAX_REGEXES = 1000;

let current: Instance | undefined;

function load(): Instance {
  const require = createRequire(import.meta.url);
  const { RRegex, __wasm } = require('rregex');
  delete require.cache[require.resolve('rregex')];
  return { RRegex, memory: __wasm.memory, regexes: new Map(), settledBytes: 0 };
}

/** Throws the engine's own error if `source` does not parse. Keep the result only for one call. */
export function rustRegex(source: string): RRegex {
  const bytes = current?.memory.buffer.byteLength ?? 0;
  const known = current?.regexes.get(source);
  if (known && bytes <= (current as Instance).settledBytes + MAX_BYTES) return known;
  // A pattern has two regexes, which must be able to share an instance however large they are.
  const isSpent =
    current && (known || (bytes > MAX_BYTES && current.regexes.size !== 1) || current.regexes.size > MAX_REGEXES);
  if (!current || isSpent) current = load();
  try {
    const regex = new current.RRegex(source);
    current.regexes.set(source, regex);
    current.settledBytes = current.memory.buffer.byteLength;
    return regex;
  } catch (error) {
    if (!/size limit/.test(messageOf(error))) throw error;
    current = undefined;
    const remedy = 'Lower its repetition counts, or use an ASCII class such as [a-z] in place of \\w.';
    throw new SearchError('INVALID_PATTERN', 'The regex compiles to more than 10 MB.', remedy);
  }
}
