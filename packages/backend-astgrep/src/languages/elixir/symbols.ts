// The definitions, exports and calls of Elixir. Its grammar has one kind of node for them all: a definition is a call.
import type { SymbolKind } from '@grepkit/core';
import { child } from '../../rules/rule-builders.js';
import type { LanguageRules, Part } from '../../rules/symbol-rules.js';
import { kindOf, type Node } from '../../tree/node.js';

const IMPORTS = ['alias', 'import', 'require', 'use'];
const TESTS = ['describe', 'test', 'property'];
const FUNCTIONS = ['def', 'defmacro', 'defguard', 'defn'].flatMap((word) => [word, `${word}p`]);
const kinds = (words: string[], kind: SymbolKind): [string, SymbolKind][] => words.map((word) => [word, kind]);

/** By the name that is called. */
const DEFINERS = new Map<string, SymbolKind>([
  ...kinds([...IMPORTS, 'defmodule'], 'module'),
  ...kinds([...FUNCTIONS, ...TESTS, 'defdelegate'], 'function'),
  ...kinds(['defstruct', 'defexception'], 'field'),
  ['defprotocol', 'interface'],
  ['defimpl', 'object'],
]);
/** By the name after the `@`. Any other attribute with a value is a constant, unless it only describes something. */
const ATTRIBUTES = new Map([
  ...kinds(['type', 'typep', 'opaque'], 'struct'),
  ...kinds(['callback', 'macrocallback'], 'function'),
]);
const DESCRIBES =
  '^@(?:\\w*doc|\\w*tag|spec|impl|behaviour|derive|deprecated|dialyzer|compile|enforce_keys|external_resource|optional_callbacks|(?:before|after)_\\w+|on_\\w+)\\s';

const targetOf = (call: Node | null | undefined): string => call?.field('target')?.text() ?? '';
const argumentsOf = (call: Node | null | undefined): Node[] =>
  (call && child('arguments')(call)?.namedChildren()) ?? [];

/** The name in a head such as `size(list) when is_list(list)`, `t :: map` or `left + right`. */
function nameInHead(head: Node | null | undefined): Node | null | undefined {
  if (!head?.is('binary_operator')) return head?.field('operator') ?? head?.field('target') ?? head;
  const operator = head.field('operator');
  return /^(?:when|::)$/.test(operator?.text() ?? '') ? nameInHead(head.field('left')) : operator;
}

function fieldsIn(list: Node): Node[] {
  if (list.is('pair')) return [list.field('key') as Node];
  return list.is('atom')
    ? [list]
    : /^(?:list|keywords)$/.test(kindOf(list))
      ? list.namedChildren().flatMap(fieldsIn)
      : [];
}

function namesGivenBy(call: Node): Node | Node[] | null | undefined {
  const [first] = argumentsOf(call);
  const target = targetOf(call);
  if (!first || DEFINERS.get(target) === 'field') return first && fieldsIn(first);
  if (TESTS.includes(target)) return first.is('string') ? first : undefined;
  const name = DEFINERS.get(target) === 'function' ? nameInHead(first) : first;
  // The name in `def unquote(name)()` is only known when the code is compiled.
  return name?.text().startsWith('unquote') ? undefined : name;
}

const body: Part = (call) =>
  child('do_block')(call) ?? argumentsOf(call).find((last) => last.is('keywords') && last.text().startsWith('do:'));

export const rules: LanguageRules = {
  symbols: {
    call: {
      where: { has: { field: 'target', regex: `^(?:${[...DEFINERS.keys()].join('|')})$` } },
      kind: (call) => (TESTS.includes(targetOf(call)) && !body(call) ? undefined : DEFINERS.get(targetOf(call))),
      name: namesGivenBy,
      body,
      isImport: (call) => IMPORTS.includes(targetOf(call)),
    },
    unary_operator: {
      where: { regex: '^@\\w+[ (]', not: { regex: DESCRIBES }, inside: { kind: 'do_block' } },
      under: (parent) => parent?.kind !== 'function' && parent?.kind !== 'method',
      kind: (node) => ATTRIBUTES.get(targetOf(node.field('operand'))) ?? 'constant',
      name(node) {
        const call = node.field('operand');
        return ATTRIBUTES.has(targetOf(call)) ? nameInHead(argumentsOf(call)[0]) : call?.field('target');
      },
      value: (node) =>
        ATTRIBUTES.get(targetOf(node.field('operand'))) ? undefined : argumentsOf(node.field('operand'))[0],
    },
  },
  exports: () => (symbol) => symbol.kind !== 'constant' && /^(?:def(?!\w*p\b)|@(?!typep))/.test(symbol.signature),
  hashComments: true,
  comments: ['comment'],
  strings: ['string', 'charlist', 'sigil'],
  interpolations: ['interpolation'],
  calls: [],
  // `map.key` is a call to the grammar too, but it has no arguments.
  argumentLists: ['arguments'],
  bareCalls: { binary_operator: { field: 'right', after: '|>' } },
};
