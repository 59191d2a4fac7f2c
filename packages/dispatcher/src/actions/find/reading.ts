// A file that has been read for a topic: its lines, and which of the topic's words each has.
import { DEFINING_LENGTH, eachRun, eachTerm, plainText, type Starts, type Term } from '@grepkit/pattern/words';
import type { Call } from '../../call.js';
import type { ListedFile } from '../../routing/found.js';
import { someChunk } from '../../routing/found-text.js';
import { focusOf } from './question.js';
import type { Topic, WordSet } from './topic.js';

export interface Reading {
  /** The lines that start within `DEFINING_LENGTH`. The last is cut at twice that. */
  lines: string[];
  words: Int32Array;
  /** The file goes on after these lines. */
  isPartial: boolean;
}

const COMMENT = /^\s*(?:\/\/|\/?\*|#(?![a-z[])|--|;;|"""|\{-)/;
const ANNOTATION = /^\s*(?:@|#?\[)/;
const MAX_COMMENT_LINES = 40;

/**
 * The first line of the comments and annotations above a line, or that line itself. Lines count from 0.
 * It goes by looks alone, since the order of files must not depend on a parser.
 */
export function commentStart(lines: readonly string[], line: number): number {
  const isAbove = (text = ''): boolean => COMMENT.test(text) || ANNOTATION.test(text);
  let start = line;
  while (line - start < MAX_COMMENT_LINES && isAbove(lines[start - 1])) start--;
  return start;
}

/** The words in the lines from `start` up to `end`. */
export function wordsBetween({ words }: Reading, start: number, end: number): WordSet {
  let set = 0;
  for (let line = start; line < end && line < words.length; line++) set |= words[line] as number;
  return set;
}

export function bestLineShare({ words }: Reading, topic: Topic): number {
  return words.reduce((most, set) => Math.max(most, topic.shareOf(set)), 0);
}

export class Reader {
  private readonly starts: Starts;
  private readonly readings = new Map<string, Reading | undefined>();

  constructor(
    readonly call: Call,
    readonly topic: Topic,
  ) {
    this.starts = focusOf(topic).starts;
  }

  /** Visits each place where a text has some of the topic's words. */
  eachMention(text: string, visit: (words: WordSet, at: number) => void): void {
    const onTerm = (term: Term, _: boolean, at: number): void => {
      const words = this.topic.wordsByTerm.get(term);
      if (words) visit(words, at);
    };
    eachRun(text, this.starts, (start, end) => eachTerm(text, onTerm, start, end));
  }

  /** The lines of a text, and the topic's words in each. */
  linesOf(text: string): Pick<Reading, 'lines' | 'words'> {
    const lines = text.split('\n');
    const words = new Int32Array(lines.length);
    let line = -1;
    let nextStart = 0;
    this.eachMention(text, (set, at) => {
      while (nextStart <= at) nextStart += (lines[++line] as string).length + 1;
      (words[line] as number) |= set;
    });
    return { lines, words };
  }

  /** Nothing if the file is gone or can't be read. */
  async read(file: ListedFile): Promise<Reading | undefined> {
    if (!this.readings.has(file.path)) this.readings.set(file.path, await this.readAnew(file));
    return this.readings.get(file.path);
  }

  private async readAnew(file: ListedFile): Promise<Reading | undefined> {
    let text = '';
    const isPartial = await someChunk(this.call, file, (chunk) => {
      text += plainText(chunk);
      return text.length > DEFINING_LENGTH;
    });
    if (isPartial === undefined || text === '') return undefined;
    // Where a chunk ends depends on the encoding, so the cut is made at a place that doesn't.
    const end = text.indexOf('\n', Math.min(DEFINING_LENGTH, text.length) - 1);
    const kept = text.slice(0, Math.min(end < 0 ? Infinity : end, 2 * DEFINING_LENGTH));
    return { ...this.linesOf(kept), isPartial };
  }
}
