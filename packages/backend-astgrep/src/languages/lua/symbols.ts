// The definitions, exports and calls of Lua, by the kinds of node in its grammar.
import { child, field, imports, unquoted, within } from '../../rules/rule-builders.js';
import type { LanguageRules, Part } from '../../rules/symbol-rules.js';
import type { Node } from '../../tree/node.js';

const REQUIRE = /^require\s*\(?\s*["']([^"']+)["']/;
const TEST_CALL = /^(?:describe|it|context|test)\s*\(\s*["']/;

const lastName = (name: Node): Node => field('field', 'method')(name) ?? name;
const ownerOf = (name: Node | null | undefined): string | undefined =>
  /^[\w.]+$/.exec(name?.field('table')?.text() ?? '')?.[0];
const targetsOf = (node: Node): Node[] => child('variable_list')(node)?.fieldChildren('name') ?? [];
const boundValue: Part = (node) => node.field('value') ?? child('expression_list')(node)?.field('value');
const isFunction = (node: Node): boolean => boundValue(node)?.is('function_definition') === true;
const requiredBy = (node: Node): string | undefined => REQUIRE.exec(boundValue(node)?.text() ?? '')?.[1];
/** What follows a function's parameters, which for an empty one is its `end`. */
const bodyOf: Part = (node) => node.field('parameters')?.next();
const boundBody: Part = (node) => bodyOf(boundValue(node) ?? node);

/** `T['adds up'] = function` is named by its string. */
function nameIn(name: Node): Node[] {
  const last = lastName(name);
  return last.is('string') || (last.is('identifier') && !name.is('bracket_index_expression')) ? [last] : [];
}

export const rules: LanguageRules = {
  symbols: {
    function_declaration: {
      kind: 'function',
      name: (node) => lastName(node.field('name') as Node),
      owner: (node) => ownerOf(node.field('name')),
      body: bodyOf,
    },
    assignment_statement: {
      where: {
        any: [
          { has: { kind: 'expression_list', has: { kind: 'function_definition' } } },
          within('chunk'),
          { inside: { kind: 'variable_declaration', ...within('chunk') } },
        ],
      },
      kind: (node) => (isFunction(node) ? 'function' : requiredBy(node) ? 'module' : 'variable'),
      name: (node) => requiredBy(node) ?? targetsOf(node).flatMap(nameIn),
      owner: (node) => ownerOf(targetsOf(node)[0]),
      body: boundBody,
      value: boundValue,
      isImport: (node) => requiredBy(node) !== undefined,
    },
    variable_list: {
      kind: 'variable',
      where: { inside: { kind: 'variable_declaration', ...within('chunk') } },
      name: (node) => node.fieldChildren('name'),
    },
    // A table's functions, unless the table is only an argument.
    field: {
      kind: 'method',
      where: {
        has: { field: 'value', kind: 'function_definition' },
        inside: { kind: 'table_constructor', not: within('arguments') },
      },
      body: boundBody,
    },
    function_call: {
      ...imports((node) => REQUIRE.exec(node.text())?.[1] ?? unquoted(node.field('arguments')?.namedChildren()[0])),
      where: { any: [{ regex: REQUIRE.source, ...within('chunk') }, { regex: TEST_CALL.source }] },
      kind: (node) => (REQUIRE.test(node.text()) ? 'module' : 'function'),
      isImport: (node) => REQUIRE.test(node.text()),
      body: (node) => bodyOf(child('function_definition')(node.field('arguments') ?? node) ?? node),
    },
  },
  exports: () => (symbol) => symbol.kind !== 'module' && !symbol.signature.startsWith('local '),
  wrapped: /^assignment_statement$|^variable_list$/,
  wrappers: ['variable_declaration'],
  comments: ['comment'],
  strings: ['string'],
  calls: [],
  argumentLists: ['arguments'],
};
