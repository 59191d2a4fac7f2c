// JavaScript's imports and exports, in ES modules and in CommonJS. Exports are aliases in a scope of their own.
import type { Binder, BindingRules } from '../../bindings/binder.js';
import {
  DEFAULT_EXPORT,
  type Declaration,
  NOWHERE,
  Op,
  type TermId,
  UNKNOWN_TERM,
  WHOLE_EXPORT,
} from '../../bindings/binding-model.js';
import type { SyntaxNode } from '../../bindings/syntax-node.js';

export function exportScope(b: Binder): number {
  b.summary.exports ||= b.scopes.push({ parent: NOWHERE, kind: 'module' }) - 1;
  return b.summary.exports;
}

export function moduleNamedBy(b: Binder, source: SyntaxNode | undefined): TermId {
  const isPlain = source?.kind === 'string' || (source?.kind === 'template_string' && source.children.length <= 1);
  return source && isPlain ? b.skip(source, b.module(source.text.slice(1, -1), source.start + 1)) : UNKNOWN_TERM;
}

/** Whether a term is a module that was required, or a member of one. */
export function isImported(b: Binder, id: TermId): boolean {
  const { op, subject } = b.termAt(id);
  return op === Op.module || ((op === Op.member || op === Op.awaited) && isImported(b, subject));
}

/** Declares an import. Unless the imported name is written too, the new name is the use that stands for it. */
export function importAs(b: Binder, name: SyntaxNode | undefined, value: TermId): void {
  const { op, at } = b.termAt(b.mark(value, 'import'));
  if (op !== Op.member || at === NOWHERE) b.mark(b.use(name), 'import');
  b.declare(name, { kind: 'alias', value });
}

export function exportAs(b: Binder, name: SyntaxNode | string | undefined, value: TermId): void {
  b.declare(name, { kind: 'alias', value, scope: exportScope(b) });
}

/** `module.exports = value`. */
export function exportWhole(b: Binder, node: SyntaxNode | undefined): void {
  const first = b.declarations.length;
  const value = b.visit(node);
  for (const entry of node?.kind === 'object' ? b.declarations.slice(first) : []) {
    const { op } = b.termAt(entry.value ?? UNKNOWN_TERM);
    const isRenaming = entry.kind === 'property' && (op === Op.name || op === Op.member || op === Op.module);
    if (!isRenaming || entry.scope !== b.declarations[first]?.members) continue;
    entry.kind = 'alias';
  }
  exportAs(b, WHOLE_EXPORT, value);
  b.importAll(value, exportScope(b));
}

/** The old name and the new one in `a as b`. */
function namesIn(specifier: SyntaxNode): (SyntaxNode | undefined)[] {
  const name = specifier.field('name');
  return [name, specifier.field('alias') ?? name];
}

function exportDeclarations(node: SyntaxNode, b: Binder, declaration: SyntaxNode): void {
  const [scope, first] = [b.scope, b.declarations.length];
  b.visit(declaration);
  if (scope !== 0) return;
  const isDefault = /\bdefault\s+$/.test(node.textBefore(declaration));
  const isOwn = (one: Declaration): boolean => one.scope === scope && one.name !== '';
  for (const one of b.declarations.slice(first).filter(isOwn))
    exportAs(b, isDefault ? DEFAULT_EXPORT : one.name, b.termOf(one));
}

export const moduleRules: BindingRules = {
  program(node, b) {
    exportScope(b);
    b.visitAll(node.children);
    const isModule = node.children.some(({ kind }) => kind === 'import_statement' || kind === 'export_statement');
    b.summary.hasGlobals ||= !isModule && !/\brequire\(|\bexports\b/.test(b.text);
  },

  import_statement(node, b) {
    const required = node.child('import_require_clause');
    const source = moduleNamedBy(b, (required ?? node).field('source'));
    if (required) importAs(b, required.first, source);
    for (const clause of node.child('import_clause')?.children ?? []) {
      if (clause.kind === 'identifier') importAs(b, clause, b.member(source, DEFAULT_EXPORT));
      else if (clause.kind === 'namespace_import') importAs(b, clause.first, source);
      else for (const [first, last] of clause.children.map(namesIn)) importAs(b, last, b.member(source, first));
    }
  },

  import_alias: (node, b) => importAs(b, node.first, b.visit(node.last)),

  export_statement(node, b) {
    const declaration = node.field('declaration');
    if (declaration) return exportDeclarations(node, b, declaration);
    const from = node.field('source');
    const source = moduleNamedBy(b, from);
    const [clause, namespace, value] = [
      node.child('export_clause'),
      node.child('namespace_export'),
      node.field('value'),
    ];
    for (const [first, last] of clause?.children.map(namesIn) ?? []) {
      const exported = b.mark(from ? b.member(source, first) : b.use(first), 'import');
      if (b.scope === 0) exportAs(b, last, exported);
      else if (first !== last) b.declare(last, { kind: 'alias', value: exported });
    }
    if (clause) return;
    if (namespace) exportAs(b, namespace.first ?? DEFAULT_EXPORT, source);
    else if (from) b.importAll(source, exportScope(b));
    else if (value) exportAs(b, DEFAULT_EXPORT, b.visit(value));
    else if (/=\s*$/.test(node.textBefore(node.first))) exportWhole(b, node.first);
  },
};
