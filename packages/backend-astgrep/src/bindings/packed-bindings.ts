// A file's bindings as one run of bytes, the same in a parser's reply, in memory and on disk. A query wants a few names
// of each file, so it scans tables of numbers for them, and decodes only the rows that it needs.
import {
  type BindingParts,
  type BindingScope,
  type Declaration,
  type FileSummary,
  NOWHERE,
  type Op,
  type Term,
  type TermId,
  USE_ROLES,
  type UseRole,
} from './binding-model.js';

/** The terms, their lists, the declarations' names and scopes, the records' ends, the line starts and the names. */
const SECTIONS = 6;
const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;
/** Flags, name, subject, list and place. */
const TERM_FIELDS = 5;
const [ROLE_SHIFT, SPACE_SHIFT] = [8, 12];
const [IS_DOUBTFUL, HAS_ARGUMENTS] = [1 << 16, 1 << 17];
const NONE: never[] = [];

/** Bindings are kept beside a file's other facts, so that a look at its labels never reads them. */
export const bindingsKey = (key: string): string => `${key}-bindings`;

export function packBindings({ summary, terms, declarations, scopes, lineStarts }: BindingParts): Buffer {
  // A name's number is its offset in one text, so finding it needs no table.
  let names = '\0';
  const offsets = new Map<string, number>();
  const idOf = (name: string): number => {
    if (!offsets.has(name)) {
      offsets.set(name, names.length);
      names += `${name}\0`;
    }
    return offsets.get(name) as number;
  };
  const rows: number[] = [];
  const lists = [0];
  for (const { op, role, space, isDoubtful, hasArguments, name, subject, list, at } of terms) {
    const flags =
      (USE_ROLES.indexOf(role) << ROLE_SHIFT) |
      (space << SPACE_SHIFT) |
      (isDoubtful ? IS_DOUBTFUL : 0) |
      (hasArguments ? HAS_ARGUMENTS : 0);
    rows.push(op | flags, idOf(name), subject, list.length > 0 ? lists.length : 0, at);
    if (list.length > 0) lists.push(list.length);
    for (const item of list) lists.push(item);
  }
  const index = declarations.flatMap(({ name, scope }) => [idOf(name), scope]);
  const records = [summary, ...declarations, ...scopes].map((record) => JSON.stringify(record));
  let end = 0;
  const ends = records.map((record) => {
    end += Buffer.byteLength(record);
    return end;
  });
  const tables = [rows, lists, index, ends, lineStarts].map((table) => Buffer.from(Int32Array.from(table).buffer));
  const sections = [...tables, Buffer.from(names)];
  const header = Buffer.from(Int32Array.from(sections, ({ length }) => length).buffer);
  return Buffer.concat([header, ...sections, Buffer.from(records.join(''))]);
}

/** The fact that a text has no bindings. */
export function packUnbound(failure: string): Buffer {
  const summary = { exports: 0, extensions: [], renames: [], failure };
  return packBindings({ summary, terms: [], declarations: [], scopes: [], lineStarts: [] });
}

export class Bindings {
  readonly summary: FileSummary;
  readonly #terms: Int32Array;
  readonly #lists: Int32Array;
  readonly #index: Int32Array;
  readonly #recordEnds: Int32Array;
  readonly #lineStarts: Int32Array;
  readonly #names: string;
  readonly #recordsStart: number;
  readonly #records = new Map<number, unknown>();
  readonly #declared = new Map<string, Map<number, Declaration[]>>();

  /** `bytes` must start at a multiple of four, as every Buffer that Node allocates does. Throws if they are no bindings. */
  constructor(readonly bytes: Buffer) {
    const lengths = [...new Int32Array(bytes.buffer, bytes.byteOffset, SECTIONS)];
    let at = SECTIONS * WORD_BYTES;
    const nextTable = (): Int32Array => {
      const table = new Int32Array(bytes.buffer, bytes.byteOffset + at, (lengths.shift() as number) / WORD_BYTES);
      at += table.byteLength;
      return table;
    };
    this.#terms = nextTable();
    this.#lists = nextTable();
    this.#index = nextTable();
    this.#recordEnds = nextTable();
    this.#lineStarts = nextTable();
    this.#recordsStart = at + (lengths.shift() as number);
    if (this.#recordsStart + (this.#recordEnds.at(-1) ?? Number.NaN) !== bytes.length)
      throw new Error('damaged bindings');
    this.#names = bytes.toString('utf8', at, this.#recordsStart);
    this.summary = this.#record(0);
  }

  term(id: TermId): Term {
    const row = id * TERM_FIELDS;
    const flags = this.#terms[row] as number;
    const name = this.#terms[row + 1] as number;
    const list = this.#terms[row + 3] as number;
    return {
      op: (flags & 0xff) as Op,
      name: this.#names.slice(name, this.#names.indexOf('\0', name)),
      subject: this.#terms[row + 2] as number,
      list: list === 0 ? NONE : Array.from(this.#lists.subarray(list + 1, list + 1 + (this.#lists[list] as number))),
      at: this.#terms[row + 4] as number,
      role: USE_ROLES[(flags >> ROLE_SHIFT) & 0xf] as UseRole,
      space: (flags >> SPACE_SHIFT) & 0xf,
      isDoubtful: (flags & IS_DOUBTFUL) !== 0,
      hasArguments: (flags & HAS_ARGUMENTS) !== 0,
    };
  }

  declaration(id: number): Declaration {
    return this.#record(1 + id);
  }

  scope(id: number): BindingScope {
    return this.#record(1 + this.#index.length / 2 + id);
  }

  /** The terms in which `name` is written. */
  usesOf(name: string): TermId[] {
    const id = this.#idOf(name);
    if (id === 0) return NONE;
    // A native search for the number is several times faster than a loop over the rows.
    const terms = this.#terms;
    const found: TermId[] = [];
    for (let at = terms.indexOf(id); at !== -1; at = terms.indexOf(id, at + 1))
      if (at % TERM_FIELDS === 1 && terms[at + 3] !== NOWHERE) found.push((at - 1) / TERM_FIELDS);
    return found;
  }

  usesWithRole(role: UseRole): TermId[] {
    const code = USE_ROLES.indexOf(role);
    return this.#uses(0, (flags) => ((flags >> ROLE_SHIFT) & 0xf) === code);
  }

  usesOnLine(line: number): TermId[] {
    return this.#uses(4, (at) => this.lineOf(at) === line);
  }

  /** The declarations of `name` by their scope, each scope's in the order of the file. */
  declarationsOf(name: string): Map<number, Declaration[]> {
    const known = this.#declared.get(name);
    if (known) return known;
    const byScope = new Map<number, Declaration[]>();
    const id = this.#idOf(name);
    for (let row = 0; id !== 0 && row < this.#index.length; row += 2) {
      if (this.#index[row] !== id) continue;
      const scope = this.#index[row + 1] as number;
      if (!byScope.has(scope)) byScope.set(scope, []);
      byScope.get(scope)?.push(this.declaration(row / 2));
    }
    if (id !== 0) this.#declared.set(name, byScope);
    return byScope;
  }

  declaredIn(scope: number, name: string): Declaration[] {
    return this.declarationsOf(name).get(scope) ?? NONE;
  }

  /** All of them, which takes far longer than finding those of one name. */
  declarations(): Declaration[] {
    return Array.from({ length: this.#index.length / 2 }, (_, id) => this.declaration(id));
  }

  /** From 1. */
  lineOf(at: number): number {
    let low = 0;
    for (let high = this.#lineStarts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] as number) <= at) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** From 1. */
  columnOf(at: number, line: number): number {
    return at - (this.#lineStarts[line - 1] as number) + 1;
  }

  /** 0 for a name that is nowhere in the file. */
  #idOf(name: string): number {
    return this.#names.indexOf(`\0${name}\0`) + 1;
  }

  #uses(field: number, test: (value: number) => boolean): TermId[] {
    const terms = this.#terms;
    const found: TermId[] = [];
    for (let row = 0; row < terms.length; row += TERM_FIELDS)
      if (terms[row + 4] !== NOWHERE && test(terms[row + field] as number)) found.push(row / TERM_FIELDS);
    return found;
  }

  #record<T>(index: number): T {
    let record = this.#records.get(index);
    if (record === undefined) {
      const [start, end] = [this.#recordEnds[index - 1] ?? 0, this.#recordEnds[index] as number];
      record = JSON.parse(this.bytes.toString('utf8', this.#recordsStart + start, this.#recordsStart + end));
      this.#records.set(index, record);
    }
    return record as T;
  }
}
