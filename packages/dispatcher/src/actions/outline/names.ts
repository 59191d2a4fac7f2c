// The `match` field: which symbols it names, and which files could hold them.
import { escapeRegex, type Hint, plainName, SearchError } from '@grepkit/core';
import { lineMatcher, prefilterOf, preparePattern, printTree } from '@grepkit/pattern';

export interface NameFilter {
  /** `parent` is the qualified name of the symbol's container. */
  test(name: string, parent?: string): boolean;
  /** A regex that the text of any file with such a symbol matches. */
  mentions?: string;
  hints: Hint[];
  /** The answer if nothing is found. */
  ifEmpty?: SearchError;
}

const SEPARATOR = /\\?\.|::|#/;
const MEMBER = /^\^?((?:\w+(?:\\?\.|::|#))+~?\w+)\$?$/;
/** With type arguments or a sigil, which a caller may leave out. */
const DECORATED = /^[$#]|>$/;
const WORD = /^(\^?)(\w+)(\$?)$/;

/** Go's stack traces write a method as `pkg.(*Server).Serve`, which means `Server.Serve`. */
export function withPlainReceiver(name: string): string {
  return name.replace(/^(?:[\w./]+\.)?\(\*(\w+)\)\./, '$1.');
}

export function nameFilter(written: string): NameFilter {
  const match = withPlainReceiver(written);
  const { pattern, hints, unparsed } = preparePattern(match);
  if (pattern.dialect !== 'rust') {
    throw new SearchError('INVALID_PATTERN', 'match takes no look-around or back-reference.', 'Use a plain regex.');
  }
  const matcher = lineMatcher(pattern);
  const matches = (name: string): boolean => {
    let found = false;
    matcher.eachLine(name, false, () => {
      found = true;
    });
    return found;
  };
  const matchesName = (name: string): boolean =>
    matches(name) || (DECORATED.test(name) && matches(plainName(name).replace(/^[$#]/, '')));
  const flags = pattern.ignore_case ? '(?i)' : '';
  const common = { hints, ifEmpty: unparsed };

  const parts = MEMBER.exec(match)?.[1]?.split(SEPARATOR);
  if (parts) {
    const fold = (text: string): string => (pattern.ignore_case ? text.toLowerCase() : text);
    const member = parts.pop() as string;
    const container = `.${parts.join('.')}`;
    const isMember = (name: string, parent = ''): boolean =>
      fold(name) === member && fold(`.${parent.replaceAll('::', '.')}`).endsWith(container);
    return {
      ...common,
      test: (name, parent) => isMember(name, parent) || matchesName(name),
      mentions: flags + escapeRegex(member),
    };
  }
  if (/\\\.|::/.test(match)) {
    const separator = match.includes('::') ? '::' : '.';
    const test: NameFilter['test'] = (name, parent) =>
      matchesName(name) || (parent !== undefined && matches(`${parent}.${name}`.replaceAll('.', separator)));
    return { ...common, test };
  }
  const [, start, word, end] = WORD.exec(match) ?? [];
  if (word) return { ...common, test: matchesName, mentions: `${flags}${start && '\\b'}${word}${end && '\\b'}` };
  // A name's white space may differ in the file, where it can span lines.
  const prefilter = /\s|\\s/.test(match) ? undefined : prefilterOf(pattern);
  return { ...common, test: matchesName, mentions: (prefilter && printTree(prefilter.node, 'any')) || undefined };
}
