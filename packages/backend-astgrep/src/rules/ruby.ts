import { kindOf, type Node } from '../parsers/syntax-tree.js';
import { field, type LanguageRules, type Part, type SymbolFacts, unquoted } from './rule.js';

const REQUIRES = /^(?:require|require_relative|load)$/;
const ATTRIBUTES = /^attr_(?:reader|writer|accessor)$/;
const TESTS = /^(?:describe|context|it|test)$/;

const methodOf = (node: Node): string => node.field('method')?.text() ?? '';
const argumentsOf = (node: Node): Node[] => node.field('arguments')?.namedChildren() ?? [];

/** An empty definition has no body, only its `end`. */
const body: Part = (node) => node.field('body') ?? node.children().find((part) => part.text() === 'end');

const lastName: Part = (node) => node.field('name')?.field('name') ?? node.field('name');
const scopeOf = (node: Node): string | undefined => node.field('name')?.field('scope')?.text().replaceAll('::', '.');

/** `private` covers the methods after it, the one that it is called on, or those that it names. */
function isPublic({ node, name, parent }: SymbolFacts): boolean {
  if (node.is('call') && !ATTRIBUTES.test(methodOf(node))) return false;
  if (!parent || !/^(?:method|call)$/.test(kindOf(node))) return true;
  const above = node.parent();
  if (above?.is('argument_list')) return !/^(?:private|protected)\b/.test(above.parent()?.text() ?? '');
  const text = above?.text() ?? '';
  const { index, column } = node.range().start;
  const before = text.slice(0, index - (above?.range().start.index ?? 0));
  const section = before
    .match(new RegExp(`(?<=^|\\n {0,${column}})(?:public|private|protected)$`, 'gm'))
    ?.filter(Boolean)
    .at(-1);
  const named = text.match(/^\s*(?:private|protected) +:.*/gm)?.flatMap((line) => line.match(/(?<=:)[\w?!=]+/g) ?? []);
  return (section ?? 'public') === 'public' && !named?.includes(name);
}

export const ruby: LanguageRules = {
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
      where: { has: { field: 'method', regex: [REQUIRES, ATTRIBUTES, TESTS].map((names) => names.source).join('|') } },
      kind(node) {
        const method = methodOf(node);
        const receiver = node.field('receiver')?.text();
        if (TESTS.test(method))
          return node.field('block') && (receiver ?? 'RSpec') === 'RSpec' ? 'function' : undefined;
        if (receiver) return undefined;
        return ATTRIBUTES.test(method) ? 'property' : 'module';
      },
      name: (node) =>
        ATTRIBUTES.test(methodOf(node))
          ? argumentsOf(node).filter((name) => name.is('simple_symbol'))
          : unquoted(argumentsOf(node)[0]),
      body: field('block'),
      isImport: (node) => REQUIRES.test(methodOf(node)),
    },
  },
  exports: () => isPublic,
  hashComments: true,
  calls: ['call'],
};
