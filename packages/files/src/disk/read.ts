// Reading text. A byte-order mark picks UTF-16 or UTF-8 and is dropped; any other file is in the encoding that
// the request names, or in UTF-8.
import { closeSync, readSync } from 'node:fs';
import { type Content, SearchError } from '@grepkit/core';
import { openFile } from './door.js';
import { isGone } from './fs-errors.js';

/** A string of this many bytes stays out of V8's large-object space, where allocating is several times slower. */
const CHUNK_BYTES = 96 * 1024;
export const MAX_LINE_BYTES: number = 256 * 2 ** 20;
const NEWLINE = 10;

/** Fills `into` from `offset` on, and returns how many bytes that was: 0 at the end. */
type Source = (into: Buffer, offset: number, position: number) => number;

const spareBuffers: Buffer[] = [];

/** The standard name for a WHATWG label, or nothing for UTF-8. */
export function encodingNamed(label: string | undefined): string | undefined {
  try {
    const encoding = label && new TextDecoder(label).encoding;
    return encoding === 'utf-8' ? undefined : encoding;
  } catch {
    throw new SearchError(
      'INVALID_REQUEST',
      `encoding ${JSON.stringify(label?.slice(0, 40))} is not known.`,
      'Use a WHATWG label, such as latin1, shift_jis, gb18030 or utf-16le.',
    );
  }
}

/** The encoding that a file's first bytes announce. */
export function markedEncoding(head: Uint8Array, length: number = head.length): string | undefined {
  if (length >= 3 && head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return 'utf-8';
  if (length >= 2 && head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  return length >= 2 && head[0] === 0xfe && head[1] === 0xff ? 'utf-16be' : undefined;
}

/** `source` as UTF-8 without its mark. Reads must be in order. */
function transcoded(source: Source, encoding: string): Source {
  const decoder = new TextDecoder(encoding);
  const raw = Buffer.allocUnsafe(CHUNK_BYTES);
  let pending = Buffer.alloc(0);
  let position = 0;
  let ended = false;
  return (into, offset) => {
    while (pending.length === 0 && !ended) {
      const length = source(raw, 0, position);
      position += length;
      ended = length === 0;
      pending = Buffer.from(decoder.decode(raw.subarray(0, length), { stream: !ended }));
    }
    const copied = pending.copy(into, offset);
    pending = pending.subarray(copied);
    return copied;
  };
}

function* chunksOf(bytes: Source, named: string | undefined): Generator<Buffer> {
  const reused = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  try {
    let buffer = reused;
    let filled = bytes(buffer, 0, 0);
    const encoding = markedEncoding(buffer, filled) ?? named;
    const source = encoding ? transcoded(bytes, encoding) : bytes;
    if (encoding) filled = source(buffer, 0, 0);
    for (let position = filled, length = filled; length > 0; position += length) {
      if (filled === buffer.length) {
        const end = buffer.lastIndexOf(NEWLINE) + 1;
        if (end > 0) yield buffer.subarray(0, end);
        else if (filled >= MAX_LINE_BYTES) throw new Error('a line is over 256 MB');
        const rest = buffer.subarray(end);
        buffer = rest.length < CHUNK_BYTES ? reused : Buffer.allocUnsafeSlow(Math.min(rest.length * 4, MAX_LINE_BYTES));
        filled = rest.copy(buffer);
      }
      length = source(buffer, filled, position);
      filled += length;
    }
    if (filled > 0) yield buffer.subarray(0, filled);
  } finally {
    if (spareBuffers.length < 4) spareBuffers.push(reused);
  }
}

/** An open file's text as chunks of whole lines in UTF-8. A chunk is overwritten by the next. */
export function descriptorChunks(fd: number, encoding?: string): Generator<Buffer> {
  return chunksOf((into, offset, position) => readSync(fd, into, offset, into.length - offset, position), encoding);
}

export function* readChunks(file: string, encoding?: string): Generator<Buffer> {
  const fd = openFile(file);
  try {
    yield* descriptorChunks(fd, encoding);
  } finally {
    closeSync(fd);
  }
}

export function contentChunks(content: Content, encoding?: string): Generator<Buffer> {
  const bytes =
    typeof content === 'string'
      ? Buffer.from(content)
      : Buffer.from(content.buffer, content.byteOffset, content.length);
  return chunksOf(
    (into, offset, position) => bytes.copy(into, offset, position),
    typeof content === 'string' ? undefined : encoding,
  );
}

function textOf(chunks: Iterable<Buffer>): string {
  return Array.from(chunks, (chunk) => chunk.toString()).join('');
}

export function decodeContent(content: Content, encoding?: string): string {
  return textOf(contentChunks(content, encoding));
}

/** A file's whole text, or nothing if it is binary or gone. */
export function readText(file: string, encoding?: string): string | undefined {
  try {
    const text = textOf(readChunks(file, encoding));
    return text.includes('\0') ? undefined : text;
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}
