// Walks a file's tree with its language's rules, and collects its scopes, declarations and uses.
//
// Whatever a rule leaves unvisited is visited after it. So syntax that no rule knows may lose a type, but never a use.

import type { Node } from '../tree/node.js';
import { follows, lineStartsOf } from '../tree/places.js';
import {
  type BindingParts,
  type BindingScope,
  type Declaration,
  type FileSummary,
  NOWHERE,
  NULL_TERM,
  Op,
  Space,
  type TermId,
  UNKNOWN_TERM,
} from './binding-model.js';
import type { MaybeNode, SyntaxNode } from './syntax-node.js';
import { TermTable } from './term-table.js';

/** Says what a node declares and uses, and returns what it comes to, if that can be told. */
// biome-ignore lint/suspicious/noConfusingVoidType: A rule for a statement has nothing to return.
export type BindingRule = (node: SyntaxNode, binder: Binder) => TermId | void;
/** By kind of node. */
export type BindingRules = Record<string, BindingRule>;
export type Declared = Pick<Declaration, 'kind'> & Partial<Declaration>;

const OPENS_ARGUMENTS = /\s*\(/y;

export class Binder extends TermTable {
  readonly summary: FileSummary = { exports: 0, extensions: [], renames: [] };
  readonly declarations: Declaration[] = [];
  readonly scopes: BindingScope[] = [{ parent: NOWHERE, kind: 'module' }];
  scope = 0;
  /** What `this` or `self` is here, and the type whose body this is. */
  self: TermId = UNKNOWN_TERM;
  type: Declaration | undefined;
  /** What the function that is being read has returned so far. */
  returned: TermId[] = [];
  readonly #byName = new Map<string, Declaration>();
  readonly #assignments: [name: string, scope: number, value: TermId][] = [];

  constructor(
    readonly text: string,
    private readonly rules: BindingRules,
    /** Parses a piece of the file that the grammar left unread, in the file's language. */
    readonly parse: (piece: string) => Node,
  ) {
    super();
  }

  visit(node: MaybeNode): TermId {
    if (!node) return UNKNOWN_TERM;
    if (node.term !== undefined) return node.term;
    const wasDoubtful = this.isDoubtful;
    this.isDoubtful ||= node.kind === 'ERROR';
    const term = this.rules[node.kind]?.(node, this) ?? UNKNOWN_TERM;
    node.term = term;
    if (node.kind !== 'identifier') this.visitAll(node.children);
    if (node.parent?.kind === 'ERROR') this.#noteCall(node, term);
    this.isDoubtful = wasDoubtful;
    return term;
  }

  visitAll(nodes: SyntaxNode[] = []): TermId[] {
    return nodes.map((node) => this.visit(node));
  }

  /** Takes a node as read. */
  skip(node: MaybeNode, term: TermId = UNKNOWN_TERM): TermId {
    if (node) node.term = term;
    return term;
  }

  /** A use of a bare name. */
  use(node: MaybeNode, space: number = Space.any): TermId {
    if (!node) return UNKNOWN_TERM;
    return node.term ?? this.skip(node, this.add(Op.name, this.scope, [], node.text, node.start, space));
  }

  /** A use of a member. A name given as text is not written in the file. */
  member(subject: TermId, name: MaybeNode | string, space: number = Space.any): TermId {
    if (typeof name === 'string') return this.add(Op.member, subject, [], name, NOWHERE, space);
    if (!name) return UNKNOWN_TERM;
    return name.term ?? this.skip(name, this.add(Op.member, subject, [], name.text, name.start, space));
  }

  call(callee: TermId, argumentNodes: SyntaxNode[] = []): TermId {
    argumentNodes.forEach((node, position) => {
      node.expected = () => this.derive(Op.parameter, callee, [], String(position));
    });
    const list = this.visitAll(argumentNodes);
    return this.derive(Op.call, this.mark(callee, 'call', list), list);
  }

  /** The type of a parameter that has none written, in a function that is passed or assigned to something. */
  expectedParameter(callback: SyntaxNode, position: number): TermId {
    return this.derive(Op.parameter, callback.expected?.() ?? UNKNOWN_TERM, [], String(position));
  }

  /** `whole` is all of the declaration, where that is more than its name. */
  declare(name: MaybeNode | string, given: Declared, whole?: SyntaxNode): Declaration {
    const node = typeof name === 'string' ? undefined : name;
    const extent = whole ?? node;
    const declaration: Declaration = {
      id: this.declarations.length,
      name: node?.text ?? (name as string | undefined) ?? '',
      scope: this.scope,
      space: Space.any,
      at: (node ?? whole)?.start ?? NOWHERE,
      start: extent?.start ?? NOWHERE,
      end: extent?.end ?? NOWHERE,
      ...given,
    };
    if (node) node.term ??= UNKNOWN_TERM;
    const key = `${declaration.scope} ${declaration.name}`;
    if (!this.#byName.has(key)) this.#byName.set(key, declaration);
    this.declarations.push(declaration);
    return declaration;
  }

  /** The first declaration so far of a name in a scope. */
  declared(name: string, scope: number = this.scope): Declaration | undefined {
    return this.#byName.get(`${scope} ${name}`);
  }

  termOf({ id }: Declaration): TermId {
    return this.add(Op.declared, id);
  }

  /** Notes one more value that a variable may hold. Its declaration may come later. */
  assign(name: string, value: TermId): void {
    this.#assignments.push([name, this.scope, value]);
  }

  importAll(source: TermId, scope: number = this.scope): void {
    const importing = this.scopeAt(scope);
    importing.wildcards = [...(importing.wildcards ?? []), source];
  }

  scopeAt(id: number): BindingScope {
    return this.scopes[id] as BindingScope;
  }

  newScope(scope: Omit<BindingScope, 'parent'>): number {
    const id = this.scopes.push({ parent: this.scope, ...scope }) - 1;
    if (scope.extends !== undefined) this.summary.extensions.push(id);
    return id;
  }

  /** Does `work` in a scope, and then visits there what is left of `node`. Changes to `self` and `type` end with it. */
  within(scope: number, node: MaybeNode, work?: () => void): void {
    const outer = [this.scope, this.self, this.type] as const;
    this.scope = scope;
    work?.();
    this.visitAll(node?.children);
    this.skip(node);
    [this.scope, this.self, this.type] = outer;
  }

  inBlock(node: MaybeNode, work?: () => void): void {
    this.within(this.newScope({ kind: 'block' }), node, work);
  }

  /** Unless `work` sets the function's return type, that is whatever it returns. */
  inFunction(declaration: Declaration, node: SyntaxNode, work: () => void): TermId {
    const outer = this.returned;
    this.returned = [];
    this.within(this.newScope({ kind: 'function' }), node, work);
    declaration.returns ??= this.returned.length > 0 ? this.either(this.returned) : UNKNOWN_TERM;
    this.returned = outer;
    return this.termOf(declaration);
  }

  /** Reads the body of a type, and returns an instance of it. */
  inType(declaration: Declaration, body: MaybeNode, work?: () => void): TermId {
    const instance = this.instance(this.termOf(declaration));
    declaration.members = this.newScope({ kind: 'members', owner: declaration.id });
    this.within(declaration.members, body, () => {
      this.type = declaration;
      this.self = this.add(Op.self, instance);
      work?.();
    });
    return instance;
  }

  /** An instance of a type with no name that has the members of all of `parents`. */
  allOf(parents: TermId[]): TermId {
    return this.instance(this.termOf(this.declare('', { kind: 'interface', parents })));
  }

  finish(): BindingParts {
    for (const [name, from, value] of this.#assignments) {
      let scope = from;
      while (scope !== NOWHERE && (this.scopeAt(scope).kind === 'members' || !this.declared(name, scope)))
        scope = this.scopeAt(scope).parent;
      const variable = this.declared(name, scope);
      if (variable && !variable.isTyped && (variable.kind === 'variable' || variable.kind === 'parameter'))
        variable.value = this.either([variable.value ?? NULL_TERM, value]);
    }
    const { summary, terms, declarations, scopes } = this;
    summary.renames = declarations.flatMap(({ id, kind, name, value = UNKNOWN_TERM }) => {
      const source = this.termAt(value);
      const sourceName = source.op === Op.declared ? declarations[source.subject]?.name : source.name;
      return kind === 'alias' && (source.op === Op.module || sourceName !== name) ? id : [];
    });
    return { summary, terms, declarations, scopes, lineStarts: lineStartsOf(this.text) };
  }

  /** Among tokens that the grammar could not place, a name before a bracket is taken for a call. */
  #noteCall(node: SyntaxNode, term: TermId): void {
    if (follows(OPENS_ARGUMENTS, this.text, node.end)) this.mark(term, 'call');
  }
}
