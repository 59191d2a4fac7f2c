// Python's assignments and imports. Each one declares its names anew, for the code that can run after it.
import type { Binder, BindingRules, Declared } from '../../bindings/binder.js';
import { NULL_TERM, Op, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { SyntaxNode } from '../../bindings/syntax-node.js';
import { lastName, typeOf } from './type-bindings.js';

const SEQUENCES = /^(?:pattern_list|tuple_pattern|list_pattern|tuple|list|expression_list)$/;
/** The names in `global` and `nonlocal` statements, each after the number of its scope. */
const outerNames = new WeakMap<Binder, Set<string>>();

/** The stretch of code in which an assignment that ends at `from` has surely run. */
function reachOf(node: SyntaxNode, from: number): Pick<Declared, 'from' | 'until' | 'loop'> {
  let [until, loop]: (number | undefined)[] = [];
  for (let at = node.parent; at && !/^(?:function|class)_definition$/.test(at.kind); at = at.parent) {
    const isLoop = at.kind === 'for_statement' || at.kind === 'while_statement';
    if (isLoop) loop = at.start;
    if (isLoop || (at.kind === 'block' && !/_definition$|^with_/.test(at.parent?.kind ?? ''))) until ??= at.end;
  }
  return { from, until, loop };
}

export function bindTarget(b: Binder, target: SyntaxNode | undefined, value: TermId, from: number, more = {}): void {
  if (!target) return;
  const whole = target.parent?.kind === 'assignment' ? target.parent : undefined;
  if (SEQUENCES.test(target.kind)) {
    const hasRest = target.children.some(({ kind }) => kind.includes('splat'));
    for (const [i, part] of target.children.entries()) bindTarget(b, part, hasRest ? 0 : b.part(value, i), from);
  } else if (/splat|^as_pattern_target$|^parenthesized/.test(target.kind)) bindTarget(b, target.first, value, from);
  else if (target.kind === 'attribute') {
    b.visit(target);
    const scope = /^(?:self|cls)$/.test(target.first?.text ?? '') ? b.type?.members : undefined;
    if (scope !== undefined) b.declare(target.last, { kind: 'field', value, scope, isAssigned: true, ...more }, whole);
  } else if (target.kind === 'identifier') {
    if (outerNames.get(b)?.has(`${b.scope} ${target.text}`)) return void b.assign(target.text, value);
    const kind = b.scopeAt(b.scope).kind === 'members' ? 'field' : 'variable';
    // Only the first assignment is the definition, so each is a use as well.
    b.use(target);
    b.declare(target, { kind, value, ...reachOf(target, from), ...more }, whole);
  }
}

function bindTypeVariable(b: Binder, name: SyntaxNode, call: SyntaxNode): void {
  const bound = call.last?.children.find(({ kind, first }) => kind === 'keyword_argument' && first?.text === 'bound');
  b.declare(name, { kind: 'typeParameter', parents: bound ? [typeOf(b, bound.last)] : [] }, name.parent);
}

/** Makes each prefix of a dotted name a use, and returns the module that the whole names. */
function moduleOf(b: Binder, node: SyntaxNode | undefined): TermId {
  if (!node) return UNKNOWN_TERM;
  const last = (node.child('dotted_name') ?? node).children.findLast(({ kind }) => kind === 'identifier');
  return b.skip(node, b.module(node.text.replace(/[\s\\]/g, ''), (last ?? node).start));
}

export const assignmentRules: BindingRules = {
  assignment(node, b) {
    const [left, type, right] = [node.field('left'), node.field('type'), node.field('right')];
    if (left && right?.kind === 'call' && lastName(right.first) === 'TypeVar') return bindTypeVariable(b, left, right);
    const isAlias = type ? lastName(type) === 'TypeAlias' : b.scope === 0 && right?.kind === 'subscript';
    if (isAlias && right && /^(?:\w+\.)?(?:[A-Z][a-z]|(?:list|dict|tuple|set)\[)|^["']/.test(right.text))
      return void b.declare(left, { kind: 'typeAlias', value: typeOf(b, right) }, node);
    const value = right ? b.visit(right) : NULL_TERM;
    const isTyped = type !== undefined && lastName(type) !== 'Final';
    bindTarget(b, left, isTyped ? typeOf(b, type) : value, node.end, isTyped ? { isTyped, isAssigned: false } : {});
    return value;
  },
  named_expression(node, b) {
    bindTarget(b, node.first, b.visit(node.last), node.end);
    return b.visit(node.last);
  },
  ...forKinds('for_statement for_in_clause', (node, b) => {
    const items = node.field('right');
    const more = node.kind === 'for_in_clause' ? { from: undefined } : {};
    const first = b.declarations.length;
    bindTarget(b, node.field('left'), b.derive(Op.iterated, b.visit(items)), items?.end ?? node.end);
    for (const declaration of b.declarations.slice(first)) Object.assign(declaration, more);
  }),
  as_pattern(node, b) {
    const given = b.visit(node.first);
    const entered = (name: string): TermId => b.derive(Op.call, b.member(given, name));
    const isAsync = node.parent?.parent?.parent?.text.startsWith('async');
    const value = node.parent?.kind === 'with_item' ? entered(isAsync ? '__aenter__' : '__enter__') : b.instance(given);
    bindTarget(b, node.last, value, node.end);
  },
  ...forKinds('global_statement nonlocal_statement', (node, b) => {
    const names = outerNames.get(b) ?? new Set();
    for (const name of node.children) names.add(`${b.scope} ${name.text}`);
    outerNames.set(b, names);
  }),

  import_statement(node, b) {
    for (const item of node.children) {
      const isAliased = item.kind === 'aliased_import';
      const name = isAliased ? item.last : item.first;
      const module = moduleOf(b, isAliased ? item.first : item);
      // `import a.b` binds the name `a`.
      const value = isAliased || item.children.length === 1 ? module : b.module(name?.text ?? '');
      b.declare(name, { kind: 'alias', value });
      b.skip(item);
    }
  },
  import_from_statement(node, b) {
    const module = moduleOf(b, node.first);
    for (const item of node.children.slice(1)) {
      if (item.kind === 'wildcard_import') b.importAll(module);
      const name = item.kind === 'aliased_import' ? item.first?.first : item.first;
      if (name) b.declare(item.last, { kind: 'alias', value: b.mark(b.member(module, name), 'import') });
      b.skip(item);
    }
  },
  future_import_statement: (node, b) => void node.children.map((child) => b.skip(child)),
};
