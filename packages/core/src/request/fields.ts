// Every request field, declared once. Types, validation, JSON Schema and command-line help all derive from this table.

export const ACTIONS = ['grep', 'outline', 'structural', 'list'] as const;
export type Action = (typeof ACTIONS)[number];

export const ROLES = ['definition', 'call', 'import', 'comment', 'string', 'reference'] as const;
export type Role = (typeof ROLES)[number];

export interface Field {
  /** A `list` is a string or a list of them. A `rule` is an object or YAML text. */
  readonly kind: 'string' | 'boolean' | 'integer' | 'list' | 'rule';
  readonly actions: readonly Action[];
  readonly help: string;
  readonly default?: string | number | boolean;
  readonly values?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  /** 0 means "not given". */
  readonly zeroIsAbsent?: true;
  readonly aliases?: readonly string[];
  /** Shown in the default tool schemas. The other fields are accepted all the same. */
  readonly advertised?: true;
}

export const MAX_PATTERN_LENGTH = 10_000;

const GREP = ['grep'] as const;
const STRUCTURAL = ['structural'] as const;
const OUTLINE = ['outline'] as const;
const MATCHING = ['grep', 'structural'] as const;
const NOT_OUTLINE = ['grep', 'structural', 'list'] as const;
const CONTEXT = { kind: 'integer', actions: MATCHING, min: 0, max: 20 } as const;
const GREP_SWITCH = { kind: 'boolean', actions: GREP, default: false } as const;

export const FIELDS = {
  pattern: { kind: 'string', actions: MATCHING, advertised: true, help: 'What to find' },
  path: { kind: 'list', actions: ACTIONS, advertised: true, help: 'Files or folders (default: the root)' },
  glob: {
    kind: 'list',
    actions: ACTIONS,
    advertised: true,
    aliases: ['glob_pattern', 'include'],
    help: 'Globs such as *.ts; a leading ! excludes',
  },
  type: {
    kind: 'list',
    actions: NOT_OUTLINE,
    advertised: true,
    aliases: ['type_pattern'],
    help: 'File types such as ts, py, rust',
  },
  max_file_size: {
    kind: 'integer',
    actions: NOT_OUTLINE,
    min: 1,
    zeroIsAbsent: true,
    help: 'Skip files of more bytes than this',
  },
  respect_ignore_files: {
    kind: 'boolean',
    actions: ACTIONS,
    default: true,
    help: 'Obey .gitignore, .ignore and .rgignore',
  },
  include_hidden: {
    kind: 'boolean',
    actions: ACTIONS,
    default: false,
    aliases: ['search_hidden'],
    help: 'Search names that start with a dot',
  },
  changed_since: {
    kind: 'string',
    actions: ACTIONS,
    advertised: true,
    help: 'Only files that differ from this git ref',
  },

  max_results: {
    kind: 'integer',
    actions: NOT_OUTLINE,
    advertised: true,
    default: 100,
    min: 1,
    max: 1000,
    aliases: ['limit', 'head_limit'],
    help: 'Results in a page',
  },
  offset: { kind: 'integer', actions: ACTIONS, advertised: true, default: 0, min: 0, help: 'Results to skip' },
  max_bytes: {
    kind: 'integer',
    actions: ACTIONS,
    default: 20_000,
    min: 1,
    max: 1_000_000,
    zeroIsAbsent: true,
    help: "Budget for a page's paths and text",
  },
  // The ceiling is the longest delay that a timer can hold.
  timeout_ms: {
    kind: 'integer',
    actions: ACTIONS,
    default: 20_000,
    min: 1,
    max: 2_000_000_000,
    zeroIsAbsent: true,
    help: 'Deadline in milliseconds',
  },
  response_format: {
    kind: 'string',
    actions: ACTIONS,
    default: 'concise',
    values: ['concise', 'detailed', 'ripgrep'],
    help: 'What a tool call prints',
  },

  literal: { ...GREP_SWITCH, advertised: true, aliases: ['fixed_strings'], help: 'The pattern is plain text' },
  case_sensitive: {
    kind: 'boolean',
    actions: GREP,
    advertised: true,
    help: 'Force case to matter or not (default: it matters if the pattern has a capital)',
  },
  word_boundaries: { ...GREP_SWITCH, advertised: true, help: 'Match whole words only' },
  invert_match: { ...GREP_SWITCH, help: 'Select the lines that do not match' },
  multiline: { ...GREP_SWITCH, advertised: true, help: 'A match may cross lines, and . matches a newline' },
  only_matching: { ...GREP_SWITCH, help: 'Give the matched parts of each line' },
  search_binary: { ...GREP_SWITCH, help: 'Search files that hold a NUL too' },
  output_mode: {
    kind: 'string',
    actions: MATCHING,
    advertised: true,
    default: 'content',
    values: ['content', 'files_with_matches', 'files_without_match', 'count', 'symbols'],
    help: 'What to list; symbols lists the definitions that enclose the matches',
  },
  context_lines: { ...CONTEXT, advertised: true, aliases: ['context'], help: 'Lines to show around each match' },
  before_lines: { ...CONTEXT, help: 'Lines to show before each match' },
  after_lines: { ...CONTEXT, help: 'Lines to show after each match' },
  line_number: { ...GREP_SWITCH, default: true, help: 'Print line numbers' },
  column: { ...GREP_SWITCH, help: "Print each line's first match column" },
  trim: { ...GREP_SWITCH, help: 'Trim the white space around each line' },
  exact_total: {
    kind: 'boolean',
    actions: MATCHING,
    default: true,
    help: 'Count every match; false stops when the page is full',
  },
  explain: { kind: 'boolean', actions: MATCHING, default: true, help: 'Say why a search found nothing' },
  symbols: { kind: 'boolean', actions: MATCHING, help: 'Label each match with its enclosing symbol and its role' },
  role: {
    kind: 'list',
    actions: GREP,
    advertised: true,
    values: [...ROLES, 'code'],
    help: 'Keep only these roles; code is all but comments and strings',
  },

  kind: {
    kind: 'string',
    actions: STRUCTURAL,
    advertised: true,
    help: 'Syntax node kind, such as function_declaration',
  },
  rule: { kind: 'rule', actions: STRUCTURAL, advertised: true, help: 'ast-grep rule, as YAML or JSON' },
  lang: { kind: 'string', actions: ['structural', 'outline'], advertised: true, help: 'Language, such as typescript' },
  selector: { kind: 'string', actions: STRUCTURAL, help: 'The node kind within the pattern to match' },
  strictness: {
    kind: 'string',
    actions: STRUCTURAL,
    values: ['cst', 'smart', 'ast', 'relaxed', 'signature'],
    help: 'How closely code must follow the pattern',
  },

  view: {
    kind: 'string',
    actions: OUTLINE,
    advertised: true,
    default: 'digest',
    values: ['digest', 'names', 'full', 'source'],
    help: 'full adds signatures, source adds the code',
  },
  items: {
    kind: 'string',
    actions: OUTLINE,
    advertised: true,
    default: 'structure',
    values: ['structure', 'exports', 'imports', 'all'],
    help: 'Which items to list',
  },
  symbol_kind: {
    kind: 'list',
    actions: OUTLINE,
    advertised: true,
    aliases: ['type'],
    help: 'Kinds such as function, class, method',
  },
  match: { kind: 'string', actions: OUTLINE, advertised: true, help: 'Regex on symbol names, or Class.member' },
  at: { kind: 'list', actions: OUTLINE, advertised: true, help: 'path:line places; selects the symbol around each' },
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;

/** The fields that `action` uses, in declared order. */
export function fieldsOf(action: Action): [FieldName, Field][] {
  return (Object.entries(FIELDS) as [FieldName, Field][]).filter(([, field]) => field.actions.includes(action));
}
