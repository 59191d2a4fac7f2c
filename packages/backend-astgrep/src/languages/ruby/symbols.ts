// The definitions, exports and calls of Ruby, by the kinds of node in its grammar.

import { accessFinder } from '../../rules/access.js';
import { field, unquoted } from '../../rules/rule-builders.js';
import type { LanguageRules, Part, SymbolFacts } from '../../rules/symbol-rules.js';
import { kindOf, type Node } from '../../tree/node.js';

const REQUIRES = /^(?:require|require_relative|load)$/;
const ATTRIBUTES = /^attr_(?:reader|writer|accessor)$/;
const METHOD_MAKERS = /^(?:alias_method|define_method|define_singleton_method)$/;
const TESTS = /^(?:describe|context|it|test)$/;

const methodOf = (node: Node): string => node.field('method')?.text() ?? '';
const argumentsOf = (node: Node): Node[] => node.field('arguments')?.namedChildren() ?? [];

/** A name that is only known when the code runs is no symbol. */
const isLiteral = (name: Node): boolean =>
  /^(?:simple_symbol|string)$/.test(kindOf(name)) && !name.text().includes('#{');

function namesGivenBy(call: Node): Node[] | string | undefined {
  const [method, given] = [methodOf(call), argumentsOf(call)];
  if (ATTRIBUTES.test(method)) return given.filter(isLiteral);
  return METHOD_MAKERS.test(method) ? given.slice(0, 1).filter(isLiteral) : unquoted(given[0]);
}

/** An empty definition has no body, only its `end`. */
const body: Part = (node) => node.field('body') ?? node.children().find((part) => part.text() === 'end');

const lastName: Part = (node) => node.field('name')?.field('name') ?? node.field('name');
const scopeOf = (node: Node): string | undefined => node.field('name')?.field('scope')?.text().replaceAll('::', '.');

/** `private` covers the methods after it, the one that it is called on, or those that it names. */
function rubyExports(text: string): (symbol: SymbolFacts) => boolean {
  const accessOf = accessFinder({ kind: 'identifier', regex: '^(?:public|private|protected)$' });
  const lists = text.match(/^[ \t]*(?:private|protected) +:.*/gm) ?? [];
  const named = new Set(lists.flatMap((line) => line.match(/(?<=:)[\w?!=]+/g) ?? []));
  return (symbol) => {
    const { node, name, parent } = symbol;
    if (node.is('call') && ![ATTRIBUTES, METHOD_MAKERS].some((names) => names.test(methodOf(node)))) return false;
    if (!parent || !/^(?:method|call)$/.test(kindOf(node))) return true;
    const above = node.parent();
    if (above?.is('argument_list')) return !/^(?:private|protected)$/.test(methodOf(above.parent() ?? above));
    return (accessOf(symbol) ?? 'public') === 'public' && !named.has(name);
  };
}

export const rules: LanguageRules = {
  symbols: {
    module: { kind: 'module', name: lastName, owner: scopeOf, body },
    class: { kind: 'class', name: lastName, owner: scopeOf, body },
    method: { kind: (_node, parent) => (parent ? 'method' : 'function'), body },
    singleton_method: { kind: 'method', body },
    alias: { kind: 'method' },
    assignment: {
      kind: 'constant',
      where: { has: { field: 'left', kind: 'constant' } },
      name: field('left'),
      value: field('right'),
    },
    call: {
      where: {
        has: {
          field: 'method',
          regex: [REQUIRES, ATTRIBUTES, METHOD_MAKERS, TESTS].map((names) => names.source).join('|'),
        },
      },
      kind(node) {
        const method = methodOf(node);
        const receiver = node.field('receiver')?.text();
        if (TESTS.test(method))
          return node.field('block') && (receiver ?? 'RSpec') === 'RSpec' ? 'function' : undefined;
        if (METHOD_MAKERS.test(method)) return 'method';
        if (receiver) return undefined;
        return ATTRIBUTES.test(method) ? 'property' : 'module';
      },
      name: namesGivenBy,
      body: field('block'),
      isImport: (node) => REQUIRES.test(methodOf(node)),
    },
  },
  exports: rubyExports,
  hashComments: true,
  comments: ['comment'],
  strings: ['bare_string', 'chained_string', 'heredoc_body', 'regex', 'string', 'string_array'],
  interpolations: ['interpolation'],
  parents: { superclass: {} },
  calls: ['call'],
};
