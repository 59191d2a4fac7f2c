// The facts of a file that is read in parts. Each part's are worked out as if it were a file, and then they are laid over
// each other, so that nothing which looks facts up needs to know about parts.

import { extractFacts } from '../facts/extract.js';
import type { FactParts } from '../facts/facts.js';
import { symbolTable } from '../labels/canvas.js';
import { codeOf, ROLE_BITS, STRETCH_FIELDS, SYMBOL_FIELDS } from '../labels/label-table.js';
import type { Doubt, PackedItem } from '../outline/packed-item.js';
import { lastUpTo } from '../tree/places.js';
import { PartPlaces } from './part-places.js';
import type { ReadPart } from './read-parts.js';

/** From this index of the file on, the label has this value. */
type Stretch = [index: number, value: number];

/** What no part covers, such as a notebook's prose and outputs, is text. */
const UNCOVERED: Stretch[] = [[0, codeOf('string')]];

/** The part's symbols come after `symbolsBefore` others. */
function stretchesOf({ stretches }: FactParts, places: PartPlaces, symbolsBefore: number): Stretch[] {
  return Array.from({ length: stretches.length / STRETCH_FIELDS }, (_, i) => {
    const [line = 1, column = 1, value = 0] = stretches.subarray(i * STRETCH_FIELDS, (i + 1) * STRETCH_FIELDS);
    const index = i === 0 ? 0 : places.fileIndexOf([line - 1, column - 1]);
    return [index, value >>> ROLE_BITS ? value + (symbolsBefore << ROLE_BITS) : value];
  });
}

/** The stretches that cover the file from `start` up to `end`. */
function between(stretches: Stretch[], start: number, end: number): Stretch[] {
  const holderOf = (index: number): number => lastUpTo(stretches, ([from]) => from, index);
  if (start >= end) return [];
  return stretches.slice(holderOf(start), holderOf(end - 1) + 1).map(([from, value]) => [Math.max(from, start), value]);
}

function overlay(under: Stretch[], over: Stretch[], { spans }: ReadPart): Stretch[] {
  if (!spans) return over;
  return [
    ...spans.flatMap((span, i) => [...between(under, spans[i - 1]?.[1] ?? 0, span[0]), ...between(over, ...span)]),
    ...between(under, spans.at(-1)?.[1] ?? 0, Infinity),
  ];
}

function itemInFile(item: PackedItem, places: PartPlaces): PackedItem {
  const moved: PackedItem = [...item];
  [moved[5], moved[6]] = places.inFile([item[5], item[6]]);
  [moved[7], moved[8]] = places.inFile([item[7], item[8]]);
  if (item[9]) moved[9] = item[9].map((member) => itemInFile(member, places));
  return moved;
}

/** `under` and `own` as one table of symbols. Each table's qualified names come first, and its other names after them. */
function joinSymbols(under: FactParts, own: FactParts, places: PartPlaces): Pick<FactParts, 'symbols' | 'names'> {
  const cut = under.symbols.at(-SYMBOL_FIELDS) ?? 0;
  const newline = Buffer.from('\n');
  const before = under.symbols.length > 0 ? [under.names.subarray(0, cut), newline] : [];
  const shift = before.length > 0 ? cut + 1 : 0;
  const moves = [(nameEnd: number) => nameEnd + shift, (kind: number) => kind];
  const rows = own.symbols.map((value, i) => moves[i % SYMBOL_FIELDS]?.(value) ?? places.lineInFile(value));
  return {
    symbols: Uint32Array.from([...under.symbols, ...rows]),
    names: Buffer.concat([...before, own.names, newline, under.names.subarray(cut)]),
  };
}

/** `lang` is what the outline calls the file, whose `text` holds the parts. */
export async function factsOfParts(
  lang: string,
  text: string,
  parts: ReadPart[],
  hasLabels: boolean,
): Promise<FactParts> {
  const outline = { lang, items: [], doubts: [] };
  let facts: FactParts = { ...symbolTable([], []), stretches: new Uint32Array(), outline };
  let stretches = UNCOVERED;
  for (const part of parts) {
    const own = (await extractFacts(part.language, part.text, hasLabels)) as FactParts;
    const places = new PartPlaces(part, text);
    const symbolsBefore = facts.symbols.length / SYMBOL_FIELDS;
    if (hasLabels) stretches = overlay(stretches, stretchesOf(own, places, symbolsBefore), part);
    const items = [...facts.outline.items, ...own.outline.items.map((item) => itemInFile(item, places))];
    const doubts = own.outline.doubts.map(([line, code]): Doubt => [places.lineInFile(line), code]);
    facts = {
      ...facts,
      ...joinSymbols(facts, own, places),
      outline: { lang, items: items.sort((a, b) => a[5] - b[5]), doubts: [...facts.outline.doubts, ...doubts] },
    };
  }
  if (!hasLabels) return facts;
  const file = new PartPlaces({ text }, text);
  const rows = stretches.flatMap(([index, value]) => [...file.placeAt(index).map((from0) => from0 + 1), value]);
  return { ...facts, stretches: Uint32Array.from(rows) };
}
