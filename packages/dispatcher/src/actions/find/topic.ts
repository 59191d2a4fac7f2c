// Weighs a query's words against the files in scope. The words that count most, and are there, make the topic.
import { stemOf, type Term } from '@grepkit/pattern/words';
import type { Call } from '../../call.js';
import type { Corpus, Holders } from './corpus.js';
import { formsOf, type QueryName, type QueryWord, type Question } from './question.js';

/** A set of a topic's words is the bits of one number, with a word's position as its bit. */
export type WordSet = number;

export interface TopicWord extends QueryWord {
  /** Its own term, and those of the words that it is half of. */
  terms: Term[];
  stem: string;
  /** The files in scope that have any of its terms. */
  holders: Holders;
  /** Its share of the query. The shares sum to 1. */
  weight: number;
}

const MAX_WORDS = 31;
const QUESTION_WORDS = 6;
/** A query's subject comes early. Past this many words, the place no longer matters. */
const EARLY_WORDS = 8;
const PLURAL_ENDING = /(?<=...)(?:ies|(?<=[sxh])es|(?<!s)s)$/;

export function shareOf(set: WordSet, weights: readonly number[]): number {
  let share = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) share += weights[31 - Math.clz32(rest & -rest)] as number;
  return share;
}

export class Topic {
  /** The words that each term stands for. */
  readonly wordsByTerm = new Map<Term, WordSet>();
  /** 1 for a question of a few words, and up to about 2.6 for a report. */
  readonly verbosity: number;
  readonly names: (QueryName & { weight: number })[];
  /** Each word in lower case, less the ending of a plural. */
  readonly spellings: string[];
  private readonly weights: number[];

  constructor(
    readonly question: Question,
    /** The weightiest first. */
    readonly words: TopicWord[],
    /** The query's words that no file in scope has, in its text or in its path. */
    readonly missing: string[],
  ) {
    this.weights = words.map(({ weight }) => weight);
    this.spellings = words.map(({ text }) => text.toLowerCase().replace(PLURAL_ENDING, ''));
    words.forEach(({ terms }, i) => {
      for (const term of terms) this.wordsByTerm.set(term, this.setOf([term]) | (1 << i));
    });
    this.verbosity = 1 + Math.log(Math.max(1, words.length / QUESTION_WORDS));
    this.names = question.names
      .map((name) => ({ ...name, weight: this.shareOf(this.setOf(name.words)) }))
      .filter(({ weight }) => weight > 0);
  }

  setOf(terms: readonly Term[]): WordSet {
    let set = 0;
    for (const term of terms) set |= this.wordsByTerm.get(term) ?? 0;
    return set;
  }

  shareOf(set: WordSet): number {
    return shareOf(set, this.weights);
  }
}

function isInAPath(corpus: Corpus, terms: Term[]): boolean {
  let isFound = false;
  corpus.eachNamedFor(terms, () => {
    isFound = true;
  });
  return (
    isFound ||
    corpus.parts.some(({ facts, offset }) => {
      const hasIt = facts.folders.map((folder) => terms.some((term) => folder.terms.includes(term)));
      return hasIt.includes(true) && facts.folderOf.some((folder, i) => hasIt[folder] && corpus.lengths[offset + i]);
    })
  );
}

export async function topicOf(call: Call, question: Question, corpus: Corpus): Promise<Topic> {
  const found: TopicWord[] = [];
  const missing: string[] = [];
  for (const word of question.words) {
    const terms = formsOf(word).map(({ term }) => term);
    const holders = corpus.holdersOf(terms);
    const { length } = holders.files;
    if (length === 0 && !isInAPath(corpus, terms)) missing.push(word.text);
    else {
      // This is BM25's measure of rarity. Its root is taken, as a project's own subject is in most of its files.
      const rarity = Math.log(1 + (corpus.fileCount - length + 0.5) / (length + 0.5));
      const weight = Math.sqrt((rarity * word.count) / (1 + Math.min(found.length, EARLY_WORDS)));
      found.push({ ...word, terms, stem: stemOf(word.text), holders, weight });
    }
    if (!(await call.pause())) break;
  }
  const kept = found.sort((a, b) => b.weight - a.weight).slice(0, MAX_WORDS);
  const total = kept.reduce((sum, { weight }) => sum + weight, 0);
  const words = kept.map((word) => ({ ...word, weight: word.weight / total }));
  return new Topic(question, words, missing);
}
