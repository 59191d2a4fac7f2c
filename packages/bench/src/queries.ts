// Queries in eight classes, sampled from a corpus by seed, so that nothing can be tuned to them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ripgrep } from './contestants.js';
import { CACHE } from './corpora.js';

export const CLASSES = [
  'rare name',
  'absent name',
  'about 1,000 hits',
  'over 10,000 hits',
  'regex around a name',
  'alternation',
  'two characters',
  'no literal',
] as const;
export type QueryClass = (typeof CLASSES)[number];
export type Queries = Record<QueryClass, string[]>;

const PER_CLASS = 4;
const SAMPLED_FILES = 1500;
const NO_LITERAL = [
  '[A-Z]{3}[0-9]{4}',
  '\\b[a-z]{2}\\d{3}[a-z]\\b',
  '[0-9a-f]{12}',
  '\\w{45}',
  '^\\s+[a-z]+\\s[a-z]+\\s[a-z]+$',
  '\\d+[.,]\\d+[.,]\\d+',
  '[A-Z][a-z]+[A-Z][a-z]+[A-Z]',
  '[(\\[][(\\[][(\\[][a-z]',
];
const AROUND = [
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

function sample(root: string, seed: number): Queries {
  const random = randomFrom(seed);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
  const files = ripgrep(['--files', '--sort=path', '.'], root).value.trim().split('\n');
  const names = new Set<string>();
  for (let i = 0; i < SAMPLED_FILES; i++) {
    const found = readFileSync(join(root, pick(files)), 'latin1').match(
      /\b(?=\w*(?:[a-zA-Z]_[a-zA-Z]|[a-z][A-Z]))[A-Za-z]\w{5,29}\b/g,
    );
    if (found) names.add(pick(found));
  }
  const list = join(CACHE, 'names.txt');
  writeFileSync(list, [...names].join('\n'));
  const uses = new Map([...names].map((name) => [name, 0]));
  for (const name of ripgrep(['-owFIN', '-f', list, '.'], root).value.split('\n'))
    if (uses.has(name)) uses.set(name, (uses.get(name) as number) + 1);

  /** Names used between `low` and `high` times; in a corpus too small to have any, its commonest. */
  const take = (low: number, high: number, count = PER_CLASS): string[] => {
    const within = [...uses].filter(([, n]) => n >= low && n <= high);
    const taken = (within.length >= count ? within : [...uses].sort((a, b) => b[1] - a[1]))
      .slice(0, count)
      .map(([name]) => name);
    for (const name of taken) uses.delete(name);
    return taken;
  };
  const each = (make: (i: number) => string): string[] => Array.from({ length: PER_CLASS }, (_, i) => make(i));
  const all = [...names];
  const absent = (): string => {
    // The start of one name and the end of another, as when an agent guesses.
    const name = pick(all).slice(0, 7) + pick(all).slice(-7);
    return ripgrep(['-lFi', name, '.'], root).value === '' ? name : absent();
  };
  const firstShape = Math.floor(random() * NO_LITERAL.length);
  return {
    'rare name': take(2, 30),
    'absent name': each(absent),
    'over 10,000 hits': take(10_000, Infinity),
    'about 1,000 hits': take(600, 1600),
    'regex around a name': take(30, 5000).map((name, i) => AROUND[i]?.(name) ?? name),
    alternation: each(() => take(5, 2000, 3).join('|')),
    'two characters': each(() => pick(all).slice(2, 4)),
    'no literal': each((i) => NO_LITERAL[(firstShape + i) % NO_LITERAL.length] as string),
  };
}

export function queriesFor(root: string, seed: number): Queries {
  const file = join(CACHE, `queries-${basename(root)}-${seed}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(sample(root, seed), null, 1));
  return JSON.parse(readFileSync(file, 'utf8'));
}
