// A build step for speed. V8 makes `{ ...a, b }` by cloning `a`, and then gives the result a hidden class of its own each
// time. That takes ten times as long as a plain copy, and code that reads such objects is never optimized.
// A literal that starts with `...null` has the same value, and is built the plain way.
import { parseAst } from 'rollup/parseAst';

interface SyntaxNode {
  type?: string;
  start: number;
  properties: SyntaxNode[];
}

/** Adds the place of the first member of each object literal that starts with a spread and goes on after it. */
function collectPlaces(value: unknown, places: number[]): void {
  if (typeof value !== 'object' || value === null) return;
  const { type, properties } = value as SyntaxNode;
  if (type === 'ObjectExpression' && properties.length > 1 && properties[0]?.type === 'SpreadElement')
    places.push(properties[0].start);
  for (const child of Object.values(value)) collectPlaces(child, places);
}

export function withSteadySpreads(code: string): string {
  const places: number[] = [];
  collectPlaces(parseAst(code), places);
  const cuts = places.filter((place) => !code.startsWith('...null', place)).sort((a, b) => a - b);
  return [0, ...cuts].map((start, i) => code.slice(start, cuts[i])).join('...null,');
}
