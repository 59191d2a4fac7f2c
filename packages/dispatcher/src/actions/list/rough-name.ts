// Scores paths against a file name that is only roughly known. Each word of the query must be in the path with its
// letters in order.
import { slashed } from '@grepkit/files';

/** What is kept about a list of paths, for as long as that list lives. */
interface Spellings {
  lowerCase: string[];
  /** The letters that each path has, as bits. Most paths are ruled out by these alone. */
  letters: Int32Array;
}

/** How well a word fits, from best to worst. Any two are further apart than all else that goes into a score. */
const FIT = { wholeName: 7, nameLessExtension: 6, inName: 5, inPath: 4, spreadInName: 3, spreadInPath: 2 };
/** In a shorter word, one wrong letter leaves too little to go by. */
const MIN_FORGIVEN_LENGTH = 3;
const LONGEST_PATH = 4096;

const known = new WeakMap<readonly string[], Spellings>();

const folded = (text: string): string => text.toLowerCase().normalize();

function lettersOf(text: string): number {
  let letters = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    // Each of a to z has its own bit, and all other characters share the last six.
    letters |= 1 << (unit >= 0x61 && unit <= 0x7a ? unit - 0x61 : 26 + (unit % 6));
  }
  return letters;
}

export function spellingsOf(paths: readonly string[]): Spellings {
  if (!known.has(paths)) {
    const lowerCase = paths.map(folded);
    known.set(paths, { lowerCase, letters: Int32Array.from(lowerCase, lettersOf) });
  }
  return known.get(paths) as Spellings;
}

/** Where `word` starts if its letters are found backwards from `end`, leaving out the one at `skipped`; or -1. */
function startOf(word: string, path: string, end: number, skipped: number): number {
  let at = end;
  for (let i = word.length - 1; i >= 0; i--) {
    if (i === skipped) continue;
    const unit = word.charCodeAt(i);
    do at--;
    while (at >= 0 && path.charCodeAt(at) !== unit);
    if (at < 0) return -1;
  }
  return at;
}

/** The fit of a word whose letters are in order in the path, plus up to a half for lying close together; or 0. */
function spreadFit(word: string, path: string, nameStart: number, skipped = -1): number {
  const start = startOf(word, path, path.length, skipped);
  if (start < 0) return 0;
  let end = start;
  for (let i = 0; i < word.length; i++) if (i !== skipped) end = path.indexOf(word[i] as string, end) + 1;
  return (start >= nameStart ? FIT.spreadInName : FIT.spreadInPath) + Math.min(1, word.length / (end - start)) / 2;
}

function fitOf(word: string, path: string, nameStart: number): number {
  const at = path.lastIndexOf(word);
  if (at < 0) return spreadFit(word, path, nameStart);
  const end = at + word.length;
  // A word with folders in it, such as `web/session.ts`, is judged by where it ends.
  if (end <= nameStart) return FIT.inPath;
  const isFromStart = at <= nameStart && (at === 0 || path[at - 1] === '/');
  if (isFromStart && end === path.length) return FIT.wholeName;
  return isFromStart && end === path.lastIndexOf('.') ? FIT.nameLessExtension : FIT.inName;
}

/** Leaving out one letter covers a wrong one, an extra one, and two that are swapped. */
function forgivingFit(word: string, path: string, nameStart: number): number {
  let best = 0;
  if (word.length < MIN_FORGIVEN_LENGTH || word.length > path.length + 1) return best;
  // The letters before the one that is left out must all be there, so it is no later than the first that is not.
  let lastToSkip = 0;
  for (let at = path.indexOf(word[0] as string); at >= 0 && lastToSkip < word.length - 1; )
    at = path.indexOf(word[++lastToSkip] as string, at + 1);
  for (let skipped = 0; skipped <= lastToSkip; skipped++)
    best = Math.max(best, spreadFit(word, path, nameStart, skipped));
  return best;
}

export class RoughName {
  private readonly words: string[];
  private readonly letters: number;

  constructor(query: string) {
    // Stars add nothing where letters may be spread anyway, and people paste paths with `./` or a line number.
    const words = folded(slashed(query)).split(/[\s*]+/);
    this.words = [...new Set(words.map((word) => word.replace(/^\.\/|(?::\d+)+$/g, '')))].filter(Boolean);
    this.letters = lettersOf(this.words.join(''));
  }

  /** Higher is better, and 0 is no match. If it `forgives`, one word may have one wrong letter. */
  score({ lowerCase, letters }: Spellings, position: number, forgives: boolean): number {
    const lacking = this.letters & ~(letters[position] as number);
    if ((forgives ? lacking & (lacking - 1) : lacking) !== 0) return 0;
    const path = lowerCase[position] as string;
    const nameStart = path.lastIndexOf('/') + 1;
    let [best, sum, mayForgive] = [0, 0, forgives];
    for (const word of this.words) {
      let fit = fitOf(word, path, nameStart);
      if (fit === 0 && mayForgive) [fit, mayForgive] = [forgivingFit(word, path, nameStart), false];
      if (fit === 0) return 0;
      best = Math.max(best, fit);
      sum += fit;
    }
    // Of two that fit alike, the shorter name wins, and then the shorter path.
    const brevity = 1 - (path.length - nameStart + path.length / LONGEST_PATH) / LONGEST_PATH;
    return best * 100 * this.words.length + sum * 10 + brevity;
  }
}
