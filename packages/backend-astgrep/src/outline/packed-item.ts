// Outline items in transit and in the cache. A large folder has millions, so they are kept small.
import type { LineRange, OutlineItem } from '@grepkit/core';

export const EXPORTED = 1;
export const IMPORT = 2;
export const DECLARATION = 4;

/** Lines and columns count from 0. */
export type PackedItem = [
  name: string,
  kind: string,
  signature: string,
  astKind: string,
  flags: number,
  startLine: number,
  startColumn: number,
  endLine: number,
  endColumn: number,
  members?: PackedItem[],
  parent?: string,
];

/** Text that did not parse and may define a symbol, with the line on which it starts, from 1. */
export type Doubt = [line: number, text: string];

const ITEM_BYTES = 170;
const NO_MEMBERS: OutlineItem[] = [];
const kindNames = new Map<string, string>();

/** One string for each kind, not one for each item. */
function shared(kind: string): string {
  return kindNames.get(kind) ?? (kindNames.set(kind, kind).get(kind) as string);
}

/** Builds its ranges on demand, since only a page's items are asked for them. */
export class Item implements OutlineItem {
  readonly name: string;
  readonly kind: string;
  readonly signature: string;
  readonly astKind: string;
  readonly members: OutlineItem[];
  readonly parent: string | undefined;
  readonly #flags: number;
  readonly #startLine: number;
  readonly #startColumn: number;
  readonly #endLine: number;
  readonly #endColumn: number;

  constructor(packed: PackedItem) {
    this.name = packed[0];
    this.kind = shared(packed[1]);
    this.signature = packed[2];
    this.astKind = shared(packed[3]);
    this.#flags = packed[4];
    this.#startLine = packed[5];
    this.#startColumn = packed[6];
    this.#endLine = packed[7];
    this.#endColumn = packed[8];
    this.members = packed[9]?.length ? packed[9].map((member) => new Item(member)) : NO_MEMBERS;
    this.parent = packed[10];
  }

  get isExported(): boolean {
    return (this.#flags & EXPORTED) !== 0;
  }

  get isImport(): true | undefined {
    return this.#flags & IMPORT ? true : undefined;
  }

  get isDeclaration(): true | undefined {
    return this.#flags & DECLARATION ? true : undefined;
  }

  get range(): OutlineItem['range'] {
    return {
      start: { line: this.#startLine, column: this.#startColumn },
      end: { line: this.#endLine, column: this.#endColumn },
    };
  }

  get lineRange(): LineRange {
    return { start: this.#startLine + 1, end: this.#endLine + 1 };
  }
}

/** Roughly the memory that `items` take. */
export function bytesOf(items: OutlineItem[]): number {
  return items.reduce(
    (sum, item) => sum + ITEM_BYTES + item.name.length + item.signature.length + bytesOf(item.members),
    0,
  );
}
