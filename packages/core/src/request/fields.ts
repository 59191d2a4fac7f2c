// Every request field, declared once. Types, validation, JSON Schema and command-line help all derive from this table.

export const ROLES = ['definition', 'call', 'import', 'extends', 'comment', 'string', 'reference'] as const;
export type Role = (typeof ROLES)[number];

export interface Field {
  /** A `list` is a string or a list of them. A `rule` is an object or YAML text. */
  readonly kind: 'string' | 'boolean' | 'integer' | 'list' | 'rule';
  readonly help: string;
  readonly default?: string | number | boolean;
  readonly values?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  /** Takes the place of `max` where there is no page to fill. */
  readonly maxInStream?: number;
  /** The most entries of a list. */
  readonly maxItems?: number;
  /** The most characters of a string. */
  readonly maxLength?: number;
  /** 0 means "not given". */
  readonly zeroIsAbsent?: true;
  readonly aliases?: readonly string[];
  /** Shown in the default tool schemas. The other fields are accepted all the same. */
  readonly advertised?: true;
}

export const MAX_PATTERN_LENGTH = 10_000;

const CONTEXT = { kind: 'integer', min: 0, max: 20, maxInStream: 1000 } as const;
/** Each glob is compiled, and tried on every path. */
const GLOBS = { kind: 'list', maxItems: 10_000 } as const;
/** A name or a git ref, which a message may repeat. */
const NAME = { kind: 'string', maxLength: 1000 } as const;
const SWITCH = { kind: 'boolean', default: false } as const;

export const FIELDS = {
  pattern: { kind: 'string', advertised: true, help: 'What to find' },
  query: { kind: 'string', advertised: true, aliases: ['pattern'], help: 'What to rank the files by' },
  path: { kind: 'list', advertised: true, help: 'Files or folders (default: the root)' },
  glob: {
    ...GLOBS,
    advertised: true,
    aliases: ['glob_pattern', 'include'],
    help: 'Globs such as *.ts; a leading ! excludes',
  },
  type: { kind: 'list', advertised: true, aliases: ['type_pattern'], help: 'File types such as ts, py, rust' },
  iglob: { ...GLOBS, help: 'Globs that match in any case' },
  type_not: { kind: 'list', help: 'File types to leave out' },
  type_add: { kind: 'list', help: 'Adds to a file type, as name:glob or name:include:type,type' },
  type_clear: { kind: 'list', help: 'File types whose built-in globs are dropped' },
  max_file_size: {
    kind: 'integer',
    min: 1,
    zeroIsAbsent: true,
    aliases: ['max_filesize'],
    help: 'Skip files of more bytes than this',
  },
  max_depth: { kind: 'integer', min: 0, help: 'Go at most this many levels below each path' },
  follow_symlinks: { ...SWITCH, aliases: ['follow'], help: 'Search linked files and folders too' },
  respect_ignore_files: { kind: 'boolean', default: true, help: 'Obey .gitignore, .ignore and .rgignore' },
  include_hidden: {
    kind: 'boolean',
    default: false,
    aliases: ['search_hidden'],
    help: 'Search names that start with a dot',
  },
  changed_since: { ...NAME, advertised: true, help: 'Only files that differ from this git ref' },
  include_tests: { kind: 'boolean', default: true, help: 'Search test files too' },
  encoding: { kind: 'string', help: 'Encoding of files with no byte-order mark, such as latin1 (default utf-8)' },

  max_results: {
    kind: 'integer',
    advertised: true,
    default: 100,
    min: 1,
    max: 1000,
    maxInStream: Infinity,
    zeroIsAbsent: true,
    aliases: ['limit', 'head_limit'],
    help: 'Results in a page',
  },
  offset: { kind: 'integer', advertised: true, default: 0, min: 0, help: 'Results to skip' },
  max_bytes: {
    kind: 'integer',
    default: 20_000,
    min: 1,
    max: 1_000_000,
    maxInStream: Infinity,
    zeroIsAbsent: true,
    help: "Budget for a page's paths and text",
  },
  // The ceiling is the longest delay that a timer can hold.
  timeout_ms: {
    kind: 'integer',
    default: 20_000,
    min: 1,
    max: 2_000_000_000,
    zeroIsAbsent: true,
    help: 'Deadline in milliseconds',
  },
  response_format: {
    kind: 'string',
    default: 'concise',
    values: ['concise', 'detailed', 'ripgrep'],
    help: 'What a tool call prints',
  },

  literal: { ...SWITCH, advertised: true, aliases: ['fixed_strings'], help: 'The pattern is plain text' },
  case_sensitive: {
    kind: 'boolean',
    advertised: true,
    help: 'Force case to matter or not (default: it matters if the pattern has a capital)',
  },
  word_boundaries: { ...SWITCH, advertised: true, help: 'Match whole words only' },
  line_regexp: { ...SWITCH, help: 'Match whole lines only' },
  max_count: { kind: 'integer', min: 0, help: 'Take at most this many matching lines of each file' },
  invert_match: { ...SWITCH, help: 'Select the lines that do not match' },
  multiline: { ...SWITCH, advertised: true, help: 'A match may cross lines, and . matches a newline' },
  only_matching: { ...SWITCH, help: 'Give the matched parts of each line' },
  search_binary: { ...SWITCH, help: 'Search files that hold a NUL too' },
  output_mode: {
    kind: 'string',
    advertised: true,
    default: 'content',
    values: ['content', 'files_with_matches', 'files_without_match', 'count', 'symbols'],
    help: 'What to list; symbols lists the definitions that enclose the matches',
  },
  context_lines: { ...CONTEXT, advertised: true, aliases: ['context'], help: 'Lines to show around each match' },
  before_lines: { ...CONTEXT, help: 'Lines to show before each match' },
  after_lines: { ...CONTEXT, help: 'Lines to show after each match' },
  line_number: { ...SWITCH, default: true, help: 'Print line numbers' },
  column: { ...SWITCH, help: "Print each line's first match column" },
  trim: { ...SWITCH, help: 'Trim the white space around each line' },
  exact_total: { kind: 'boolean', default: true, help: 'Count every match; false stops when the page is full' },
  explain: { kind: 'boolean', default: true, help: 'Say why a search found nothing' },
  symbols: { kind: 'boolean', help: 'Label each match with its enclosing symbol and its role' },
  definitions: {
    kind: 'boolean',
    help: 'Add the whole text of the definitions that match, if there are at most three',
  },
  role: {
    kind: 'list',
    advertised: true,
    values: [...ROLES, 'code'],
    help: 'Keep only these roles; code is all but comments and strings',
  },

  kind: { ...NAME, advertised: true, help: 'Syntax node kind, such as function_declaration' },
  rule: { kind: 'rule', advertised: true, help: 'ast-grep rule, as YAML or JSON' },
  lang: { ...NAME, advertised: true, help: 'Language, such as typescript' },
  selector: { ...NAME, help: 'The node kind within the pattern to match' },
  strictness: {
    kind: 'string',
    values: ['cst', 'smart', 'ast', 'relaxed', 'signature'],
    help: 'How closely code must follow the pattern',
  },
  rewrite: { kind: 'string', advertised: true, aliases: ['fix'], help: 'A replacement to preview; nothing is written' },

  view: {
    kind: 'string',
    advertised: true,
    default: 'digest',
    values: ['digest', 'names', 'full', 'source'],
    help: 'full adds signatures, source adds the code',
  },
  items: {
    kind: 'string',
    advertised: true,
    default: 'structure',
    values: ['structure', 'exports', 'imports', 'all', 'changed'],
    help: 'Which items to list; changed needs changed_since',
  },
  symbol_kind: { kind: 'list', advertised: true, aliases: ['type'], help: 'Kinds such as function, class, method' },
  match: { kind: 'string', advertised: true, help: 'Regex on symbol names, or Class.member' },
  at: { kind: 'list', advertised: true, help: 'Places such as a.ts:42 or a.ts:10-30, or a pasted stack trace' },
  symbol: { kind: 'list', advertised: true, help: 'Names such as total or Cart.total' },
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;
