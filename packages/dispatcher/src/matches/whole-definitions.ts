// The text of the definitions that a page's matches name, which is what the caller would read next.
import type { Definition, LineRange, ParsedRequest, ResultFile } from '@grepkit/core';
import type { Call } from '../call.js';
import { roomAbove } from '../excerpts/comment-above.js';
import { definitionStarts } from '../excerpts/definition-start.js';
import { type FileLines, linesIn, readLines } from '../excerpts/file-lines.js';
import { type Draft, fitExcerpts, readMoreHint } from '../excerpts/fit-excerpts.js';
import type { ListedFile } from '../routing/found.js';
import {
  type Candidate,
  candidatesIn,
  MAX_DEFINITIONS,
  type Matched,
  matchedDefinitions,
  namedIn,
} from './matched-definitions.js';

const MAX_LINES = 80;
/** Python writes an overload's signature as a definition of its own. */
const OVERLOAD = /^\s*@(?:\w+\.)?overload\b/;

const lengthOf = ({ start, end }: LineRange): number => end - start + 1;

/** The definitions with each of Python's overloads as a signature of the one that follows it. */
function withoutOverloads(matched: Matched[], lines: FileLines): Matched[] {
  const isOverload = ({ symbol }: Matched): boolean =>
    linesIn(lines, { ...symbol.lineRange, end: symbol.lineRange.start + 2 })
      .slice(0, lengthOf(symbol.lineRange))
      .some((text) => OVERLOAD.test(text));
  const overloads = new Set(matched.filter(isOverload));
  const withBodies = new Set(matched.flatMap((one) => (overloads.has(one) ? [] : one.symbol.name)));
  return matched.flatMap((one) => {
    if (overloads.has(one)) return withBodies.has(one.symbol.name) ? [] : one;
    const own = [...overloads].filter(({ symbol }) => symbol.name === one.symbol.name);
    return { ...one, signatures: [...one.signatures, ...own.map(({ symbol }) => symbol.lineRange)] };
  });
}

async function draftOf(call: Call, { file, symbol, signatures }: Matched, lines: FileLines): Promise<Draft> {
  const { name, kind, lineRange } = symbol;
  const [start = lineRange.start] = await definitionStarts(call, file, lines, [{ lineRange, signatures }]);
  const wanted = { start, end: lineRange.end };
  // The code matters most, so where it would fit, a long comment gives way to it.
  const first =
    lengthOf(lineRange) <= MAX_LINES
      ? Math.max(start, wanted.end - MAX_LINES + 1)
      : Math.max(start, lineRange.start - MAX_LINES / 2);
  const kept = linesIn(lines, { start: first, end: Math.min(wanted.end, first + MAX_LINES - 1) });
  return { path: file.path.toWellFormed(), name, kind, wanted, first, lines: kept };
}

/** None if there are too many. */
async function draftsOf(call: Call, candidates: Candidate[]): Promise<Draft[]> {
  const matched = matchedDefinitions(candidates);
  const files = [...new Set(matched.map(({ file }) => file))];
  if (files.length > MAX_DEFINITIONS) return [];
  const counted: [Matched, FileLines][] = [];
  for (const file of files) {
    const inFile = matched.filter((one) => one.file === file);
    const ranges = inFile
      .flatMap(({ symbol, signatures }) => [symbol.lineRange, ...signatures])
      .map((range) => ({ ...roomAbove(range), end: Math.min(range.end, range.start + MAX_LINES) }));
    const lines = await readLines(call, file, ranges);
    if (lines) for (const one of withoutOverloads(inFile, lines)) counted.push([one, lines]);
  }
  if (counted.length > MAX_DEFINITIONS) return [];
  const drafts = await Promise.all(counted.map(([one, lines]) => draftOf(call, one, lines)));
  return drafts.filter(({ lines }) => lines.length > 0);
}

/** `files` have been labelled, and `sources` are the found files behind them. The text takes at most `maxBytes`. */
export async function wholeDefinitions(
  call: Call,
  request: ParsedRequest,
  { files, sources }: { files: ResultFile[]; sources: ListedFile[] },
  maxBytes: number,
): Promise<Definition[]> {
  const candidates = candidatesIn(files, sources);
  if (candidates.length === 0) return [];
  const drafts = await call.sideCall(call.remainingMs, async (side) => {
    const all = await draftsOf(side, candidates);
    // A search for `parse` also meets `parseInt` and `Parser`, and those should not crowd out the one that it names.
    const named = all.length > 0 ? [] : namedIn(request.settings.pattern ?? '', candidates);
    return named.length > 0 && named.length < candidates.length ? draftsOf(side, named) : all;
  });
  const { excerpts, rest } = fitExcerpts(drafts, maxBytes, 0);
  if (rest.length > 0) call.hint(readMoreHint(request, 'Not all of a definition is shown.', rest));
  return drafts.flatMap(({ path, name = '', kind = '' }, i) => {
    const excerpt = excerpts[i];
    return excerpt ? { path, name, kind, ...excerpt } : [];
  });
}
