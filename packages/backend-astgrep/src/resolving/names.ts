// Looks a name up: through the scopes around it, or in a module or a value, and through the imports on the way.
import {
  DEFAULT_EXPORT,
  type Declaration,
  NOWHERE,
  NULL_TERM,
  Op,
  type Term,
  type TermId,
  WHOLE_EXPORT,
} from '../bindings/binding-model.js';
import { type BoundFile, declared, library, type Meaning, type Module, type Resolver, UNKNOWN } from './meanings.js';
import { type MemberQuestion, membersOf } from './members.js';

/** What declarations mean, once aliases are followed. */
function followAliases(r: Resolver, meanings: Meaning[], space: number): Meaning[] {
  return meanings.flatMap((one) => {
    if (one.is !== 'declared' || one.declaration.kind !== 'alias') return one;
    const targets = r.meaningsOf(one.file, one.declaration.value ?? 0);
    return targets.filter((target) => target.is !== 'declared' || target.declaration.space & space);
  });
}

function meaningsOfAll(r: Resolver, file: BoundFile, declarations: Declaration[], space: number): Meaning[] {
  // A name that is set to null where an import fails still means what is imported.
  const real = declarations.length > 1 ? declarations.filter(({ value }) => value !== NULL_TERM) : declarations;
  const sites = (real.length > 0 ? real : declarations).map((one) => declared(file, one));
  return followAliases(r, sites, space);
}

/** The declarations of one scope that may be in effect at `at`. */
function inEffect(declarations: Declaration[], at: number): Declaration[] {
  const last = declarations.findLast(({ from, until = Infinity }) => from !== undefined && from <= at && at <= until);
  const since = last?.from ?? NOWHERE;
  return declarations.filter(({ from, loop = Infinity }) => {
    if (from === undefined) return !last;
    return from >= since && (from <= at || (loop <= at && loop >= since));
  });
}

/** An import does not see itself, as in `use json::json`, or `from . import net` in a package's own file. */
function isOwnImport(file: BoundFile, { kind, value }: Declaration, use: TermId): boolean {
  for (let id = kind === 'alias' ? value : undefined; id !== undefined; ) {
    if (id === use) return true;
    const { op, subject } = file.bindings.term(id);
    id = op === Op.member ? subject : undefined;
  }
  return false;
}

interface Question extends MemberQuestion {
  /** The term that asks, in `from`. */
  use: TermId;
}

function declaredIn(file: BoundFile, scope: number, { name, space, from, use }: Question): Declaration[] {
  return file.bindings
    .declaredIn(scope, name)
    .filter((one) => one.space & space && !(file === from && isOwnImport(file, one, use)));
}

function exportedBy(r: Resolver, files: BoundFile[], question: Question): Meaning[] {
  return files.flatMap((file) => {
    const all = declaredIn(file, file.bindings.summary.exports, question);
    return meaningsOfAll(
      r,
      file,
      all.filter(({ isPrivate }) => !isPrivate),
      question.space,
    );
  });
}

function filesOf(r: Resolver, module: Module, { from, name }: Question): BoundFile[] {
  return r.tree.files(from.ecosystem.filesOf?.(r.tree, module, name) ?? module.paths);
}

/** Searches the modules and types whose members are all imported, and those that they import so in turn. */
function throughWildcards(r: Resolver, starts: [BoundFile, TermId][], question: Question): Meaning[] {
  const found: Meaning[] = [];
  let fallback: Meaning | undefined;
  const seen = new Set<string>();
  const open = [...starts];
  const enter = (file: BoundFile, scope: number): void => {
    if (seen.size === seen.add(`${scope} ${file.path}`).size) return;
    for (const wildcard of file.bindings.scope(scope).wildcards ?? []) open.push([file, wildcard]);
  };
  for (const [file, wildcard] of open) {
    for (const source of r.valuesOf(file, wildcard)) {
      if (source.is === 'unknown') fallback = UNKNOWN;
      else if (source.is === 'library') fallback ??= library('name', question.name);
      else if (source.is === 'module') {
        const files = filesOf(r, source, question);
        const own = exportedBy(r, files, question);
        found.push(...own);
        // In a language that has no re-exports, a file's wildcards are for itself alone.
        if (own.length === 0 && !file.ecosystem.keepsImports)
          for (const one of files) enter(one, one.bindings.summary.exports);
      } else if (source.is === 'declared' && source.declaration.kind === 'module') {
        const scope = source.declaration.members ?? 0;
        const own = meaningsOfAll(r, source.file, declaredIn(source.file, scope, question), question.space);
        found.push(...own);
        if (own.length === 0) enter(source.file, scope);
      } else found.push(...lookUpMember(r, source, question).filter(({ is }) => is === 'declared' || is === 'module'));
    }
  }
  return found.length > 0 || !fallback ? found : [fallback];
}

function wildcardsOf(file: BoundFile, scope: number): [BoundFile, TermId][] {
  return (file.bindings.scope(scope).wildcards ?? []).map((wildcard) => [file, wildcard]);
}

function memberOfModule(r: Resolver, module: Module, question: Question): Meaning[] {
  const { name, space, from } = question;
  const files = filesOf(r, module, question);
  const own = exportedBy(r, files, question);
  if (own.length > 0) return own;
  if (name === DEFAULT_EXPORT && from.ecosystem.mergesSpaces) {
    // The default import of a CommonJS module is the whole of it.
    const whole = exportedBy(r, files, { ...question, name: WHOLE_EXPORT });
    return whole.length > 0 ? whole : [module];
  }
  const submodule = from.ecosystem.submodule?.(r.tree, module, name, space);
  if (submodule) return [submodule];
  const starts = files.flatMap((file) => wildcardsOf(file, file.bindings.summary.exports));
  const found = from.ecosystem.keepsImports ? [] : throughWildcards(r, starts, question);
  return found.length > 0 ? found : [UNKNOWN];
}

export function lookUpMember(r: Resolver, owner: Meaning, question: Question): Meaning[] {
  const { name, space } = question;
  switch (owner.is) {
    case 'module':
      return memberOfModule(r, owner, question);
    case 'library':
      if (owner.form === 'module' && name === DEFAULT_EXPORT) return [owner];
      return [owner.form === 'member' ? UNKNOWN : library(owner.form === 'value' ? 'member' : 'name', name, { owner })];
    case 'instance':
      return followAliases(r, membersOf(r, owner, question), space);
    case 'declared': {
      const { file, declaration } = owner;
      if (name === 'prototype' && file.ecosystem.separatesStatics) return [{ ...owner, is: 'instance', isExact: true }];
      if (declaration.kind === 'typeAlias')
        return r.valuesOf(file, declaration.value).flatMap((type) => lookUpMember(r, type, question));
      const own = membersOf(r, { ...owner, is: 'instance', isExact: !file.ecosystem.assignsToDeclare }, question, true);
      if (declaration.kind !== 'module' || own[0]?.is !== 'absent') {
        return followAliases(
          r,
          own.filter(
            (one) =>
              one.is !== 'declared' ||
              !(one.file === question.from && isOwnImport(one.file, one.declaration, question.use)),
          ),
          space,
        );
      }
      const found = throughWildcards(r, wildcardsOf(file, declaration.members ?? 0), question);
      return found.length > 0 ? found : [UNKNOWN];
    }
    default:
      return [UNKNOWN];
  }
}

export function lookUpName(r: Resolver, file: BoundFile, id: TermId, use: Term): Meaning[] {
  const { bindings, ecosystem } = file;
  const question = { name: use.name, space: use.space, from: file, use: id };
  let fallback: Meaning[] = [];
  let isInFunction = false;
  for (let at = use.subject; at !== NOWHERE; ) {
    const { kind, parent, owner } = bindings.scope(at);
    if (kind === 'members' && ecosystem.bareMembers === 'in its methods' && owner !== undefined) {
      const self = { ...declared(file, bindings.declaration(owner)), is: 'instance', isSelf: true } as const;
      const members = membersOf(r, self, question);
      if (members.some(({ is }) => is === 'declared')) return members;
      if (members[0]?.is === 'unknown') fallback = members;
    } else if (kind !== 'members' || (ecosystem.bareMembers === 'in its body' && !isInFunction)) {
      const all = declaredIn(file, at, question);
      // A function runs later than it is written, when any assignment around it may have been the last.
      const current = use.at === NOWHERE || (isInFunction && ecosystem.assignsToDeclare) ? all : inEffect(all, use.at);
      const isLocalAnyway = current.length === 0 && ecosystem.assignsToDeclare && kind !== 'members';
      const own = meaningsOfAll(r, file, isLocalAnyway ? all : current, use.space);
      if (own.length > 0) return own;
      const shared =
        kind === 'module' ? exportedBy(r, r.tree.files(ecosystem.neighbours?.(r.tree, file, use) ?? []), question) : [];
      if (shared.length > 0) return shared;
      // The path in an import may rest only on earlier imports, or each would wait for the others.
      const wildcards = wildcardsOf(file, at).filter(([, wildcard]) => use.role !== 'import' || wildcard < id);
      const imported = throughWildcards(r, wildcards, question);
      if (imported.some(({ is }) => is === 'declared' || is === 'module')) return imported;
      if (fallback[0]?.is !== 'unknown' && imported.length > 0) fallback = imported;
    }
    isInFunction ||= kind === 'function';
    at = kind === 'module' ? NOWHERE : parent;
  }
  const unbound = ecosystem.unbound(r.tree, file, use);
  return unbound.is === 'module' || fallback.length === 0 || (unbound.is === 'library' && unbound.isExact)
    ? [unbound]
    : fallback;
}
