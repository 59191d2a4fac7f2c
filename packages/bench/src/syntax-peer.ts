// The ast-grep CLI, and what the syntax benchmarks need to know about a tree.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { ripgrep } from './contestants.js';
import { CACHE } from './corpora.js';
import { median, type Timed, timeProcess } from './measure.js';

const VERSION = '0.51.3';
const LANGS = { '.c': 'c', '.go': 'go', '.py': 'python', '.rs': 'rust', '.ts': 'typescript' } as const;

export type Lang = (typeof LANGS)[keyof typeof LANGS];

/** The native binary, with no Node.js wrapper to slow it. It is fetched on first use, like a corpus. */
function binary(): string {
  const folder = join(CACHE, `ast-grep-${VERSION}`);
  const packages = join(folder, 'node_modules', '@ast-grep');
  if (!existsSync(packages)) {
    mkdirSync(folder, { recursive: true });
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--prefix', folder, `@ast-grep/cli@${VERSION}`]);
  }
  return join(packages, readdirSync(packages).find((name) => name.startsWith('cli-')) ?? 'cli', 'ast-grep');
}

export function astGrep(args: string[], cwd: string): Timed<string> {
  return timeProcess(binary(), args, cwd);
}

export function jsonLines<T>(output: string): T[] {
  return output.split('\n').flatMap((line) => (line ? (JSON.parse(line) as T) : []));
}

/** The language that most of the tree's files are in. */
export function mainLanguage(root: string): Lang {
  const extensions = ripgrep(['--files'], root).value.split('\n').map(extname);
  const count = (wanted: string): number => extensions.filter((extension) => extension === wanted).length;
  return Object.entries(LANGS).reduce((best, next) => (count(next[0]) > count(best[0]) ? next : best))[1];
}

export function isLinux(root: string): boolean {
  return existsSync(join(root, 'fs', 'ext4'));
}

/** The median of three runs, or the only run of something slow. */
export function typical<T>(run: () => Timed<T>): Timed<T> {
  const first = run();
  return first.ms > 4000 ? first : { ...first, ms: median([first.ms, run().ms, run().ms]) };
}
