// A file's labels as a table. The text is cut into stretches, in each of which the role and the enclosing symbol stay
// the same, so labelling a match is one binary search.
import { type Label, ROLES, type Role, type Spot, SYMBOL_KINDS } from '@grepkit/core';

/** A role's code is its position in `ROLES`. This one is for text that is not source, or that a syntax error covers. */
export const NO_ROLE: number = ROLES.length;
export const codeOf = (role: Role): number => ROLES.indexOf(role);
/** A stretch's value holds its role's code in this many low bits, and above them its symbol, from 1. */
export const ROLE_BITS = 4;
export const STRETCH_FIELDS = 3;
export const SYMBOL_FIELDS = 4;

/** This is added to the kind of a symbol that has no body. */
export const DECLARATION_BIT = 0x100;
/** This starts the name of an import that is not exported again. No label shows an import. */
export const IMPORT_MARK = '\0';

export interface LabelTable {
  /** For each stretch, in order: the line and the column at which it starts, both from 1, and its value. */
  stretches: Uint32Array;
  /** For each symbol: where its name ends in `names`, its position in `SYMBOL_KINDS`, and its first and last lines. */
  symbols: Uint32Array;
  /** The symbols' qualified names in UTF-8, with a newline between them. More text may follow the last. */
  names: Buffer;
}

/** How many stretches start at or before a place. */
function countUpTo(stretches: Uint32Array, line: number, column: number): number {
  let low = 0;
  for (let high = stretches.length / STRETCH_FIELDS; low < high; ) {
    const middle = (low + high) >> 1;
    const startLine = stretches[middle * STRETCH_FIELDS] as number;
    if (startLine < line || (startLine === line && (stretches[middle * STRETCH_FIELDS + 1] as number) <= column))
      low = middle + 1;
    else high = middle;
  }
  return low;
}

const valueAt = (stretches: Uint32Array, stretch: number): number => stretches[stretch * STRETCH_FIELDS + 2] ?? NO_ROLE;
const roleAt = (stretches: Uint32Array, stretch: number): Role | undefined =>
  ROLES[valueAt(stretches, stretch) & ((1 << ROLE_BITS) - 1)];

/** A match such as `function price` or `cart.price(` has the role of the name in it that does the most. */
function roleOver(stretches: Uint32Array, first: number, { line, column, length, end_line }: Spot): Role | undefined {
  let role = roleAt(stretches, first);
  if (role !== 'reference' && role !== 'call' && role !== 'extends') return role;
  const end = countUpTo(stretches, end_line ?? line, end_line ? length : column + length - 1);
  for (let stretch = first + 1; stretch < end; stretch++) {
    const inner = roleAt(stretches, stretch);
    if (inner === undefined || inner === 'definition') return inner;
    if (inner === 'call' || inner === 'extends') role = inner;
  }
  return role;
}

function symbolOf({ symbols, names }: LabelTable, index: number): Label['symbol'] {
  const at = index * SYMBOL_FIELDS;
  return {
    name: names.toString('utf8', index === 0 ? 0 : (symbols[at - SYMBOL_FIELDS] as number) + 1, symbols[at]),
    kind: SYMBOL_KINDS[(symbols[at + 1] as number) & ~DECLARATION_BIT] as string,
    lineRange: { start: symbols[at + 2] as number, end: symbols[at + 3] as number },
  };
}

export function labelAt(table: LabelTable, spot: Spot): Label {
  const first = countUpTo(table.stretches, spot.line, spot.column) - 1;
  const role = roleOver(table.stretches, first, spot);
  const symbol = valueAt(table.stretches, first) >>> ROLE_BITS;
  const label: Label = role ? { role } : {};
  if (symbol === 0) return label;
  label.symbol = symbolOf(table, symbol - 1);
  if ((table.symbols[(symbol - 1) * SYMBOL_FIELDS + 1] as number) & DECLARATION_BIT) label.is_declaration = true;
  return label;
}
