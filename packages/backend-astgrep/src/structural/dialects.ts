// What it takes, in each language, for a pattern to match the code that it looks like.

/** A part that a pattern may leave out of a node with no field `unless`. */
export interface OptionalPart {
  kinds: string[];
  /** The field or token that it follows. Default: the first child. */
  after?: string;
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
  /** A pattern of this shape is valid code, and also means what it does in this context. */
  lookalikes?: [shape: RegExp, context: string][];
  /** The grammar reads a function's `{ $$$ }` as a variable's initializer, so the body is matched by itself. */
  bodyApart?: true;
  optional?: OptionalPart[];
  /** Definitions that match by the parts that the pattern gives, whatever modifiers and types the code adds. */
  functions?: string[];
}

const BODY = '% { $$$ }|';
const IN_FUNCTION = ['void w() { %; }', 'void w() { % }', `void w() { ${BODY} }`, 'void w() { switch (w) { % } }'];
const inClass = (code: string): string => `class W { ${code} }`;
const IN_CLASS = ['%', BODY].map(inClass);
/** An expression first, then a member, then a statement. */
const IN_CLASS_OR_METHOD = ['void w() { try {} % }', 'void w() { w = %; }', '%', BODY, ...IN_FUNCTION].map(inClass);
/** A variable's declaration is also a field's. */
const FIELD: [RegExp, string] = [/^[^(={]+\s[^(={]+(?:=.*)?;$/s, inClass('%')];
const SCRIPT_FUNCTIONS = ['function_declaration', 'function_expression', 'arrow_function', 'method_definition'];

const JAVASCRIPT: Dialect = {
  contexts: ['try {} %', 'switch (w) { % }', BODY, '%($$$) { $$$ }|', '({ % })', ...IN_CLASS, '% class W {}'],
  misread: ['labeled_statement', 'function_signature'],
  lookalikes: [
    [/^[\w-]+=[{"'$]/, '<w % />'],
    [/^export\b.*\bfunction\b.*\)$/s, BODY],
    [/^else\b/, 'if (w) {} %'],
  ],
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
      'if w: pass\n%',
    ],
    lookalikes: [[/^[\w$]+=(?!=)/, 'w(%)']],
    optional: [
      { kinds: ['function_definition'], after: 'parameters', unless: 'return_type', texts: [' -> $_'] },
      { kinds: ['function_definition'], after: 'name', unless: 'type_parameters', texts: ['[$$$]'] },
    ],
  },
  go: {
    contexts: ['func w() { %\n}', '%\n', `func w() { ${BODY} }`, 'var w = W{ % }\n', 'func w() { switch { %\n} }'],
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
    contexts: [...IN_CLASS_OR_METHOD, '%;', '% class W {}'],
    lookalikes: [FIELD],
    optional: [
      { kinds: ['object_creation_expression'], after: 'type', unless: 'type_arguments', texts: ['<$$$>'] },
      { kinds: ['method_invocation'], after: '.', unless: 'type_arguments', texts: ['<$$$>'] },
    ],
    functions: ['method_declaration', 'constructor_declaration'],
  },
  c: C,
  cpp: {
    ...C,
    bodyApart: true,
    contexts: [...C.contexts, 'class W { % };', 'void w() { try {} % }'],
    optional: [{ kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] }],
  },
  csharp: {
    contexts: [...IN_CLASS_OR_METHOD, '%;'],
    lookalikes: [FIELD],
    misread: ['local_function_statement'],
    optional: [{ kinds: ['invocation_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] }],
    functions: ['method_declaration', 'constructor_declaration', 'local_function_statement'],
  },
  php: {
    contexts: ['<?php %;', '<?php %', `<?php ${BODY}`, ...IN_CLASS.map((code) => `<?php ${code}`), '<?php try {} %'],
    misread: ['text'],
    functions: ['function_definition', 'method_declaration'],
  },
  kotlin: {
    contexts: IN_CLASS,
    optional: [{ kinds: ['call_expression'], unless: 'type_arguments', texts: ['<$_>', '<$_, $_>'] }],
    functions: ['function_declaration'],
  },
  swift: { contexts: [BODY, ...IN_CLASS], functions: ['function_declaration', 'init_declaration'] },
  ruby: { contexts: ['%\n$$$\nend|'] },
  css: { contexts: ['w { % }', 'w { %; }', BODY] },
  json: { contexts: ['{ % }'] },
};
