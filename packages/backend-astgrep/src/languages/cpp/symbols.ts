// The definitions, exports and calls of C++, by the kinds of node in its grammar.

import { accessFinder } from '../../rules/access.js';
import { anyKind, field, hasModifier, imports, textWithout } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolFacts, SymbolRule } from '../../rules/symbol-rules.js';
import { blank, closerOf, type Edit, withEdits } from '../../tree/code-text.js';
import type { Node } from '../../tree/node.js';
import { rules as c, declared, variable } from '../c/symbols.js';

/** The grammar knows neither a pointer to a member nor a template that is instantiated elsewhere. */
const GAPS = /(?<![\w:])(?:\w+::)+(?=\*)|(?<=->)\*|^[ \t]*extern template\b[^;{]*;/gm;

/** It also knows only some of the expressions that a type may be taken from. */
function withoutGaps(text: string): string {
  const edits = [...text.matchAll(/-> decltype\(|\b__decltype\(/g)].flatMap(({ 0: word, index }): Edit[] => {
    const [open, close] = [index + word.length - 1, closerOf(text, index + word.length - 1)];
    if (close === text.length || /[;"]|\/\/|\*\/|\\\n/.test(text.slice(open, close))) return [];
    return [
      [open, close + 1],
      [open - 1, open, 'T'],
    ];
  });
  return withEdits(text, edits).replace(GAPS, blank);
}

/** Splits `Outer::Inner::run` into its scopes and its last name. */
function unqualified(name: Node): { scopes: string[]; name: Node } {
  const inner = name.is('qualified_identifier') && name.field('name');
  if (!inner) return { scopes: [], name };
  const rest = unqualified(inner);
  return {
    ...rest,
    scopes: [
      name
        .field('scope')
        ?.text()
        .replace(/<[\s\S]*/, '') ?? '',
      ...rest.scopes,
    ],
  };
}

/** Lets one of C's rules read qualified names and conversion operators. */
function qualified(rule: SymbolRule): SymbolRule {
  const lastName = (name: Node): Node => unqualified(name).name;
  return {
    ...rule,
    name(node) {
      const found = rule.name?.(node);
      if (!found || typeof found === 'string') return found;
      const names = [found].flat().map(lastName);
      return names[0]?.is('operator_cast') ? names[0].text().replace(/\s*\([\s\S]*/, '') : names;
    },
    body: (node) =>
      node.namedChildren().find((part) => part.is('field_initializer_list')) ?? (rule.body ?? field('body'))(node),
    owner(node) {
      const declarator = node.field('declarator');
      return (declarator && unqualified(declared(declarator).name).scopes.filter(Boolean).join('.')) || undefined;
    },
  };
}

function cppExports(): (symbol: SymbolFacts) => boolean {
  const accessOf = accessFinder({ kind: 'access_specifier' });
  return (symbol) => {
    const { parent, node, name, kind } = symbol;
    if (kind === 'module') return node.is('namespace_definition') && name !== '(anonymous)';
    if (!parent || parent.kind === 'module') return !hasModifier(symbol, 'static');
    return (accessOf(symbol) ?? (parent.kind === 'class' ? 'private' : 'public')) === 'public';
  };
}

export const rules: LanguageRules = {
  ...c,
  symbols: {
    ...c.symbols,
    function_definition: qualified(c.symbols.function_definition as SymbolRule),
    declaration: qualified({
      ...variable,
      where: { all: [variable.where ?? {}], not: { inside: anyKind('friend_declaration', 'condition_clause') } },
    }),
    field_declaration: qualified({ ...(c.symbols.field_declaration as SymbolRule), value: field('default_value') }),
    class_specifier: { ...c.symbols.struct_specifier, kind: 'class' },
    namespace_definition: { kind: 'module', name: (node) => node.field('name') ?? '(anonymous)' },
    alias_declaration: { kind: 'struct', value: field('type') },
    concept_definition: { kind: 'interface', value: (node) => node.namedChildren().at(-1) },
    using_declaration: imports(textWithout(/^using\s+(?:namespace\s+)?|\s*;$/g)),
  },
  exports: cppExports,
  wrapped: /definition|declaration|specifier/,
  wrappers: ['template_declaration'],
  mask: (text, parse) => c.mask?.(withoutGaps(text), parse) ?? text,
  parents: { base_class_clause: {} },
  calls: ['call_expression', 'new_expression'],
  callees: ['field_expression', 'qualified_identifier', 'template_function', 'template_method', 'template_type'],
};
