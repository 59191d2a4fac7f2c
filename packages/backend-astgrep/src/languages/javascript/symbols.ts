// The definitions, exports and calls of JavaScript, by the kinds of node in its grammar.
import type { SymbolKind } from '@grepkit/core';
import { anyKind, each, field, hasModifier, imports, unquoted, within } from '../../rules/rule-builders.js';
import type { LanguageRules, Part, SymbolFacts, SymbolRule } from '../../rules/symbol-rules.js';
import { kindOf, type Node, type Rule } from '../../tree/node.js';

const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function'];
const TRANSPARENT = ['parenthesized_expression', 'as_expression', 'satisfies_expression', 'assignment_expression'];
const TEST_CALL =
  '^(?:describe|it|test|suite|context)(?:\\.(?:only|skip|todo|each|concurrent|serial|effect|[a-z]+If)(?-u:\\b)|$)';
const COMMONJS = /^(?:module\.)?exports\b/;
const EXPORTED_NAME = /^(?:module\.)?exports\.[^.]+$/;
const REQUIRE = /^require\(\s*['"`]([^'"`]+)['"`]\s*\)[\w.]*$/;

/** Directly in a file, or exported. */
export const TOP_LEVEL: Rule = {
  inside: anyKind('program', 'export_statement'),
};

/** A rule asks several times about the same node. */
let lastBound: { node: Node; value?: Node | null; kind: string } | undefined;

function boundOf(node: Node): { value?: Node | null; kind: string } {
  if (lastBound?.node === node) return lastBound;
  let value = field('value', 'right')(node);
  while (value && TRANSPARENT.includes(kindOf(value))) value = value.field('right') ?? value.namedChildren()[0];
  lastBound = { node, value, kind: value ? kindOf(value) : '' };
  return lastBound;
}

const boundValue: Part = (node) => boundOf(node).value;

/** What a name stands for when it is bound to a function or a class. */
function boundKind(node: Node): SymbolKind | undefined {
  const { kind } = boundOf(node);
  if (kind === 'class') return 'class';
  return FUNCTIONS.includes(kind) ? 'function' : undefined;
}

function requiredBy(node: Node): string | undefined {
  const { value, kind } = boundOf(node);
  return value && /^(?:call|member)_expression$/.test(kind) ? REQUIRE.exec(value.text())?.[1] : undefined;
}

function boundNames(node: Node): Node[] {
  const name = node.field('name');
  if (!name || kindOf(name) === 'identifier') return name ? [name] : [];
  const isBound: Rule = {
    kind: 'identifier',
    not: { inside: { ...anyKind('assignment_pattern', 'object_assignment_pattern'), field: 'right' } },
  };
  return name.findAll({ rule: { any: [isBound, { kind: 'shorthand_property_identifier_pattern' }] } });
}

const bound = {
  body: (node) => boundValue(node)?.field('body'),
  value: field('value', 'right'),
} satisfies Partial<SymbolRule>;

export const classField: SymbolRule = {
  ...bound,
  kind: (node) => boundKind(node) ?? 'field',
  name: field('name', 'property'),
};

export const method: SymbolRule = {
  kind: (node) => (node.field('name')?.text() === 'constructor' ? 'constructor' : 'method'),
};

/** A variable is a symbol if it holds a function or a class, or if its declaration is in `place`. */
export function variableIn(place: Rule): SymbolRule {
  return {
    ...bound,
    where: { any: [{ has: { field: 'value', ...anyKind(...FUNCTIONS, 'class') } }, { inside: place }] },
    kind: (node) =>
      boundKind(node) ??
      (requiredBy(node) ? 'module' : node.parent()?.child(0)?.text() === 'const' ? 'constant' : 'variable'),
    name: (node) => requiredBy(node) ?? boundNames(node),
    isImport: (node) => requiredBy(node) !== undefined,
  };
}

export const scriptSymbols: Record<string, SymbolRule> = {
  import_statement: imports((node) => unquoted(node.field('source') ?? node.find({ rule: { kind: 'string' } }))),
  export_statement: {
    when: /\bexport\s+(?:default|(?:type\s+)?[{*])/,
    ...bound,
    where: {
      any: ['source', 'value'].map((name) => ({ has: { field: name, not: { kind: 'identifier' } } })),
    },
    kind: (node) => (node.field('source') ? 'module' : (boundKind(node) ?? 'constant')),
    name: (node) => unquoted(node.field('source')) ?? 'default',
    isImport: (node) => node.field('source') !== null,
  },
  ...each(['function_declaration', 'generator_function_declaration'], { kind: 'function' }),
  function_expression: {
    kind: 'function',
    where: {
      ...within('arguments', 'return_statement', 'parenthesized_expression'),
      has: { field: 'name', kind: 'identifier' },
    },
  },
  // `export { try_ as try }` is where the name `try` comes from.
  export_specifier: {
    kind: (node) => (node.field('alias')?.text() === 'default' ? undefined : 'variable'),
    where: { has: { field: 'alias', ...anyKind('identifier', 'string') } },
    name: field('alias'),
  },
  class_declaration: { kind: 'class' },
  class: {
    kind: 'class',
    when: /(?:return|[(,])\s*class\s/,
    where: {
      ...within('arguments', 'return_statement', 'parenthesized_expression'),
      has: { field: 'name', regex: '.' },
    },
  },
  method_definition: method,
  variable_declarator: variableIn(TOP_LEVEL),
  // An object's functions. An arrow in an object that is only an argument is a mere callback.
  pair: {
    ...bound,
    where: {
      has: { field: 'value', ...anyKind(...FUNCTIONS) },
      any: [
        { inside: { kind: 'object', not: within('arguments', 'array') } },
        { not: { has: { field: 'value', kind: 'arrow_function' } } },
      ],
    },
    kind: 'method',
    name: field('key'),
  },
  assignment_expression: {
    when: /\bexports\b[\w$.]*\s*=|\.[\w$]+\s*=\s*(?:async\b|function\b|class\b|[(<]|[\w$]+\s*=>)/,
    ...bound,
    where: {
      all: [{ has: { field: 'left', kind: 'member_expression' } }],
      any: [
        { has: { field: 'left', regex: EXPORTED_NAME.source }, not: { regex: 'void 0$' } },
        { has: { field: 'right', ...anyKind(...FUNCTIONS, 'class', 'assignment_expression') } },
      ],
    },
    kind(node) {
      // `exports.load = load` exports a symbol that is defined elsewhere.
      if (node.field('right')?.text() === node.field('left')?.field('property')?.text()) return undefined;
      return boundKind(node) ?? (EXPORTED_NAME.test(node.field('left')?.text() ?? '') ? 'constant' : undefined);
    },
    name: (node) =>
      (node.field('left')?.text() === 'module.exports' && boundValue(node)?.field('name')) ||
      node.field('left')?.field('property'),
    owner(node) {
      const left = node.field('left');
      return COMMONJS.test(left?.text() ?? '') || !/^(?!this\.[^.]+$)[\w$.]+$/.test(left?.text() ?? '')
        ? undefined
        : left
            ?.field('object')
            ?.text()
            .replace(/\.prototype$/, '');
    },
  },
  call_expression: {
    when: /(?<![\w.]|\* +)(?:describe|it|test|suite|context)(?:\.\w+)*(?:\(\s*["'`]|\.each|If\()/,
    where: {
      has: { field: 'function', regex: TEST_CALL },
      all: [
        {
          has: {
            field: 'arguments',
            all: [{ has: { ...anyKind('string', 'template_string'), nthChild: 1 } }, { has: anyKind(...FUNCTIONS) }],
          },
        },
      ],
    },
    kind: 'function',
    name: (node) => unquoted(node.field('arguments')?.namedChildren()[0]),
    body: (node) => node.field('arguments')?.namedChildren().map(field('body')).find(Boolean),
  },
};

/** The names in `export { a }`, `export default a`, `module.exports = { a }` and `exports.b = a`. */
function listedExports(text: string): Set<string> {
  const lists =
    /^[ \t]*(?:export\s+(?:type\s+)?|module\.exports\s*=\s*)\{([^}]*)\}(?!\s*from\b)|^[ \t]*(?:export\s+default|export\s*=|(?:module\.)?exports(?:\.[\w$]+)?\s*=)\s*([\w$]+)\s*;?$/gm;
  const entries = [...text.matchAll(lists)].flatMap(
    ([, list, name]) => name ?? list?.replace(/\/\/.*/g, '').split(',') ?? [],
  );
  return new Set(entries.map((entry) => entry.trim().replace(/^type\s+|^[\w$]+\s*:\s*|\s+as\s.*/g, '')));
}

function scriptExports(text: string): (symbol: SymbolFacts) => boolean {
  const listed = listedExports(text);
  return (symbol) => {
    const { name, signature, parent, node } = symbol;
    if (parent?.kind === 'module') return parent.signature.includes('declare ') || /^export\b/.test(signature);
    if (parent) return !name.startsWith('#') && !hasModifier(symbol, 'private', 'protected');
    if (node.is('export_specifier') || /^export\b/.test(signature) || COMMONJS.test(signature) || listed.has(name))
      return true;
    if (kindOf(node) === 'assignment_expression') return listed.has(signature.split('.', 1)[0] ?? '');
    // One of several names in an `export const`, or a function in `module.exports = { ... }`.
    const statement = /declarator|pair|method/.test(kindOf(node)) ? node.parent()?.parent() : undefined;
    if (statement?.is('export_statement')) return true;
    return statement?.is('assignment_expression') === true && COMMONJS.test(statement.field('left')?.text() ?? '');
  };
}

export const rules: LanguageRules = {
  symbols: { ...scriptSymbols, field_definition: classField },
  exports: scriptExports,
  wrapped: /declarat|function_signature|module/,
  wrappers: ['export_statement', 'lexical_declaration', 'variable_declaration', 'ambient_declaration'],
  decorators: ['decorator'],
  comments: ['comment', 'html_comment'],
  strings: ['regex', 'string', 'template_string', 'jsx_text'],
  interpolations: ['template_substitution'],
  parents: { class_heritage: {}, extends_type_clause: {} },
  calls: ['call_expression', 'new_expression', 'jsx_opening_element', 'jsx_self_closing_element'],
  callees: ['member_expression', 'non_null_expression', 'await_expression'],
  locals: { variable_declarator: 'name' },
};
