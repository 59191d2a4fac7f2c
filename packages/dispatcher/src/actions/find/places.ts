// Picks the definitions or lines of a file that are most worth reading.
import type { Place } from '@grepkit/core';
import { eachLine, plainText, termsOf } from '@grepkit/pattern/words';
import type { ListedFile } from '../../routing/found.js';
import { someChunk } from '../../routing/found-text.js';
import { bestLineShare, commentStart, type Reader, type Reading, wordsBetween } from './reading.js';
import type { Span } from './spans.js';
import type { Topic } from './topic.js';

interface ScoredPlace {
  place: Place;
  score: number;
}

const MAX_PLACES = 3;
/** A place that scores less than this share of the best one is left out. */
const RUNNER_UP_SHARE = 0.6;
/** A longer text is cut to this many UTF-16 units, of which a few come before the first word of the query. */
const MAX_TEXT = 160;
const LEAD = 30;
/** A definition with more lines of its own than this has many words by chance. */
const ORDINARY_LINES = 40;
/** These kinds hold a value, where the others do something. */
const VALUE_KINDS = new Set(['variable', 'constant', 'field', 'property', 'enumMember']);
const OWN_NAME = /[^.]*$/;

function shortened(line: string, prefilter?: RegExp): string {
  const text = line.trim();
  if (text.length <= MAX_TEXT) return text;
  const start = Math.max(0, Math.min((prefilter ? text.search(prefilter) : 0) - LEAD, text.length - MAX_TEXT));
  const whole = text.slice(start, start + MAX_TEXT).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${whole}${start + MAX_TEXT < text.length ? '…' : ''}`;
}

function linePlace(text: string, line: number, { prefilter }: Reader): Place {
  return { lineRange: { start: line + 1, end: line + 1 }, text: shortened(text, prefilter) };
}

/** For each line, the position of the innermost span that it or its comment belongs to, or -1. */
function ownersOf({ lines }: Reading, spans: readonly Span[]): Int32Array {
  const owners = new Int32Array(lines.length).fill(-1);
  spans.forEach(({ start, end }, i) => void owners.fill(i, commentStart(lines, start), end + 1));
  return owners;
}

/** A definition is judged by its name first, then by its comment and signature, and then by its own lines. */
function spanScore(
  span: Span,
  own: { lines: number; words: number; hits: number },
  reading: Reading,
  topic: Topic,
): number {
  const name = OWN_NAME.exec(span.name)?.[0] as string;
  const terms = termsOf(name);
  const nameMatched = terms.filter((term) => topic.wordsByTerm.has(term)).length / (terms.length || 1);
  const inName = topic.shareOf(topic.setOf(terms));
  const inHead = topic.shareOf(wordsBetween(reading, commentStart(reading.lines, span.start), span.start + 2));
  const inBody = topic.shareOf(own.words) * Math.min(1, (ORDINARY_LINES / own.lines) ** 0.25);
  const asked = topic.names.find(({ text }) => text === name);
  const exactly = asked && (asked === topic.question.soleName ? 10 : asked.weight);
  const score = inName * (0.5 + nameMatched) + inHead + inBody + 0.15 * Math.log1p(own.hits) + (exactly ?? 0);
  return VALUE_KINDS.has(span.kind) ? 0.7 * score : score;
}

function scoredPlaces(reading: Reading, spans: readonly Span[], reader: Reader): ScoredPlace[] {
  const { topic } = reader;
  const owners = ownersOf(reading, spans);
  const owned = spans.map(() => ({ lines: 0, words: 0, hits: 0 }));
  const places: ScoredPlace[] = [];
  reading.words.forEach((words, line) => {
    const own = owned[owners[line] as number];
    if (own) {
      own.lines++;
      own.words |= words;
      own.hits += topic.shareOf(words);
    } else if (words !== 0)
      places.push({ place: linePlace(reading.lines[line] as string, line, reader), score: topic.shareOf(words) });
  });
  spans.forEach((span, i) => {
    const own = owned[i] as (typeof owned)[number];
    if (own.words === 0) return;
    const { name, kind, signature, start, end } = span;
    const place = {
      lineRange: { start: start + 1, end: end + 1 },
      name: shortened(name),
      kind,
      text: shortened(signature),
    };
    places.push({ place, score: spanScore(span, own, reading, topic) });
  });
  return places;
}

/** The best line of a file that was too long to be kept, if it is past the part that was. */
async function bestLaterLine(file: ListedFile, reading: Reading, reader: Reader): Promise<ScoredPlace[]> {
  const { topic } = reader;
  const everyWord = topic.shareOf(2 ** topic.words.length - 1);
  let best = { line: -1, text: '', share: bestLineShare(reading, topic) };
  let firstLine = 0;
  const linesIn = (text: string): number => text.split('\n').length - 1;
  await someChunk(reader.call, file, (chunk) => {
    const text = plainText(chunk);
    eachLine(text, reader.prefilter, (line, at) => {
      const share = topic.shareOf(reader.wordsIn(line));
      if (share > best.share) best = { line: firstLine + linesIn(text.slice(0, at)), text: line, share };
    });
    firstLine += linesIn(text);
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
  const line =
    spans[0]?.start ??
    Math.max(
      0,
      reading.lines.findIndex((text) => /\w/.test(text)),
    );
  return [linePlace(reading.lines[line] ?? '', line, reader)];
}
