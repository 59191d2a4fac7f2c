import { classField, javascript, method, scriptSymbols, TOP_LEVEL, variableIn } from './javascript.js';
import {
  blank,
  child,
  each,
  field,
  type LanguageRules,
  type Part,
  type SymbolFacts,
  unquoted,
  within,
} from './rule.js';

/** The members of a named type, not those of a type written in a signature. */
const inNamedType = {
  where: {
    any: [
      within('interface_body', 'class_body'),
      { inside: { kind: 'object_type', ...within('type_alias_declaration', 'intersection_type') } },
    ],
  },
  under: (parent?: SymbolFacts) => /^(?:interface|class|struct)$/.test(parent?.kind ?? ''),
};

const objectType: Part = child('object_type');

/** `in` and `out` on a type parameter. */
const VARIANCE = /\b(?:in out|in|out) (?=[A-Z_]\w*(?:[,>\n]| =| extends))/g;
/** The indentation of a generic call signature that starts a line. */
const BEFORE_SIGNATURE = /\n +(?=<(?:[A-Z_\n]|const ))/g;

function withoutVariance(text: string): string {
  return text.replace(VARIANCE, (words, at: number) =>
    /[<,]\s*$/.test(text.slice(Math.max(0, at - 40), at)) ? blank(words) : words,
  );
}

/** The code before `at`, less the comments and space that end it. */
function codeBefore(text: string, at: number): string {
  const before = text.slice(0, at).trimEnd();
  const lineStart = before.lastIndexOf('\n') + 1;
  if (before.endsWith('*/') && before.includes('/*')) return codeBefore(text, before.lastIndexOf('/*'));
  return before.slice(lineStart).trimStart().startsWith('//') ? codeBefore(text, lineStart) : before;
}

/** In code with no semicolons, the grammar reads an overload's `<T>` as part of the line before, and loses the rest of the file. */
function withSeparatedSignatures(text: string): string {
  return text.replace(BEFORE_SIGNATURE, (space, at: number) =>
    /(?:[\w\])}"'`]|[^=]>)$/.test(codeBefore(text, at).slice(-2)) ? `${space.slice(0, -1)};` : space,
  );
}

export const tsx: LanguageRules = {
  ...javascript,
  mask: withoutVariance,
  symbols: {
    ...scriptSymbols,
    variable_declarator: variableIn({
      any: [
        TOP_LEVEL,
        within('ambient_declaration'),
        { inside: { kind: 'statement_block', ...within('internal_module', 'module', 'ambient_declaration') } },
      ],
    }),
    public_field_definition: classField,
    abstract_class_declaration: { kind: 'class' },
    abstract_method_signature: method,
    function_signature: { kind: 'function', isDeclaration: () => true },
    method_signature: { ...method, ...inNamedType, isDeclaration: () => true },
    property_signature: {
      kind: 'field',
      ...inNamedType,
      plain: [{ form: /^((?:readonly )?)([\w$]+)\??:[\s\S]*$/, kind: 'field' }],
    },
    interface_declaration: { kind: 'interface' },
    type_alias_declaration: { kind: 'struct', body: objectType, value: field('value') },
    enum_declaration: { kind: 'enum' },
    enum_assignment: { kind: 'enumMember', value: field('value') },
    property_identifier: {
      kind: 'enumMember',
      when: /\benum\s+[\w$]+\s*\{/,
      where: within('enum_body'),
      name: (node) => node,
    },
    ...each(['internal_module', 'module'], {
      kind: 'module',
      name: (node) =>
        /^["']/.test(node.field('name')?.text() ?? '') ? unquoted(node.field('name')) : node.field('name'),
    }),
    // `constructor(private cart: Cart)` defines a field.
    required_parameter: {
      kind: 'field',
      when: /\bconstructor\s*\(/,
      where: { any: [{ has: { kind: 'accessibility_modifier' } }, { regex: '^readonly ' }] },
      name: field('pattern'),
      value: field('value'),
    },
  },
};

export const typescript: LanguageRules = { ...tsx, mask: (text) => withSeparatedSignatures(withoutVariance(text)) };
