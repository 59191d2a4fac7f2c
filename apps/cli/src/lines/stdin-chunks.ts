// Standard input as chunks of whole lines in UTF-8, each as soon as it has arrived. It is decoded as a file would be.
import { addAbortSignal } from 'node:stream';
import { SearchError } from '@grepkit/core';
import { MAX_LINE_BYTES, markedEncoding } from '@grepkit/files';

const NEWLINE = 10;
const LONGEST_MARK = 3;
/** Every byte-order mark starts with this byte or a higher one. */
const LOWEST_MARK_BYTE = 0xef;

async function* asUtf8(pieces: AsyncIterable<Buffer>, named: string | undefined): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decoded = (bytes: Buffer): Buffer => {
    const encoding = head && (markedEncoding(bytes) ?? named);
    if (encoding) decoder = new TextDecoder(encoding);
    head = undefined;
    return decoder ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes;
  };
  for await (const piece of pieces) {
    head &&= Buffer.concat([head, piece]);
    const mayBeMark = head && head.length < LONGEST_MARK && (head[0] as number) >= LOWEST_MARK_BYTE;
    if (!mayBeMark) yield decoded(head ?? piece);
  }
  if (head) yield decoded(head);
  if (decoder) yield Buffer.from(decoder.decode());
}

/** Only the last chunk may end without a newline. */
export async function* stdinChunks(encoding: string | undefined, signal: AbortSignal): AsyncGenerator<Buffer> {
  const unfinished: Buffer[] = [];
  let unfinishedBytes = 0;
  for await (const piece of asUtf8(addAbortSignal(signal, process.stdin), encoding)) {
    const end = piece.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      const lines = piece.subarray(0, end);
      yield unfinished.length > 0 ? Buffer.concat([...unfinished.splice(0), lines]) : lines;
      unfinishedBytes = 0;
    }
    if (end < piece.length) unfinished.push(piece.subarray(end));
    unfinishedBytes += piece.length - end;
    if (unfinishedBytes > MAX_LINE_BYTES) {
      const message = `A line of standard input is over ${MAX_LINE_BYTES / 2 ** 20} MB.`;
      throw new SearchError('INVALID_REQUEST', message, 'Split it into lines first.');
    }
  }
  if (unfinished.length > 0) yield Buffer.concat(unfinished);
}
