// Turns bytes, cut wherever a read ended, into chunks of whole lines in UTF-8. They are decoded as a file would be.
import { SearchError } from '@grepkit/core';
import { MAX_LINE_BYTES, markedEncoding } from '@grepkit/files';

const NEWLINE = 10;
const LONGEST_MARK = 3;
/** Every byte-order mark starts with this byte or a higher one. */
const LOWEST_MARK_BYTE = 0xef;
const NOTHING = Buffer.alloc(0);

export class LineChunker {
  /** The first bytes, until there are enough to tell a byte-order mark. */
  #head: Buffer | undefined = NOTHING;
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  readonly #unfinished: Buffer[] = [];
  #unfinishedBytes = 0;

  /** `encoding` holds unless the input has a mark. */
  constructor(private readonly encoding: string | undefined) {}

  /** The lines that `piece` completes. They may share its memory, and nothing of it is kept. */
  add(piece: Buffer): Buffer[] {
    const text = this.#decoded(piece, false);
    const end = text.lastIndexOf(NEWLINE) + 1;
    const chunks: Buffer[] = [];
    if (end > 0) {
      const start = this.#unfinishedBytes > 0 ? text.indexOf(NEWLINE) + 1 : 0;
      if (start > 0) chunks.push(Buffer.concat([...this.#unfinished.splice(0), text.subarray(0, start)]));
      if (start < end) chunks.push(text.subarray(start, end));
      this.#unfinishedBytes = 0;
    }
    if (end < text.length) this.#unfinished.push(Buffer.from(text.subarray(end)));
    this.#unfinishedBytes += text.length - end;
    if (this.#unfinishedBytes <= MAX_LINE_BYTES) return chunks;
    const message = `A line of standard input is over ${MAX_LINE_BYTES / 2 ** 20} MB.`;
    throw new SearchError('INVALID_REQUEST', message, 'Split it into lines first.');
  }

  /** What is left, which may end without a newline. */
  end(): Buffer {
    return Buffer.concat([...this.#unfinished.splice(0), this.#decoded(NOTHING, true)]);
  }

  #decoded(piece: Buffer, isLast: boolean): Buffer {
    const bytes = this.#head ? Buffer.concat([this.#head, piece]) : piece;
    if (this.#head) {
      const mayBeMark = !isLast && bytes.length < LONGEST_MARK && (bytes[0] as number) >= LOWEST_MARK_BYTE;
      this.#head = mayBeMark ? bytes : undefined;
      if (mayBeMark) return NOTHING;
      const encoding = markedEncoding(bytes) ?? this.encoding;
      if (encoding) this.#decoder = new TextDecoder(encoding);
    }
    return this.#decoder ? Buffer.from(this.#decoder.decode(bytes, { stream: !isLast })) : bytes;
  }
}
