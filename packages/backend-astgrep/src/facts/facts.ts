// What is known of one version of a file, as one run of bytes. It is the same in a parser's reply, in memory and on disk,
// and labels are looked up in it as it is, with nothing to decode.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { IMPORT_MARK, type LabelTable } from '../labels/label-table.js';
import type { Doubt, PackedItem } from '../outline/packed-item.js';

export interface PackedOutline {
  lang: string;
  items: PackedItem[];
  doubts: Doubt[];
}

export interface FactParts extends LabelTable {
  outline: PackedOutline;
}

/** The length in bytes of the stretches, the symbols, the names, the failure and the outline. */
const HEADER_FIELDS = 5;
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;

const IMPORT_NAMES = new RegExp(`${IMPORT_MARK}.*`, 'g');

const bytesOf = ({ buffer, byteOffset, byteLength }: Uint32Array): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

function joined(parts: Buffer[]): Buffer {
  return Buffer.concat([bytesOf(Uint32Array.from(parts, ({ length }) => length)), ...parts]);
}

export function packFacts({ stretches, symbols, names, outline }: FactParts): Buffer {
  // An outline is large and seldom wanted, so it stays compressed.
  const compressed = deflateRawSync(JSON.stringify(outline), { level: 1 });
  return joined([bytesOf(stretches), bytesOf(symbols), names, Buffer.alloc(0), compressed]);
}

/** The fact that a text can't be parsed. */
export function packFailure(reason: string): Buffer {
  const none = Buffer.alloc(0);
  return joined([none, none, none, Buffer.from(reason), none]);
}

export class Facts implements LabelTable {
  readonly stretches: Uint32Array;
  readonly symbols: Uint32Array;
  readonly names: Buffer;
  /** Why the text can't be parsed, or `''` if it can. */
  readonly failure: string;
  readonly #outlineStart: number;

  /** `bytes` must start at a multiple of four, as every Buffer that Node allocates does. Throws if they are no facts. */
  constructor(readonly bytes: Buffer) {
    const { buffer, byteOffset } = bytes;
    const [stretches = 0, symbols = 0, names = 0, failure = 0, outline = 0] = new Uint32Array(
      buffer,
      byteOffset,
      HEADER_FIELDS,
    );
    const start = HEADER_FIELDS * WORD_BYTES;
    const namesStart = start + stretches + symbols;
    this.#outlineStart = namesStart + names + failure;
    if (outline + failure === 0 || this.#outlineStart + outline !== bytes.length) throw new Error('damaged facts');
    this.stretches = new Uint32Array(buffer, byteOffset + start, stretches / WORD_BYTES);
    this.symbols = new Uint32Array(buffer, byteOffset + start + stretches, symbols / WORD_BYTES);
    this.names = bytes.subarray(namesStart, namesStart + names);
    this.failure = failure === 0 ? '' : bytes.toString('utf8', namesStart + names, this.#outlineStart);
  }

  /** An outline alone is cheaper to make, and is kept without labels until those are wanted. */
  get isWhole(): boolean {
    return this.stretches.length > 0 || this.failure !== '';
  }

  /** False if it is sure that no symbol's name holds `word`, not even one that a syntax error hid. */
  mayDefine(word: RegExp, skipsImports = false): boolean {
    const names = this.names.toString();
    return word.test(skipsImports ? names.replace(IMPORT_NAMES, '') : names);
  }

  unpackOutline(): PackedOutline {
    return JSON.parse(inflateRawSync(this.bytes.subarray(this.#outlineStart)).toString());
  }
}
