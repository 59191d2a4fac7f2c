// The definitions in the files of a page, with their lines. They come from the parser where that is cheap, and else from
// the text. They decide which places are shown, and never the order of the files.
import { isOnDisk, isSearchError, type OutlineItem, qualifiedName, type Scope } from '@grepkit/core';
import { definitionOn } from '@grepkit/pattern/words';
import type { Call } from '../../call.js';
import type { ListedFile } from '../../routing/found.js';
import { sizeOf } from '../../routing/found-text.js';
import { route } from '../../routing/route.js';
import { placeOf } from '../../routing/whereabouts.js';

/** A definition. Its lines count from 0, and `end` is the last of them. */
export interface Span {
  name: string;
  kind: string;
  signature: string;
  start: number;
  end: number;
}

/** What a page may spend on parsing, if no outline is cached. */
const PARSED_BYTES = 512 * 1024;
const PARSING_MS = 2000;
/** These lines go on with a definition even where they are not indented. */
const GOES_ON = /^\s*(?:$|[{)]|where\b|(?:public|private|protected):|\w+:$)|^#/;
const CLOSES = /^\s*(?:[}\]]|end\b)/;

const indentOf = (line: string): number => line.search(/\S/);

/** A definition runs for as long as lines are indented further, and takes in the bracket or `end` that closes it. */
function lastLine(lines: readonly string[], start: number): number {
  const indent = indentOf(lines[start] as string);
  const isMacro = (lines[start] as string).startsWith('#');
  let end = start;
  for (let line = start + 1; line < lines.length; line++) {
    const text = lines[line] as string;
    if (indentOf(text) > indent) end = line;
    else if (isMacro) return end;
    else if (!GOES_ON.test(text)) return CLOSES.test(text) && indentOf(text) === indent ? line : end;
  }
  return end;
}

/** In order of their first lines. */
export function guessedSpans(lines: readonly string[]): Span[] {
  const spans: Span[] = [];
  lines.forEach((line, start) => {
    const definition = definitionOn(line);
    if (definition)
      spans.push({
        ...definition,
        signature: line.replace(/(?<![{\s])[{\s]+$/, ''),
        start,
        end: lastLine(lines, start),
      });
  });
  return spans;
}

function spansOf(items: OutlineItem[], container?: string, spans: Span[] = []): Span[] {
  for (const { isImport, name: own, parent, kind, signature, lineRange, members } of items) {
    if (isImport) continue;
    const name = qualifiedName(container ?? parent, own);
    spans.push({ name, kind, signature, start: lineRange.start - 1, end: lineRange.end - 1 });
    spansOf(members, name, spans);
  }
  return spans;
}

/** By path, for those of `files` that a parser has outlined. A container comes before its members. */
export async function parsedSpans(
  call: Call,
  scope: Scope,
  files: readonly ListedFile[],
): Promise<Map<string, Span[]>> {
  const spans = new Map<string, Span[]>();
  let bytesLeft = PARSED_BYTES;
  const paths = files.flatMap((file) => {
    const size = sizeOf(file);
    if (size > bytesLeft) return [];
    bytesLeft -= size;
    return file.path;
  });
  if (paths.length === 0 || call.signal.aborted) return spans;
  try {
    const named = { ...scope, ...placeOf(call.host, paths, isOnDisk(scope)), globs: [] };
    await call.sideCall(Math.min(PARSING_MS, call.remainingMs), async (side) => {
      for await (const batch of route(side, { action: 'outline', scope: named, is_optional: true })) {
        for (const { path, items } of batch) if (items.length > 0) spans.set(path, spansOf(items));
      }
    });
  } catch (error) {
    // There is no parser, or it has failed. The text will do.
    if (!isSearchError(error)) throw error;
  }
  return spans;
}
