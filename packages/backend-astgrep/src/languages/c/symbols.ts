// The definitions, exports and calls of C, by the kinds of node in its grammar.
import type { SymbolKind } from '@grepkit/core';
import { anyKind, each, field, hasModifier, imports, unquoted } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolFacts, SymbolRule } from '../../rules/symbol-rules.js';
import { blank } from '../../tree/code-text.js';
import { withoutConditionals } from '../../tree/conditionals.js';
import { kindOf, type Node } from '../../tree/node.js';
import { directivesInLists, withoutMacros } from './macros.js';

/** Attribute macros of GCC code and of Linux. With no preprocessor, the grammar takes them for the name being defined. */
const ATTRIBUTES = new RegExp(
  `\\b(?:${[
    /__(?:net_|mem|dev)?(?:init|exit)(?:data|const)?(?:_or_module)?\b(?! ?\()/,
    /__(?:user|iomem|rcu|percpu|force|bitwise|read_mostly|ro_after_init|packed|randomize_layout|_*cacheline_\w+)\b/,
    /__(?:maybe_unused|always_unused|always_inline|weak|cold|pure|used|ref|sched|visible|noreturn|must_check)\b/,
    /__(?:aligned|printf|section|acquires|releases|must_hold|nonnull) ?\((?:[^()\n]|\([^()\n]*\))*\)/,
    /(?:asmlinkage|noinline|noinline_for_stack|notrace|noinstr|__attribute_const__|__THROW|__wur)\b(?!\))/,
  ]
    .map((form) => form.source)
    .join('|')})`,
  'g',
);
const DIRECTIVE = /#\s*\w+\s+$|defined ?\(?$/;

function withoutAttributes(text: string): string {
  return text.replace(ATTRIBUTES, (word, at: number) =>
    DIRECTIVE.test(text.slice(Math.max(0, at - 16), at)) ? word : blank(word),
  );
}

const PROTOTYPE = /^((?:\w+[\s*]+)+)(?![A-Z_]+\(|operator)(\w+)\((?!\*)[^(){}="]*\);$/;
const MACRO_NAME = /^[A-Z][A-Z\d_]+$/;

export interface Declared {
  name: Node;
  isFunction: boolean;
}

/** Follows a declarator such as `*(*table[4])(void)` down to its name. */
export function declared(declarator: Node): Declared {
  let name = declarator;
  let isFunction = false;
  for (let kind = kindOf(name); kind.endsWith('_declarator'); kind = kindOf(name)) {
    const inner =
      name.field('declarator') ?? name.namedChildren().find((part) => /identifier|declarator|name/.test(kindOf(part)));
    if (!inner) break;
    if (kind !== 'parenthesized_declarator' && kind !== 'attributed_declarator')
      isFunction = kind === 'function_declarator';
    name = inner;
  }
  return { name, isFunction: isFunction || name.is('operator_cast') };
}

function declaredNames(node: Node): Node[] {
  return node
    .fieldChildren('declarator')
    .flatMap((declarator) => (declarator.isNamed() ? declared(declarator).name : []));
}

function declaresFunction(node: Node): boolean {
  const declarator = node.field('declarator');
  return declarator !== null && declared(declarator).isFunction;
}

function functionName(node: Node): Node | string | undefined {
  const declarator = node.field('declarator');
  if (!declarator) return undefined;
  // After an unknown macro, `int MACRO run(void)` parses as a `run` named `(void)`.
  if (declarator.is('parenthesized_declarator') && !declared(declarator).isFunction) {
    const type = node.field('type') ?? undefined;
    return MACRO_NAME.test(type?.text() ?? '') ? declared(declarator).name : type;
  }
  const { name, isFunction } = declared(declarator);
  if (!isFunction) return undefined;
  // `TEST(Cart, Adds) { ... }` is told from the other tests only by its arguments.
  return !node.field('type') && MACRO_NAME.test(name.text()) && declarator.text().includes(',')
    ? declarator.text()
    : name;
}

const isInFunction = (parent?: SymbolFacts): boolean => /^(?:function|method|constructor)$/.test(parent?.kind ?? '');

/** Without a body, `struct inode` is a mere use. */
function aggregate(kind: SymbolKind): SymbolRule {
  return {
    kind,
    where: { has: { field: 'body', ...anyKind('field_declaration_list', 'enumerator_list') } },
  };
}

export const variable: SymbolRule = {
  where: { not: { inside: anyKind('compound_statement', 'for_statement', 'case_statement') } },
  under: (parent) => !isInFunction(parent),
  plain: [{ form: PROTOTYPE, kind: 'function', isDeclaration: true }],
  kind(node) {
    if (declaresFunction(node)) return 'function';
    // In `int WINAPI start(void) { ... }`, the grammar makes up a `;` after the macro.
    const isCutShort = node.children().at(-1)?.text() === '' && node.next()?.is('function_definition');
    return isCutShort ? undefined : 'variable';
  },
  name: declaredNames,
  body: (node) => node.field('type')?.field('body'),
  value: (node) => node.field('declarator')?.field('value'),
  isDeclaration: (node) => declaresFunction(node) || node.child(0)?.text() === 'extern',
};

export const rules: LanguageRules = {
  symbols: {
    preproc_include: imports((node) => unquoted(node.field('path'))),
    preproc_def: {
      kind: 'constant',
      plain: [{ form: /^(#\s*define\s+)(\w+)(?:\s+\S.{0,70})?\s*$/, kind: 'constant' }],
      value: field('value'),
    },
    preproc_function_def: {
      kind: 'function',
      plain: [{ form: /^(#\s*define\s+)(\w+)\([^()]*\)/, kind: 'function' }],
      body: field('value'),
    },
    function_definition: {
      // An indented one is a loop macro, as in `list_for_each(item, list) { ... }`.
      kind: (node, parent) => (isInFunction(parent) && node.range().start.column > 0 ? undefined : 'function'),
      name: functionName,
    },
    // A function that a macro defines, as in `SYSCALL_DEFINE1(close, int, fd) { ... }`.
    compound_statement: {
      when: /^[A-Z]\w+\([^;{}]*\)\n\{/m,
      where: { inside: { kind: 'translation_unit' } },
      kind: (node, parent) => (!parent && /^[A-Z]\w+\(/.test(node.prev()?.text() ?? '') ? 'function' : undefined),
      name: (node) => node.prev()?.child(0)?.field('arguments')?.namedChildren()[0],
      from: (node) => node.prev(),
      body: (node) => node,
    },
    declaration: variable,
    ...each(['struct_specifier', 'union_specifier'], aggregate('struct')),
    enum_specifier: aggregate('enum'),
    enumerator: {
      kind: 'enumMember',
      plain: [{ form: /^()(\w+)(?:\s*=.{0,70})?$/, kind: 'enumMember' }],
      value: field('value'),
    },
    field_declaration: {
      ...variable,
      where: undefined,
      plain: [
        { form: /^((?:\w+[\s*]+)+)(\w+)(?:\[[^\]]*\]|\s*:\s*\d+)*\s*;$/, kind: 'field' },
        { form: /^((?:\w+[\s*]+)+\(\*)(\w+)\)\s*\([^{}]*\);$/, kind: 'field' },
      ],
      kind: (node) => (declaresFunction(node) ? 'method' : 'field'),
    },
    type_definition: {
      kind: (node) => (node.field('type')?.is('enum_specifier') ? 'enum' : 'struct'),
      name: declaredNames,
      body: variable.body,
    },
  },
  exports: () => (symbol) =>
    symbol.parent !== undefined || (symbol.kind !== 'module' && !hasModifier(symbol, 'static')),
  mask: (text) => withoutMacros(withoutAttributes(withoutConditionals(text))),
  setAside: directivesInLists,
  functionHead: 'void w()',
  comments: ['comment'],
  strings: ['char_literal', 'concatenated_string', 'raw_string_literal', 'string_literal', 'system_lib_string'],
  calls: ['call_expression'],
  callees: ['field_expression'],
  locals: { init_declarator: 'declarator', declaration: 'declarator' },
  unparsed: ['preproc_arg', 'macro_type_specifier', 'function_declarator'],
};
