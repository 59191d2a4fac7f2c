// The searches that agents send, in their real proportions. They are sampled from a corpus by seed, so that nothing can
// be tuned to them. A word comes from a file drawn by chance, so one that many files use comes more often.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { escapeRegex } from '@grepkit/core';
import { ripgrep } from './contestants.js';
import { CACHE } from './corpora.js';

/** How many of each class there are in 20 searches. */
const SHARES = {
  name: 4,
  definition: 2,
  phrase: 2,
  alternation: 5,
  'with a `word.*word` branch': 3,
  'other regex': 2,
  'finds nothing': 2,
};
export type QueryClass = keyof typeof SHARES;
export const CLASSES = Object.keys(SHARES) as QueryClass[];
export type Queries = Record<QueryClass, string[]>;

/** A smaller file is drawn less often, or a tree's thousands of tiny test cases would supply every word. */
const FULL_CHANCE_BYTES = 16 * 1024;
const SOURCE_FILE = /\.(?:[ch]|go|rs|py|java|[cm]?[jt]sx?)$/;
/** A name of several parts, such as `read_page` or `readPage`. */
const NAME = /\b(?=\w*(?:[a-zA-Z]_[a-zA-Z]|[a-z][A-Z]))[A-Za-z]\w{5,29}\b/g;
const DEFINITION = /\b(?:def|class|func|function|fn|interface|struct|enum|const) [A-Za-z]\w{5,29}(?= ?[({<=:])/g;
const PHRASE = /\b[A-Za-z]{4,}(?: [a-z]{2,}){1,2} [a-z]{4,}\b/g;
const REGEXES = [
  (name: string) => `\\b${name}\\s*\\(`,
  (name: string) => `\\w+${name.slice(name.length >> 2)}`,
  (name: string) => `${name}.*[,;]$`,
  (name: string) => `[=(]\\s*${name}\\w*`,
];

/** Numbers in [0, 1), the same for the same seed. */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

export function sourceFilesOf(root: string): string[] {
  const files = ripgrep(['--files', '--sort=path', '.'], root).value.trim().split('\n');
  return files.filter((file) => SOURCE_FILE.test(file));
}

/** `rounds` times 20 searches, no two alike. Their words come from `files`. */
export function sampleQueries(root: string, files: string[], random: () => number, rounds: number): Queries {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
  /** Different matches of `shape`, all from one file, as the names in one search are about one thing. */
  function draw(shape: RegExp, count = 1): string[] {
    for (;;) {
      const text = readFileSync(join(root, pick(files)), 'latin1');
      const found = [...new Set(text.match(shape))];
      if (found.length < count || random() * FULL_CHANCE_BYTES > text.length) continue;
      const drawn = new Set<string>();
      while (drawn.size < count) drawn.add(pick(found));
      return [...drawn];
    }
  }
  const name = (): string => draw(NAME)[0] as string;
  const finds = (pattern: string): boolean => ripgrep(['-lS', '-e', pattern, '.'], root).value !== '';
  const makers: Record<QueryClass, () => string | false> = {
    name,
    definition: () => draw(DEFINITION).join(),
    phrase: () => escapeRegex(draw(PHRASE).join()),
    alternation: () => draw(NAME, 2 + Math.floor(random() * 5)).join('|'),
    'with a `word.*word` branch': () => {
      const [first = '', ...others] = draw(NAME, 2 + Math.floor(random() * 3));
      const words = first.toLowerCase() === first ? first.split('_') : first.split(/_|(?<=[a-z])(?=[A-Z])/);
      const long = words.filter((word) => word.length >= 3);
      return long.length >= 2 && [`${long[0]}.*${long.at(-1)}`, ...others].join('|');
    },
    'other regex': () => {
      const pattern = pick(REGEXES)(name());
      return finds(pattern) && pattern;
    },
    'finds nothing': () => {
      // The start of one name and the end of another, as when an agent guesses.
      const guess = name().slice(0, 7) + name().slice(-7);
      return !finds(guess.toLowerCase()) && guess;
    },
  };
  const entries = CLASSES.map((kind) => {
    const patterns = new Set<string>();
    while (patterns.size < SHARES[kind] * rounds) {
      const pattern = makers[kind]();
      if (pattern) patterns.add(pattern);
    }
    return [kind, [...patterns]];
  });
  return Object.fromEntries(entries);
}

/** Sampling takes many scans, so a corpus's queries are kept. */
export function queriesFor(root: string, seed: number, rounds = 1): Queries {
  const file = join(CACHE, `mix-${basename(root)}-${seed}-${rounds}.json`);
  if (!existsSync(file))
    writeFileSync(file, JSON.stringify(sampleQueries(root, sourceFilesOf(root), randomFrom(seed), rounds), null, 1));
  return JSON.parse(readFileSync(file, 'utf8'));
}
