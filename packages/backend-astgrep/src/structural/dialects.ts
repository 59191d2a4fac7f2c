// What it takes, in each language, for a pattern to match the code that it looks like.

/** A part that a pattern may leave out, written after the field `after` of a node that has no field `unless`. */
export interface OptionalPart {
  kinds: string[];
  after: string;
  unless: string;
  texts: string[];
}

export interface Dialect {
  /**
   * Code in which to try a fragment that doesn't parse alone, at `%`. The first that parses wins. What follows `%`
   * up to a `|` completes the fragment, and becomes part of the pattern.
   */
  contexts: string[];
  /** Kinds that a fragment is mistaken for at the top of a file. */
  misread?: string[];
  optional?: OptionalPart[];
  /** Definitions that match by the parts that the pattern gives, whatever modifiers and types the code adds. */
  functions?: string[];
}

const BODY = '% { $$$ }|';
const IN_CLASS = ['class W { % }', `class W { ${BODY} }`];
const IN_FUNCTION = ['void w() { %; }', 'void w() { % }', `void w() { ${BODY} }`, 'void w() { switch (w) { % } }'];
const IN_METHOD = [...IN_FUNCTION, 'void w() { w = %; }', 'void w() { try {} % }'].map((code) => `class W { ${code} }`);
const SCRIPT_FUNCTIONS = ['function_declaration', 'function_expression', 'arrow_function', 'method_definition'];

const JAVASCRIPT: Dialect = {
  contexts: [
    BODY,
    '%($$$) { $$$ }|',
    '({ % })',
    ...IN_CLASS,
    'try {} %',
    'switch (w) { % }',
    '<w % />',
    '% class W {}',
  ],
  misread: ['labeled_statement'],
};

const TYPESCRIPT: Dialect = {
  ...JAVASCRIPT,
  contexts: [...JAVASCRIPT.contexts, 'interface W { % }', 'type W = %'],
  optional: [
    { kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] },
    { kinds: ['new_expression'], after: 'constructor', unless: 'type_arguments', texts: ['<$$$>'] },
    { kinds: SCRIPT_FUNCTIONS, after: 'parameters', unless: 'return_type', texts: [': $_'] },
  ],
  functions: [...SCRIPT_FUNCTIONS, 'generator_function_declaration'],
};

const C: Dialect = {
  contexts: [...IN_FUNCTION.slice(0, 1), BODY, '%\n', ...IN_FUNCTION.slice(1)],
  misread: ['macro_type_specifier', 'declaration', 'type_identifier'],
  functions: ['function_definition'],
};

export const DIALECTS: Record<string, Dialect> = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  python: {
    contexts: [
      '%:\n  $$$|',
      '%\n  $$$|',
      '%($$$):\n  $$$|',
      '%\ndef w(): pass',
      'try: pass\n%',
      'try: pass\n%\n  $$$|',
      '{%}',
    ],
    optional: [
      { kinds: ['function_definition'], after: 'parameters', unless: 'return_type', texts: [' -> $_'] },
      { kinds: ['function_definition'], after: 'name', unless: 'type_parameters', texts: ['[$$$]'] },
    ],
  },
  go: {
    contexts: ['func w() { %\n}', '%\n', `func w() { ${BODY} }`, 'var w = W{ % }', 'func w() { switch { %\n} }'],
    misread: ['type_conversion_expression', 'labeled_statement'],
    optional: [
      {
        kinds: ['function_declaration', 'method_declaration', 'func_literal'],
        after: 'parameters',
        unless: 'result',
        texts: [' $_'],
      },
      {
        kinds: ['function_declaration'],
        after: 'name',
        unless: 'type_parameters',
        texts: ['[$_ $_]', '[$_ $_, $_ $_]', '[$_, $_ $_]'],
      },
      { kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['[$_]', '[$_, $_]'] },
    ],
  },
  rust: {
    contexts: [
      'fn w() { % }',
      BODY,
      '%($$$) { $$$ }|',
      'fn w() { %; }',
      'fn w() { match w { % } }',
      'struct W { % }',
      'type W = %;',
    ],
    optional: [{ kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['::<$$$>'] }],
    functions: ['function_item'],
  },
  java: {
    contexts: [...IN_METHOD.slice(0, 1), ...IN_CLASS, ...IN_METHOD.slice(1), '%;', '% class W {}'],
    optional: [
      { kinds: ['object_creation_expression'], after: 'type', unless: 'type_arguments', texts: ['<$$$>'] },
      { kinds: ['method_invocation'], after: '.', unless: 'type_arguments', texts: ['<$$$>'] },
    ],
    functions: ['method_declaration', 'constructor_declaration'],
  },
  c: C,
  cpp: {
    ...C,
    contexts: [...C.contexts, 'class W { % };', 'void w() { try {} % }'],
    optional: [{ kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] }],
  },
  csharp: {
    contexts: [...IN_CLASS, ...IN_METHOD, '%;'],
    misread: ['local_function_statement'],
    optional: [{ kinds: ['invocation_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] }],
    functions: ['method_declaration', 'constructor_declaration', 'local_function_statement'],
  },
  php: {
    contexts: ['<?php %;', '<?php %', `<?php ${BODY}`, ...IN_CLASS.map((code) => `<?php ${code}`), '<?php try {} %'],
    misread: ['text'],
    functions: ['function_definition', 'method_declaration'],
  },
  kotlin: { contexts: [...IN_CLASS], functions: ['function_declaration'] },
  swift: { contexts: [BODY, ...IN_CLASS], functions: ['function_declaration', 'init_declaration'] },
  ruby: { contexts: ['%\n$$$\nend|'] },
  css: { contexts: ['w { %; }', 'w { % }', BODY] },
  json: { contexts: ['{ % }'] },
};
