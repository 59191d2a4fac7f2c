// What ripgrep is asked. It may search more files than the scope holds, never fewer: the dispatcher trims the rest.
import type { GrepQuery, Pattern, Scope } from '@grepkit/core';
import { compileGlob } from '@grepkit/files';
import { holdsChar, matchesEmpty, prefilterOf, printTree, someNode, treeOf } from '@grepkit/pattern';

export interface Matching {
  args: string[];
  /** ripgrep's counts are the answer. Otherwise it only finds the files that can match. */
  exact: boolean;
}

/** Syntax that can match U+FFFD or tell it from a bad byte. Decoding for it costs ripgrep a fifth more time. */
const SEES_BAD_BYTES = /\.|\[:?\^|\\[WDSPpxuUB<>]|\\b\{|[^\0-\x7f]/;
/**
 * ripgrep's decoders are not those of Node.js, so it is never asked to decode. A file with none of these bytes reads the
 * same in every encoding but UTF-16, and any other file is a candidate.
 */
const NOT_PLAIN_ASCII = String.raw`(?-u:[^\t\n\r -~])`;
/** A name that both glob dialects read alike. */
const SIMPLE_NAME = /^(?:[\w.-]|\*(?!\*)|\[[\w.-]+\])+$/;

/** Where `--crlf` counts the same lines as the shared matcher. */
function isExact(pattern: Pattern): boolean {
  if (pattern.crosses_lines || pattern.sees_cr || pattern.source.includes('\\x00')) return false;
  if (pattern.text !== undefined) return true;
  const tree = treeOf(pattern);
  const looks = (name: RegExp): boolean => someNode(tree, (node) => node.kind === 'look' && name.test(node.look));
  const isOnlyLineEnd = someNode(
    tree,
    (node) => node.kind === 'chars' && node.ranges.every(([low, high]) => low === high && [0, 10, 13].includes(low)),
  );
  // An empty match at a word assertion can fall between a \r and its \n.
  return !isOnlyLineEnd && !looks(/^(?:Start|End)(?:LF)?$/) && !(matchesEmpty(tree) && looks(/^Word/));
}

/** Nothing if ripgrep can't rule out any file. */
export function matchingArguments({
  pattern,
  invert_match,
  search_binary,
  include_zero,
  scope: { encoding },
}: GrepQuery): Matching | undefined {
  if (!encoding && isExact(pattern)) {
    const args = ['--crlf', pattern.ignore_case ? '--ignore-case' : '--case-sensitive', `--regexp=${pattern.source}`];
    if (SEES_BAD_BYTES.test(pattern.source.replace(/\\[^\w<>]/g, ''))) args.push('--encoding=utf-8');
    if (invert_match) args.push('--invert-match');
    if (search_binary) args.push('--text');
    return { args, exact: true };
  }
  const prefilter = invert_match || include_zero ? undefined : prefilterOf(pattern);
  if (!prefilter || encoding?.startsWith('utf-16')) return undefined;
  const decoding = someNode(prefilter.node, (node) => holdsChar(node, 0xfffd)) ? ['--encoding=utf-8'] : [];
  const patterns = [printTree(prefilter.node, 'any'), ...(encoding ? [NOT_PLAIN_ASCII] : [])];
  return {
    args: ['--text', '--max-count=1', ...decoding, ...patterns.map((source) => `--regexp=${source}`)],
    exact: false,
  };
}

/** Includes go as a file type, since ripgrep lets `--glob` bring ignored files back. */
export function scopeArguments(scope: Scope): string[] {
  const globs = scope.globs.flatMap(compileGlob);
  const includes = globs.filter(({ excludes }) => !excludes).map(({ name }) => name ?? '');
  const names = [includes, scope.type_globs].find(
    (list) => list.length > 0 && list.every((name) => SIMPLE_NAME.test(name)),
  );
  const excluded = [...scope.globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)), ...scope.deny]
    .map((glob) => glob.replace(/^\*\*\/(.*?)(\/\*\*)?$/, (_, name, below) => (below ? `${name}/` : name)))
    .filter((glob) => SIMPLE_NAME.test(glob.replace(/\/$/, '')));
  return [
    // Hidden means a leading dot. By itself, ripgrep would also hide what has Windows' hidden attribute.
    '--hidden',
    scope.include_hidden ? '--glob=!.git' : '--glob=!.*',
    ...excluded.map((glob) => `--glob=!${glob}`),
    ...(names ? [...names.map((name) => `--type-add=wanted:${name}`), '--type=wanted'] : []),
    ...(scope.max_depth === undefined ? [] : [`--max-depth=${scope.max_depth}`]),
    ...(scope.max_file_size === undefined ? [] : [`--max-filesize=${scope.max_file_size}`]),
  ];
}
