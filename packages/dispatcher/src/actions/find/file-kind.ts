// What a file is for, as far as its path tells, and whether a query asks for files of that kind.
import { isTestFile } from '@grepkit/core';

/** Each kind's flag. A project's own code has none, and any other file may have several. */
export const KIND = { test: 1, example: 2, generated: 4, prose: 8, data: 16 };
type FileKind = keyof typeof KIND;
const KINDS = Object.keys(KIND) as FileKind[];

const extensions = (list: string): RegExp => new RegExp(`\\.(?:${list.replaceAll(' ', '|')})$`, 'i');

const CODE = extensions(
  '[cm]?[jt]sx? vue svelte astro py[ix]? ipynb go rs java kts? scala groovy clj[sc]? [ch] [ch](?:pp|xx) cc hh inl cu mm? s asm ' +
    'cs fsx? vb rb rake php swift dart exs? [eh]rl l?hs mli? elm lua zig nim d cr jl r p[lm] sh bash zsh fish ps1 vim el lisp ' +
    'scm rkt sql proto sol tf nix s?v vhdl? f90 ad[abs] pas tcl gleam',
);
const PROSE = extensions('mdx? markdown rst txt adoc asciidoc org tex pod rdoc ronn po [1-8]');
const PROSE_NAME =
  /(?:^|\/)(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|MAINTAINERS|CREDITS|CHANGE(?:S|LOG)|NEWS|TODO)[^/.]*$/;
const DOCS_FOLDER = /(?:^|\/)(?:docs|[Dd]ocumentation[\w-]*|website)\//;
/** Beyond the languages' customs: a package of tests, and what tests are fed. */
const TEST_SUPPORT = /^t\/|[-_]tests?\/|(?:^|\/)(?:tests[-_][^/]*|e2e|fixtures|__\w+s__|selftests)\/|\.(?:bats|snap)$/;
/** `com/example` is no example, but the package of many a Java project. */
const EXAMPLE_FOLDER =
  /(?:^|(?<!\b(?:com|org))[/._-])(?:examples?|samples?|demos?|bench(?:es|marks?)?|playground|sandbox|tutorials?)(?:[-_][^/]*)?\//i;
/** Other people's code is no more this project's own than a program's output is. */
const GENERATED =
  /(?:^|\/)(?:vendor|vendored|third[_-]?party|deps|node_modules|dist|generated)\/|[.-]min\.\w+$|\.pb\.\w+$|_pb2\.py$|[._]generated\.\w+$/i;

const TESTS: Record<FileKind, (path: string) => boolean> = {
  test: (path) => isTestFile(path) || TEST_SUPPORT.test(path),
  example: (path) => EXAMPLE_FOLDER.test(path) || (DOCS_FOLDER.test(path) && CODE.test(path)),
  generated: (path) => GENERATED.test(path),
  prose: (path) => PROSE.test(path) || PROSE_NAME.test(path) || (DOCS_FOLDER.test(path) && !CODE.test(path)),
  // A name with no extension is most often a script.
  data: (path) => !CODE.test(path) && /\.[^/]*$/.test(path) && !TESTS.prose(path),
};

const OPENING = '^(?:(?:where|which|what|find|show|me|is|are|there|the|an?|any|all|unit|integration|usage) )*';

/**
 * A word for a kind asks for it only where it is what the query is after: in "tests for retry", "which test covers
 * retry", "retry tests" and "where is retry tested", but not in "the test runner" or "how failed tests are retried".
 */
function asking(noun: string, anywhere?: string): RegExp {
  const first = String.raw`${OPENING}(?:${noun})(?:s\b|(?= (?:for|of|on|about|that|which|cover|show|using)))`;
  const last = String.raw`(?<=^(?!how )(?:\S+ ){1,3})(?:${noun})s?\W*$`;
  return new RegExp([first, last, ...(anywhere ? [`\\b(?:${anywhere})\\b`] : [])].join('|'), 'i');
}

const ASKED_BY: Record<FileKind, RegExp> = {
  test: asking('test case|test|spec', 'tested'),
  example: asking('example|sample|demo|benchmark'),
  generated: asking('generated (?:code|file)', `vendored|${OPENING}generated`),
  prose: asking('doc|documentation|guide|manual|tutorial|release note', `documented|${OPENING}(?:readme|changelog)`),
  data: asking('(?:ya?ml|json|toml|xml) file'),
};
/** A report names its tests in passing. */
const REPORT = /\n\s*\S|.{200}/;

/** "tests" says only which kind of file is wanted, where "readme" also says which file. */
const KIND_WORD = /\b(?:find|show|unit|usage|test(?:s|ed)?|cases?|specs?|examples?|docs?|document\w+|code|files?)\b/gi;

/** The flags of a file's kinds. */
export function kindsOf(path: string): number {
  return KINDS.reduce((flags, kind) => (TESTS[kind](path) ? flags | KIND[kind] : flags), 0);
}

/** The flags of the kinds that a query asks for, and the query without the words that do so. */
export function kindsAskedBy(query: string): { askedKinds: number; topic: string } {
  const asked = { askedKinds: 0, topic: query };
  if (REPORT.test(query)) return asked;
  for (const kind of KINDS.filter((one) => ASKED_BY[one].test(query))) {
    asked.askedKinds |= KIND[kind];
    asked.topic = asked.topic.replace(ASKED_BY[kind], (phrase) => phrase.replace(KIND_WORD, ''));
  }
  return asked;
}
