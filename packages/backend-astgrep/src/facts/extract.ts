// Works out a file's facts, inside a parser process.
//
// Symbols always come from the text with its function bodies emptied. That parse is several times smaller than the
// whole, an error in a body can't spoil it, and it makes an outline the same whether or not labels were wanted too.

import type { PlacedSymbol } from '../labels/canvas.js';
import { Canvas, symbolTable } from '../labels/canvas.js';
import { codeOf, NO_ROLE } from '../labels/label-table.js';
import { paintMasked, paintRoles } from '../labels/paint-roles.js';
import { placeSections, placeSymbols } from '../labels/placed-symbols.js';
import { findSymbols, type ParsedFile, parseForSymbols, reduced, rulesOf } from '../outline/find-symbols.js';
import { doubtsIn } from '../outline/missed-symbols.js';
import { packOutline } from '../outline/pack-outline.js';
import { overrunIn, readSymbols, withSetAside } from '../outline/read-symbols.js';
import type { Language } from '../rules/language.js';
import type { Place } from '../tree/places.js';
import { withoutLongComments } from '../tree/skeleton.js';
import { Step } from '../tree/tree-paths.js';
import type { FactParts } from './facts.js';

const REFERENCE = codeOf('reference');

/** The labels of a text that is not source code. */
function extentsAlone(text: string, symbols: PlacedSymbol[]): Uint32Array {
  const canvas = new Canvas(text, NO_ROLE);
  canvas.paintSymbols(symbols.map((symbol) => ({ ...symbol, nameSpan: undefined })));
  return canvas.stretches();
}

async function sectionFacts(language: Language, source: string): Promise<FactParts | undefined> {
  const items = (await language.loadSections?.())?.sectionsOf(source);
  if (!items) return undefined;
  const symbols = placeSections(items);
  return {
    ...symbolTable(symbols, []),
    stretches: extentsAlone(source, symbols),
    outline: { lang: language.name, items, doubts: [] },
  };
}

/** Without `hasLabels` there are no stretches. With a `word`, there are no facts if no symbol's name can hold it. */
export async function extractFacts(
  language: Language,
  source: string,
  hasLabels: boolean,
  word?: RegExp,
): Promise<FactParts | undefined> {
  if (language.loadSections) return sectionFacts(language, source);
  const rules = await rulesOf(language);
  const skeletonText = reduced(language, rules, source);
  // In most of the files that mention a function, it is only in bodies and comments.
  if (word && !word.test(skeletonText)) return undefined;
  const skeleton = parseForSymbols(language, rules, skeletonText);
  const found = readSymbols(language, skeleton);
  const { doubts } = found;
  const { symbols, moreNames } = placeSymbols(found.symbols, skeleton);
  const parts = {
    ...symbolTable(symbols, [...moreNames, ...doubts.map(([, text]) => text)]),
    outline: { lang: language.name, items: packOutline(skeleton, found.symbols), doubts },
  };
  if (!hasLabels) return { ...parts, stretches: new Uint32Array() };

  // Data has symbols, and no roles.
  if (language.data) return { ...parts, stretches: extentsAlone(skeleton.text, symbols) };

  const text = rules.hashComments ? source : withoutLongComments(source);
  const whole = text === skeletonText ? skeleton : parseForSymbols(language, rules, text);
  const canvas = new Canvas(text, REFERENCE);
  paintRoles(canvas, whole.root, language.name, rules);
  paintMasked(canvas, whole.masked);
  canvas.paintSymbols(symbols);
  return { ...parts, stretches: canvas.stretches() };
}

/** The top-level nodes that hold the indexes, each with those beside it that may be part of the same definition. */
function scopesAround({ root, rules }: ParsedFile, indexes: number[]): Step[] {
  const top = new Step(root);
  if (top.kind === 'ERROR' || rules.isFlat) return [top];
  const scopes = new Set<Step>();
  for (const index of indexes) {
    // A decorator may stand before its definition, and a C macro before the body that it opens.
    for (const step of top.childrenFrom(index)) {
      scopes.add(step);
      const leadsOn = rules.decorators?.includes(step.kind) || /comment|^expression_statement$/.test(step.kind);
      if (!leadsOn || scopes.size > indexes.length * 8) break;
    }
  }
  return [...scopes].sort((a, b) => a.start - b.start);
}

/**
 * Facts that hold only at `places`, which are in order, and only for labels. They take about a third of the time, for a
 * search that must not wait while the background has yet to reach its files.
 */
export async function extractLabelsAt(
  language: Language,
  source: string,
  places: Place[],
): Promise<FactParts | undefined> {
  if (language.data) return extractFacts(language, source, true);
  const rules = await rulesOf(language);
  const lines = places.map(([line]) => line);
  const file = parseForSymbols(language, rules, reduced(language, rules, source, lines));
  const canvas = new Canvas(file.text, REFERENCE);
  let hasErrors = false;
  const found = scopesAround(
    file,
    places.map((place) => canvas.indexOf(place)),
  ).flatMap(({ node, start, end }) => {
    paintRoles(canvas, node, language.name, rules);
    const { symbols, errors } = findSymbols(file, node, file.masked.slice(Math.max(0, start - 500), end));
    hasErrors ||= errors.length > 0 && doubtsIn(file, symbols, errors).length > 0;
    return symbols;
  });
  // Only a reading of the whole file can mend what a syntax error did to the symbols.
  if (rules.functionHead && (hasErrors || overrunIn(found, file.masked) > 0))
    return extractFacts(language, source, true);
  paintMasked(canvas, file.masked);
  const { symbols } = placeSymbols(withSetAside(language, file, found), file);
  canvas.paintSymbols(symbols);
  return {
    ...symbolTable(symbols, []),
    stretches: canvas.stretches(),
    outline: { lang: language.name, items: [], doubts: [] },
  };
}
