// Structural search beside the ast-grep CLI, as whole processes that print every match.

import type { BenchOptions } from '../bench-options.js';
import { grepkit } from '../contestants.js';
import { expectSame, printTable } from '../measure.js';
import { astGrep, isLinux, jsonLines, type Lang, mainLanguage, typical } from '../syntax-peer.js';

interface PeerMatch {
  file: string;
  range: { start: { line: number } };
}

/** The first has no name in it, so every file is parsed. The others may gain matches that leave out types. */
const PATTERNS: Record<Lang, string[]> = {
  c: ['$A = $B + $C', 'if (!$P) return -ENOMEM;'],
  go: ['$A[$B] = $C', 'if err != nil { return nil, $E }'],
  python: ['$A[$B] = $C', 'isinstance($A, $B)'],
  rust: ['$A = $B', '$A.unwrap()'],
  typescript: ['$A[$B] = $C', '$A === $B', 'new Map($$$)'],
};

function compare(pattern: string, lang: Lang, root: string, path: string): Record<string, string | number> {
  const peer = typical(() => astGrep(['run', '--lang', lang, '--pattern', pattern, '--json=stream', path], root));
  const ours = typical(() =>
    grepkit(['structural', '--backend', 'rg,js,astgrep', '--lang', lang, pattern, path], root, true),
  );
  const expected = jsonLines<PeerMatch>(peer.value).map(
    ({ file, range }) => `${file.replace(/^\.\//, '')}:${range.start.line + 1}`,
  );
  const printed = new Set(ours.value.match(/^[^:]+:\d+/gm));
  const missing = expected.filter((place) => !printed.has(place));
  // What follows a syntax error is the parser's guess, and the two builds of it guess differently.
  const isMisparsed = (place: string): boolean =>
    astGrep(['run', '--lang', lang, '--kind', 'ERROR', place.replace(/:\d+$/, '')], root).value !== '';
  expectSame(`matches of ${pattern} that are missing`, missing.filter((place) => !isMisparsed(place)).length, 0);
  const counts = grepkit(
    ['structural', '--backend', 'rg,js,astgrep', '--lang', lang, '--count', pattern, path],
    root,
    true,
  );
  return {
    pattern: `\`${pattern}\``,
    path,
    'ast-grep matches': expected.length,
    'grepkit matches': (counts.value.match(/\d+$/gm) ?? []).reduce((sum, count) => sum + Number(count), 0),
    'missing, in files with parse errors': missing.length,
    'ast-grep, ms': peer.ms,
    'grepkit, ms': ours.ms,
    '× ast-grep': ours.ms / peer.ms,
  };
}

export async function structural({ root }: BenchOptions): Promise<void> {
  const lang = mainLanguage(root);
  const rows = PATTERNS[lang].map((pattern) => compare(pattern, lang, root, isLinux(root) ? 'fs' : '.'));
  if (isLinux(root)) rows.push(compare('kmalloc_array($A, $B, GFP_ATOMIC)', lang, root, '.'));
  printTable(`Structural search in ${lang}, cold`, rows);
}
