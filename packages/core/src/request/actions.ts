// The table of actions. The library's methods, `run`, the tools and the commands all come from it, so nothing else
// needs to know which actions there are. The dispatcher has a folder for each, which says how it is answered.
import { FIELDS, type Field, type FieldName } from './fields.js';

export interface ActionSpec {
  readonly fields: readonly FieldName[];
  /** The only fields that its tool lists, where the commonly advertised ones would rarely help. */
  readonly advertises?: readonly FieldName[];
  /** What its tool says of a field, where the field's own help would mislead. */
  readonly help?: Readonly<Partial<Record<FieldName, string>>>;
  /** A request must give at least one of `fields`. */
  readonly needs?: { readonly fields: readonly FieldName[]; readonly remedy: string };
  /** The shape of its result, and so how that is printed. */
  readonly layout: 'matches' | 'uses' | 'paths' | 'outline' | 'excerpts' | 'ranking';
  /** The default for `max_results` where the request has a `query`, and so gets a ranking. */
  readonly rankedResults?: number;
  /** It can give every result, with no page. */
  readonly streams: boolean;
  /** The field that a command's first argument fills. The other arguments are paths. */
  readonly operand?: FieldName;
  /** The field that all of a command's arguments fill, in place of `path`. */
  readonly argumentsFill?: FieldName;
  /** With one of these fields, every argument is a path. */
  readonly operandUnless?: readonly FieldName[];
  /** The flag that gives the operand in place of the first argument. If it `repeats`, any of its values may match. */
  readonly operandFlag?: { readonly usage: string; readonly help: string; readonly repeats?: true };
  /** Its command stands in for grep and ripgrep: it takes their flags, and filters a pipe. */
  readonly standsInForGrep?: true;
  /** One line, and some command lines, for `--help`. */
  readonly summary: string;
  readonly examples: readonly string[];
  /** What a model is told about the tool, and which questions it answers. Every word is paid for in every conversation. */
  readonly description: string;
  readonly questions: readonly string[];
}

const SCOPE = [
  'path',
  'glob',
  'iglob',
  'max_depth',
  'follow_symlinks',
  'respect_ignore_files',
  'include_hidden',
  'include_tests',
  'changed_since',
  'encoding',
] as const;
const PAGE = ['offset', 'max_bytes', 'timeout_ms', 'response_format'] as const;
const TYPES = ['type', 'type_not', 'type_add', 'type_clear'] as const;
const FILES = [...SCOPE, ...PAGE, ...TYPES, 'max_file_size', 'max_results'] as const;
const CONTEXT = ['context_lines', 'before_lines', 'after_lines'] as const;
const MATCHES = [...FILES, ...CONTEXT, 'pattern', 'output_mode', 'exact_total', 'explain', 'symbols'] as const;

export const ACTIONS = {
  grep: {
    fields: [
      ...MATCHES,
      'literal',
      'case_sensitive',
      'word_boundaries',
      'line_regexp',
      'max_count',
      'invert_match',
      'multiline',
      'only_matching',
      'search_binary',
      'line_number',
      'column',
      'trim',
      'role',
      'definitions',
    ],
    needs: { fields: ['pattern'], remedy: 'To list files, use the action list.' },
    layout: 'matches',
    streams: true,
    standsInForGrep: true,
    operand: 'pattern',
    operandFlag: {
      usage: '-e, --regexp <pattern>',
      help: 'A pattern, even one that starts with -; repeat it to match any of several',
      repeats: true,
    },
    summary: 'Print the lines that match a regex',
    examples: [
      "grep -t ts 'class \\w+Error' src",
      "grep -F -C2 'save(' -g '!*.test.*'",
      'grep price --role call --concise',
      'grep -v DEBUG < build.log',
    ],
    description:
      'Find lines by regex (ripgrep syntax), skipping ignored and hidden files. Prints each path, "@ kind name lines" for the enclosing definition, then "line role:text" for a match and "line-text" for context. A definition that matches comes whole.',
    questions: ['Which lines hold this text? grep.'],
  },
  find: {
    fields: [...FILES, 'query'],
    advertises: ['query', 'path', 'glob', 'offset'],
    needs: { fields: ['query'], remedy: 'Try query: "where are failed requests retried".' },
    layout: 'ranking',
    rankedResults: 10,
    streams: false,
    operand: 'query',
    summary: 'Print the files and places most worth reading for a question',
    examples: ["find 'where are failed requests retried'", "find 'parsing headers' src", 'find "$(cat report.txt)"'],
    description:
      'Rank files for a question in words, a rough name or a pasted report, with the best places and lines in each. Use it when you would have to guess a pattern; use grep for known text, or for every match.',
    questions: ["Where is X done, if I don't know its name? find."],
  },
  read: {
    fields: [...FILES, 'at', 'symbol'],
    advertises: ['at', 'symbol', 'path'],
    needs: { fields: ['at', 'symbol'], remedy: 'Try at: "src/cart.ts:10-30", or symbol: "Cart.total".' },
    layout: 'excerpts',
    streams: false,
    argumentsFill: 'at',
    summary: 'Print lines, definitions, or the functions in a stack trace',
    examples: ['read src/cart.ts:10-30 src/price.ts', 'read --symbol Cart.total', 'read < trace.txt'],
    description:
      'Read several files, ranges or definitions in one call. path:line or a stack trace gives the definition around each line, marked "here". path narrows symbol.',
    questions: ['What is the code of X, or of this stack trace? read.'],
  },
  references: {
    fields: [...FILES, ...CONTEXT, 'symbol', 'at', 'role', 'output_mode', 'explain', 'symbols'],
    advertises: ['symbol', 'at', 'role', 'output_mode', 'path', 'offset'],
    help: { at: 'Places such as a.ts:42, or a.ts' },
    needs: { fields: ['symbol', 'at'], remedy: 'Try symbol: "Cart.total", or at: "src/cart.ts" for its importers.' },
    layout: 'uses',
    streams: false,
    operand: 'symbol',
    operandUnless: ['symbol'],
    summary: 'Print the uses of a symbol, or the importers of a file',
    examples: [
      'references Cart.total --role call',
      'references total --at src/cart.ts:12',
      'references --at src/cart.ts',
    ],
    description:
      'Find the uses of symbols through imports, aliases and types, the certain ones first. at (path:line) picks the definition; a path alone gives its importers. role: call for callers, extends for implementers, none for a rename.',
    questions: ['Who calls, implements or imports X? references.'],
  },
  outline: {
    fields: [...SCOPE, ...PAGE, 'lang', 'view', 'items', 'symbol_kind', 'match', 'at'],
    layout: 'outline',
    streams: false,
    summary: 'Print what files define, or a map of a folder',
    examples: [
      'outline src',
      'outline --match Cart.total --view source',
      'outline --items changed --changed-since main',
    ],
    description:
      'List what files define, with line ranges; a folder gives a map. items "changed" reviews a branch: its diff by symbol, and uses of what it removed.',
    questions: ['What is in this file or folder? outline.'],
  },
  structural: {
    fields: [...MATCHES, 'kind', 'rule', 'lang', 'selector', 'strictness', 'rewrite'],
    needs: { fields: ['pattern', 'kind', 'rule'], remedy: 'Try pattern: "f($A)".' },
    layout: 'matches',
    streams: true,
    operand: 'pattern',
    operandUnless: ['kind', 'rule'],
    operandFlag: { usage: '-p, --pattern <pattern>', help: 'The pattern, when --kind or --rule is given too' },
    summary: 'Print the code that has a shape',
    examples: [
      "structural 'fetch($URL, $$$)' src",
      'structural --kind class_declaration --lang ts',
      "structural 'log($A)' --rewrite 'trace($A)' --diff",
    ],
    description:
      'Find code by shape (ast-grep). In pattern, $A is one node and $$$ any number: "fetch($URL, $$$)". rule adds conditions. Async functions with no await: pattern "async function $F($$$) { $$$ }", rule {"not":{"has":{"kind":"await_expression","stopBy":"end"}}}.',
    questions: ['Which code has this shape? structural.'],
  },
  list: {
    fields: [...FILES, 'query'],
    layout: 'paths',
    rankedResults: 20,
    streams: true,
    summary: 'Print the files that a search would read',
    examples: ['list -t rust', 'list --changed-since main', 'list --query sesbanner'],
    description:
      'List files by glob or type, in path order, skipping ignored and hidden ones. query, a rough file name, gives the best fits first.',
    questions: ['Which files are there? list.'],
  },
} as const satisfies Record<string, ActionSpec>;

export type Action = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];
/** The action of a request that names none. */
export const DEFAULT_ACTION: Action = 'grep';

/** An action's row, with every optional part in its type. */
export function specOf(action: Action): ActionSpec {
  return ACTIONS[action];
}

/** The fields that `action` uses, in the order of the field table. */
export function fieldsOf(action: Action): [FieldName, Field][] {
  return (Object.entries(FIELDS) as [FieldName, Field][]).filter(([name]) => specOf(action).fields.includes(name));
}
