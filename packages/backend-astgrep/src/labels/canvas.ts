// Builds a label table by painting. Each character of a text has a cell in each layer, and what is painted later covers
// what was painted before, so nesting needs no further thought.

import { SYMBOL_KINDS, type SymbolKind } from '@grepkit/core';
import { lineStartsOf, type Place } from '../tree/places.js';
import { codeOf, DECLARATION_BIT, type LabelTable, ROLE_BITS } from './label-table.js';

export interface PlacedSymbol {
  /** Qualified, as in `Cart.total`. */
  name: string;
  kind: SymbolKind;
  isImport: boolean;
  isDeclaration?: boolean;
  start: Place;
  end: Place;
  /** Where its own name starts and ends. */
  nameSpan?: [Place, Place];
}

export const UNQUOTED = 0xff;
const [COMMENT, DEFINITION, IMPORT] = [codeOf('comment'), codeOf('definition'), codeOf('import')];
const EXTENDS = codeOf('extends');

/** The symbols' part of a table. */
export function symbolTable(symbols: PlacedSymbol[], moreNames: string[]): Omit<LabelTable, 'stretches'> {
  const rows: number[] = [];
  let nameEnd = -1;
  for (const { name, kind, isDeclaration, start, end } of symbols) {
    nameEnd += Buffer.byteLength(name) + 1;
    rows.push(nameEnd, SYMBOL_KINDS.indexOf(kind) | (isDeclaration ? DECLARATION_BIT : 0), start[0] + 1, end[0] + 1);
  }
  const names = [...symbols.map(({ name }) => name), ...moreNames].join('\n');
  return { symbols: new Uint32Array(rows), names: Buffer.from(names) };
}

export class Canvas {
  /** What the code does at each character. */
  readonly code: Uint8Array;
  /** Comments, strings and imports, which cover `code`. */
  readonly quoted: Uint8Array;
  readonly #symbols: Int32Array;
  readonly #lineStarts: number[];

  /** `blank` is the code of the role that unpainted text has. */
  constructor(
    readonly text: string,
    blank: number,
  ) {
    // One more cell stands for the end of a last line that has no newline.
    this.code = new Uint8Array(text.length + 1).fill(blank);
    this.quoted = new Uint8Array(text.length + 1).fill(UNQUOTED);
    this.#symbols = new Int32Array(text.length + 1);
    this.#lineStarts = lineStartsOf(text);
  }

  indexOf([line, column]: Place): number {
    return (this.#lineStarts[line] ?? this.text.length) + column;
  }

  /** `symbols` has each container before its members. Comments must have been painted already. */
  paintSymbols(symbols: PlacedSymbol[]): void {
    symbols.forEach(({ isImport, start, end }, i) => {
      if (!isImport) this.#symbols.fill(i + 1, this.indexOf(start), this.indexOf(end));
    });
    // Names come after extents, since `int a, b` gives two symbols one extent.
    symbols.forEach(({ isImport, start, end, nameSpan }, i) => {
      if (isImport) {
        for (let at = this.indexOf(start), last = this.indexOf(end); at < last; at++)
          if (this.quoted[at] !== COMMENT) this.quoted[at] = IMPORT;
      } else if (nameSpan) {
        const [from, to] = [this.indexOf(nameSpan[0]), this.indexOf(nameSpan[1])];
        // An embedded field is named by its type, which it extends and doesn't define.
        if (this.code[from] !== EXTENDS) this.code.fill(DEFINITION, from, to);
        this.#symbols.fill(i + 1, from, to);
      }
    });
  }

  stretches(): LabelTable['stretches'] {
    const { code, quoted } = this;
    const symbols = this.#symbols;
    const starts = this.#lineStarts;
    const stretches: number[] = [];
    for (let at = 0, line = 0, last = -1; at < code.length; at++) {
      const cover = quoted[at] as number;
      const value = ((symbols[at] as number) << ROLE_BITS) | (cover === UNQUOTED ? (code[at] as number) : cover);
      if (value === last) continue;
      while (line + 1 < starts.length && (starts[line + 1] as number) <= at) line++;
      stretches.push(line + 1, at - (starts[line] as number) + 1, value);
      last = value;
    }
    return new Uint32Array(stretches);
  }
}
