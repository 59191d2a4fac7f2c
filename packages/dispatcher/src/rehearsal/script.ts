// The requests of a rehearsal. They have the shapes that agents send most, and their words come from the tree itself.
import type { Action, RequestFields, Result } from '@grepkit/core';

export type Request = RequestFields & { action?: Action };

/** A file, and some names that stand in it. */
export interface Sample {
  path: string;
  names: string[];
}

const SAMPLED_FILES = 12;
const SOURCE_TYPES = ['c', 'cpp', 'csharp', 'go', 'java', 'js', 'php', 'py', 'ruby', 'rust', 'ts'];
/** The grammars of these come with the install. To parse any other file might download one, which nobody has asked for. */
const HAS_GRAMMAR = /\.(?:c|go|java|[jt]sx?|py|rs)$/;
/** A name of several parts, such as `read_page` or `readPage`. */
const NAME = '[A-Za-z]{2,12}(_[A-Za-z]|[A-Z][a-z])[A-Za-z_]{2,16}';

const SHAPES: ((a: string, b: string, c: string) => Request)[] = [
  (a) => ({ pattern: a }),
  (a, b, c) => ({ pattern: `${a}|${b}|${c}` }),
  (a) => ({ pattern: `\\b${a}\\s*\\(` }),
  (a, b) => ({ pattern: `${a.slice(0, 6)}.*${a.slice(-4)}|${b}` }),
  (a, b) => ({ pattern: `${a}${b}` }),
  (a) => ({ pattern: a, role: 'call' }),
  (a, b) => ({ pattern: `${a}|${b} = |${b}${a}`.toLowerCase() }),
];
/** These parse any file that has the name and has no facts yet, so they keep to one file. */
const LOOKUPS: ((name: string) => Request)[] = [
  (name) => ({ action: 'read', symbol: name }),
  (name) => ({ action: 'find', query: `where is ${name} set` }),
  (name) => ({ action: 'outline', match: `^${name}$` }),
];

const filesOf = (result?: Result): { path: string; matches?: { parts?: string[] }[] }[] =>
  result?.success && 'files' in result ? result.files : [];

/** There are none in a tree that has no source code. */
export async function samplesOf(run: (request: Request) => Promise<Result | undefined>): Promise<Sample[]> {
  const files = filesOf(await run({ action: 'list', type: SOURCE_TYPES, max_results: 1000 }));
  const step = Math.ceil(files.length / SAMPLED_FILES);
  const samples: Sample[] = [];
  for (const { path } of files.filter((_, i) => i % step === 0)) {
    const [file] = filesOf(await run({ pattern: NAME, path, only_matching: true }));
    const names = [...new Set(file?.matches?.flatMap(({ parts = [] }) => parts))];
    if (names.length > 0) samples.push({ path, names });
  }
  return samples;
}

/** The request for one turn. With `isWide`, it may search the whole tree. */
export function requestAt(turn: number, samples: Sample[], isWide: boolean): Request {
  const { path, names } = samples[turn % samples.length] as Sample;
  const [a = '', b = '', c = ''] = [0, 1, 2].map((i) => names[(turn + i) % names.length]);
  const round = Math.floor(turn / samples.length);
  const mayParse = HAS_GRAMMAR.test(path);
  if (mayParse && round % 8 === 7) return { ...LOOKUPS[turn % LOOKUPS.length]?.(a), path };
  const request = SHAPES[(turn + round) % SHAPES.length]?.(a, b, c) ?? {};
  if (request.role) return mayParse ? { ...request, path } : { pattern: a, path };
  return isWide ? request : { ...request, path };
}
