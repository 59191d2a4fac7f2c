// Scores the definitions of one file, and the lines that lie in none. A word counts for less here if it is all over
// the file: in `server.go`, "server" says nothing about where to look.
import { termsOf } from '@grepkit/pattern/words';
import { asWrittenIn } from './as-written.js';
import { commentStart, type Reading, wordsBetween } from './reading.js';
import type { Span } from './spans.js';
import { shareOf, type Topic, type WordSet } from './topic.js';

/** What a definition holds outside its members. Its comment is part of it. */
interface Contents {
  lines: number;
  /** For each of the topic's words, on how many of those lines it is. */
  counts: number[];
}

export interface SpanScores {
  bySpan: Map<Span, number>;
  /** For the lines that lie in no definition. */
  byLine: Map<number, number>;
  /** The line of a definition or its comment that matches best, of those with a word that its signature lacks. */
  bestLineOf(span: Span): number | undefined;
}

/** A definition's score is these times the share of the query that is in each part of it. */
const WEIGHTS = {
  name: 0.6,
  /** This one is also multiplied by the share of the name that is in the query. */
  wholeName: 1,
  /** The first lines of its comment, which say what it does. */
  summary: 0.7,
  bestLine: 0.5,
  contents: 1.5,
};
const SUMMARY_LINES = 2;
/** In a definition of this many lines, a word that is on one line counts half. */
const ORDINARY_LINES = 40;
/** A value, or a helper of this many lines or fewer, is seldom where the work is done. */
const VALUE_KINDS = new Set(['variable', 'constant', 'field', 'property', 'enumMember']);
const TRIVIAL_LINES = 4;
const MINOR_SHARE = 0.7;
/** A definition of the one name that was asked for comes before all else. */
const SOLE_NAME_SCORE = 10;

/** For each line, the position of the innermost span that it belongs to, or -1. */
function ownersOf({ lines }: Reading, spans: readonly Span[]): Int32Array {
  const owners = new Int32Array(lines.length).fill(-1);
  for (const [i, { start, end }] of spans.entries()) owners.fill(i, commentStart(lines, start), end + 1);
  return owners;
}

/** The topic's weights, each scaled by its word's rarity among the file's definitions. */
function localWeights(contents: Contents[], spanCount: number, { words }: Topic): number[] {
  const weights = words.map(({ weight }, word) => {
    const holders = contents.filter(({ counts }) => counts[word]).length;
    return weight * Math.log(1 + (spanCount + 1) / Math.max(1, holders));
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

export function scoreSpans(reading: Reading, spans: readonly Span[], topic: Topic): SpanScores {
  const owners = ownersOf(reading, spans);
  const lineCounts = new Uint32Array(spans.length);
  const hits = new Map<number, WordSet[]>();
  const loose: number[] = [];
  reading.words.forEach((set, line) => {
    const owner = owners[line] as number;
    if (owner >= 0) lineCounts[owner] = (lineCounts[owner] as number) + 1;
    if (set === 0) return;
    if (owner < 0) loose.push(line);
    else if (hits.has(owner)) hits.get(owner)?.push(set);
    else hits.set(owner, [set]);
  });
  const contents = [...hits].map(([owner, sets]) => ({
    span: spans[owner] as Span,
    sets,
    lines: lineCounts[owner] as number,
    counts: topic.words.map((_, word) => sets.reduce((count, set) => count + ((set >> word) & 1), 0)),
  }));
  const weights = localWeights(contents, spans.length, topic);
  const share = (set: WordSet): number => shareOf(set, weights);

  const bySpan = new Map<Span, number>();
  for (const { span, sets, lines, counts } of contents) {
    const name = span.name.slice(span.name.lastIndexOf('.') + 1);
    const terms = termsOf(name);
    const inName = share(topic.setOf(terms));
    const nameMatched = terms.filter((term) => topic.wordsByTerm.has(term)).length / (terms.length || 1);
    const top = commentStart(reading.lines, span.start);
    const half = (1 + lines / ORDINARY_LINES) / 2;
    let score =
      inName * (WEIGHTS.name + WEIGHTS.wholeName * nameMatched) +
      WEIGHTS.summary * share(wordsBetween(reading, top, top + SUMMARY_LINES)) +
      WEIGHTS.bestLine * sets.reduce((most, set) => Math.max(most, share(set)), 0) +
      WEIGHTS.contents *
        counts.reduce((sum, count, word) => sum + ((weights[word] as number) * count) / (count + half), 0);
    if (VALUE_KINDS.has(span.kind) || span.end - span.start < TRIVIAL_LINES) score *= MINOR_SHARE;
    const asked = topic.names.find(({ text }) => text === name);
    if (asked)
      score +=
        asked === topic.question.soleName ? SOLE_NAME_SCORE + share(topic.setOf(termsOf(span.name))) : asked.weight;
    bySpan.set(span, score);
  }

  function bestLineOf(span: Span): number | undefined {
    const inSignature = topic.setOf(termsOf(span.signature));
    let best: { line?: number; score: number } = { score: 0 };
    for (let line = commentStart(reading.lines, span.start); line <= span.end && line < owners.length; line++) {
      const set = reading.words[line] as number;
      const text = reading.lines[line] as string;
      if ((set & ~inSignature) === 0 || spans[owners[line] as number] !== span) continue;
      if (text.includes(span.signature.trim()) || span.signature.includes(text.trim())) continue;
      const score = share(set) + share(set & ~inSignature) + share(asWrittenIn(text, set, topic));
      if (score > best.score) best = { line, score };
    }
    return best.line;
  }
  return { bySpan, byLine: new Map(loose.map((line) => [line, share(reading.words[line] as number)])), bestLineOf };
}
