// The languages that have a grammar, and the files that are written in them.
import { baseName, SearchError } from '@grepkit/core';

export interface Language {
  name: string;
  aliases: string[];
  /** Extensions with their dot, and whole file names. */
  files: string[];
  /** `napi` and `bundled` grammars come with the install. */
  grammar: 'napi' | 'bundled' | 'download';
  /** False where only structural search knows the language. */
  outline: boolean;
  /** Prose or data: nearly any pattern parses as it, so it is searched only when asked for. */
  data: boolean;
}

function define(name: string, grammar: Language['grammar'], files: string, aliases = '', more = {}): Language {
  const words = (list: string): string[] => list.split(' ').filter(Boolean);
  return { name, grammar, files: words(files), aliases: words(aliases), outline: true, data: false, ...more };
}

export const LANGUAGES: readonly Language[] = [
  define('typescript', 'napi', '.ts .mts .cts', 'ts'),
  define('tsx', 'napi', '.tsx'),
  define('javascript', 'napi', '.js .jsx .mjs .cjs', 'js jsx'),
  define('html', 'napi', '.html .htm .xhtml'),
  define('css', 'napi', '.css'),
  define('python', 'bundled', '.py .pyi .pyw .py3 .bzl', 'py'),
  define('go', 'bundled', '.go', 'golang'),
  define('rust', 'bundled', '.rs', 'rs'),
  define('java', 'bundled', '.java'),
  define('c', 'bundled', '.c .h'),
  define('cpp', 'download', '.cc .cpp .cxx .c++ .hh .hpp .hxx .ipp .tcc .cu .ino', 'c++ cc cxx'),
  define('csharp', 'download', '.cs', 'cs c#'),
  define('ruby', 'download', '.rb .rbw .rake .gemspec Rakefile Gemfile', 'rb'),
  define('php', 'download', '.php'),
  define('kotlin', 'download', '.kt .kts', 'kt'),
  define('swift', 'download', '.swift'),
  define('bash', 'download', '.sh .bash .bats .ksh .zsh .bashrc', 'sh shell'),
  define('markdown', 'download', '.md .markdown', 'md', { data: true }),
  define('dart', 'download', '.dart', '', { outline: false }),
  define('elixir', 'download', '.ex .exs', 'ex', { outline: false }),
  define('lua', 'download', '.lua', '', { outline: false }),
  define('scala', 'download', '.scala .sc .sbt', '', { outline: false }),
  define('json', 'download', '.json', '', { outline: false, data: true }),
  define('yaml', 'download', '.yml .yaml', 'yml', { outline: false, data: true }),
];

/** Source code with no grammar here. Such a file is reported, so that an answer without it doesn't look complete. */
export const FOREIGN_FILES: readonly string[] =
  '.astro .clj .erl .f90 .fs .groovy .hs .jl .m .ml .mm .nim .pl .pm .ps1 .r .sol .svelte .vb .vue .zig'.split(' ');

const BY_FILE = new Map(LANGUAGES.flatMap((language) => language.files.map((file) => [file, language] as const)));

export function extensionOf(path: string): string {
  const name = baseName(path);
  return name.slice(Math.max(0, name.lastIndexOf('.')));
}

export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return BY_FILE.get(extension) ?? BY_FILE.get(extension.toLowerCase());
}

function findLanguage(name: string): Language | undefined {
  const wanted = name.toLowerCase();
  return LANGUAGES.find((language) => language.name === wanted || language.aliases.includes(wanted));
}

export function languageNamed(name: string): Language {
  const language = findLanguage(name);
  if (language) return language;
  const known = LANGUAGES.map((each) => each.name).join(', ');
  throw new SearchError('UNSUPPORTED', `lang: there is no grammar for "${name}"`, `Use one of ${known}.`);
}

/** The languages that the `lang` field selects. TypeScript's two grammars go by one name. */
export function languagesFor(lang: string): Language[] {
  const language = languageNamed(lang);
  return language.name === 'typescript' ? [language, languageNamed('tsx')] : [language];
}

/** C and C++ share `.h`, so only a header's text tells which it is. */
export function looksLikeCpp(header: string): boolean {
  return /^[ \t]*(?:template\s*<|namespace(?: [\w:]+)?(?: \w+\(\w*\))?\s*\{|(?:public|protected):$|class(?: \w+){1,3}\s*(?:\{|: *(?:public|private)\b))/m.test(
    header,
  );
}
