// Reads a file's symbols. If a syntax error spoils that reading, the file is read again without the bodies to blame.

import type { Language } from '../rules/language.js';
import { blank, DIRECTIVE, type Edit, withEdits } from '../tree/code-text.js';
import { looseBrackets } from '../tree/loose-brackets.js';
import { parse } from '../tree/native-parser.js';
import { bodiesIn, isBroken } from './broken-bodies.js';
import { type FoundSymbol, findSymbols, type ParsedFile, symbolsAt } from './find-symbols.js';
import { doubtsIn, mayDefine } from './missed-symbols.js';
import type { Doubt } from './packed-item.js';

export interface Reading {
  symbols: FoundSymbol[];
  doubts: Doubt[];
}

/** How much text lies in functions after the brace that, by its indentation, ends them. */
export function overrunIn(symbols: FoundSymbol[], text: string): number {
  let overrun = 0;
  for (const { kind, extent, members } of symbols) {
    if (extent.end.line - extent.start.line < 3) continue;
    if (kind !== 'function' && kind !== 'method') {
      overrun += overrunIn(members, text);
      continue;
    }
    const { start, end } = extent;
    const own = text.slice(start.index, end.index);
    const closer = own.indexOf(`\n${text.slice(start.index - start.column, start.index)}}\n`);
    if (closer !== -1) overrun += own.length - closer;
  }
  return overrun;
}

function read(file: ParsedFile): Reading {
  const { symbols, errors } = findSymbols(file);
  const doubts = doubtsIn(file, symbols, errors);
  const [loose] = looseBrackets(file.root, file.masked, errors);
  if (loose) doubts.push([loose.range().start.line + 1, file.masked]);
  return { symbols, doubts };
}

const troubleIn = ({ symbols, doubts }: Reading, text: string): number =>
  doubts.reduce((sum, [, doubted]) => sum + doubted.length, overrunIn(symbols, text));

/** A macro outlives the function that it is defined in. */
const DIRECTIVE_OR_LINE = new RegExp(`(${DIRECTIVE.source})|.+`, 'gm');

function readWithout(lang: string, file: ParsedFile, bodies: Edit[]): Reading {
  const emptied = bodies.map(([start, end]): Edit => {
    const body = file.masked.slice(start, end);
    return [start, end, body.replace(DIRECTIVE_OR_LINE, (line, directive?: string) => directive ?? blank(line))];
  });
  const masked = withEdits(file.masked, emptied);
  return read({ ...file, masked, root: parse(lang, masked) });
}

const LOCAL_KINDS = new Set(['variable', 'field', 'property']);

/** Adds to `into` the definitions that the `first` reading found within the bodies which the second left out. */
function restoreNested(first: FoundSymbol[], bodies: Edit[], into: FoundSymbol[]): void {
  for (const symbol of first) {
    const { start, end } = symbol.extent;
    const isNested = bodies.some(([from, to]) => from <= start.index && end.index <= to);
    const parent = isNested ? symbolsAt(into, start.index).at(-1) : undefined;
    if (!isNested) restoreNested(symbol.members, bodies, into);
    else if (parent && !symbol.isImport && !symbol.isDeclaration && !LOCAL_KINDS.has(symbol.kind)) {
      if (parent.extent.start.index !== start.index) parent.members.push({ ...symbol, parent });
    }
  }
}

const countOf = (symbols: FoundSymbol[]): number =>
  symbols.reduce((sum, { members }) => sum + countOf(members), symbols.length);

/** Tries without the bodies that are broken, and then without any, as some parse alone and not in their place. */
function bestReading(lang: string, file: ParsedFile): Reading {
  const { masked, rules } = file;
  const { functionHead } = rules;
  const first = read(file);
  if (functionHead === undefined) return first;
  let best = { reading: first, trouble: troubleIn(first, masked), bodies: [] as Edit[] };
  if (best.trouble === 0) return first;
  const all = bodiesIn(masked);
  const broken = all.filter(([start, end]) => isBroken(lang, functionHead, masked.slice(start, end)));
  for (const bodies of [broken, all]) {
    if (best.trouble === 0 || bodies.length === best.bodies.length) continue;
    const reading = readWithout(lang, file, bodies);
    const trouble = troubleIn(reading, masked);
    if (trouble < best.trouble || countOf(reading.symbols) > countOf(best.reading.symbols))
      best = { reading, trouble, bodies };
  }
  const { reading, bodies } = best;
  if (reading !== first) restoreNested(first.symbols, bodies, reading.symbols);
  for (const [start, end] of bodies) {
    const body = masked.slice(start, end);
    if (mayDefine(body)) reading.doubts.push([masked.slice(0, start).split('\n').length, body]);
  }
  return reading;
}

/** `symbols` and those that the rules set aside, in order. */
export function withSetAside({ name }: Language, file: ParsedFile, symbols: FoundSymbol[]): FoundSymbol[] {
  const masked = file.rules.setAside?.(file.text, file.masked);
  if (masked === undefined) return symbols;
  const more = findSymbols({ ...file, masked, root: parse(name, masked) }).symbols;
  return [...symbols, ...more].sort((a, b) => a.extent.start.index - b.extent.start.index);
}

export function readSymbols(language: Language, file: ParsedFile): Reading {
  const { symbols, doubts } = bestReading(language.name, file);
  return { symbols: withSetAside(language, file, symbols), doubts };
}
