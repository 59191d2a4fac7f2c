// Picks the definitions or lines of a file that are most worth reading.
import type { Place } from '@grepkit/core';
import { plainText } from '@grepkit/pattern/words';
import type { ListedFile } from '../../routing/found.js';
import { someChunk } from '../../routing/found-text.js';
import { bestLineShare, type Reader, type Reading } from './reading.js';
import { scoreSpans } from './span-scores.js';
import type { Span } from './spans.js';

interface ScoredPlace {
  place: Place;
  score: number;
}

const MAX_PLACES = 3;
/** A place that scores less than this share of the best one is left out. */
const RUNNER_UP_SHARE = 0.6;
/** A longer text is cut to this many UTF-16 units, of which a few come before the word that it is cut around. */
const MAX_TEXT = 160;
const LEAD = 30;

function shortened(line: string, placeToShow: (text: string) => number = () => 0): string {
  const text = line.trim();
  if (text.length <= MAX_TEXT) return text;
  const start = Math.max(0, Math.min(placeToShow(text) - LEAD, text.length - MAX_TEXT));
  const whole = text.slice(start, start + MAX_TEXT).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${whole}${start + MAX_TEXT < text.length ? '…' : ''}`;
}

/** The first place of the weightiest word that a text has. That word has the lowest bit. */
function weightiestPlace(text: string, reader: Reader): number {
  let best = { bit: Infinity, at: 0 };
  reader.eachMention(text, (words, at) => {
    if ((words & -words) < best.bit) best = { bit: words & -words, at };
  });
  return best.at;
}

/** A long line is cut to the part that has its weightiest word. */
const lineText = (text: string, reader: Reader): string => shortened(text, (all) => weightiestPlace(all, reader));

function linePlace(text: string, line: number, reader: Reader): Place {
  return { lineRange: { start: line + 1, end: line + 1 }, text: lineText(text, reader) };
}

function scoredPlaces(reading: Reading, spans: readonly Span[], reader: Reader): ScoredPlace[] {
  const { bySpan, byLine, bestLineOf } = scoreSpans(reading, spans, reader.topic);
  function ofSpan(span: Span): Place {
    const { name, kind, signature, start, end } = span;
    const line = bestLineOf(span);
    return {
      lineRange: { start: start + 1, end: end + 1 },
      name: shortened(name),
      kind,
      text: shortened(signature),
      ...(line !== undefined && {
        best_line: { line: line + 1, text: lineText(reading.lines[line] as string, reader) },
      }),
    };
  }
  const best = <Key>(scores: Map<Key, number>, placeOf: (key: Key) => Place): ScoredPlace[] =>
    [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_PLACES)
      .map(([key, score]) => ({ place: placeOf(key), score }));
  return [...best(bySpan, ofSpan), ...best(byLine, (line) => linePlace(reading.lines[line] as string, line, reader))];
}

/** The best line of a file that was too long to be kept, if it is past the part that was. */
async function bestLaterLine(file: ListedFile, reading: Reading, reader: Reader): Promise<ScoredPlace[]> {
  const { topic } = reader;
  const everyWord = topic.shareOf(2 ** topic.words.length - 1);
  let best = { line: -1, text: '', share: bestLineShare(reading, topic) };
  let firstLine = 0;
  await someChunk(reader.call, file, (chunk) => {
    const { lines, words } = reader.linesOf(plainText(chunk));
    words.forEach((set, i) => {
      const share = topic.shareOf(set);
      if (share > best.share) best = { line: firstLine + i, text: lines[i] as string, share };
    });
    firstLine += lines.length - 1;
    return best.share === everyWord;
  });
  // It counts as much as a definition that has these words in its signature and its body.
  return best.line < 0 ? [] : [{ place: linePlace(best.text, best.line, reader), score: 2 * best.share }];
}

/** One to three places, best first. A file that matched only by its path gives its first definition or line. */
export async function placesIn(
  file: ListedFile,
  reading: Reading,
  spans: readonly Span[],
  reader: Reader,
): Promise<Place[]> {
  const later = reading.isPartial ? await bestLaterLine(file, reading, reader) : [];
  const scored = [...scoredPlaces(reading, spans, reader), ...later].sort((a, b) => b.score - a.score);
  const [first] = scored;
  if (first)
    return scored
      .slice(0, MAX_PLACES)
      .filter(({ score }) => score >= RUNNER_UP_SHARE * first.score)
      .map(({ place }) => place);
  const firstWithText = reading.lines.findIndex((text) => /\w/.test(text));
  const line = spans[0]?.start ?? Math.max(0, firstWithText);
  return [linePlace(reading.lines[line] ?? '', line, reader)];
}
