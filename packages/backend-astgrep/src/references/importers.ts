// The lines that import a file.
import { Op } from '../bindings/binding-model.js';
import type { BoundFile, Resolver } from '../resolving/meanings.js';
import { isTopLevel } from '../resolving/symbols.js';
import { namesFile } from './aliases.js';
import { type Use, useOf } from './found-uses.js';
import type { Verdict } from './verdicts.js';

function verdictOn(r: Resolver, file: BoundFile, id: number, path: string, target: BoundFile | undefined): Verdict {
  const { op, name } = file.bindings.term(id);
  const { ecosystem } = file;
  // In JavaScript, only a specifier says which file is imported, and the names beside it may come from any.
  if (op !== Op.module && ecosystem.mergesSpaces) return 'other';
  const meanings = op === Op.module ? [ecosystem.resolve(r.tree, file, name)] : r.heldBy(r.meaningsOf(file, id));
  for (const meaning of meanings) {
    if (meaning.is === 'module' && meaning.paths.includes(path)) return 'certain';
    if (!ecosystem.importsTypes || !target) continue;
    if (meaning.is === 'declared' && meaning.file === target && isTopLevel(meaning)) return 'certain';
    // All of a package is imported, and the file may be among what is used.
    if (meaning.is === 'module' && meaning.name === target.bindings.summary.packageName) return 'perhaps';
  }
  return meanings.some(({ is }) => is === 'unknown') && namesFile(name, path) ? 'perhaps' : 'other';
}

/** `target` is the file at `path`, if it has bindings. A style sheet or a JSON file has none. */
export function importsOf(r: Resolver, file: BoundFile, path: string, target: BoundFile | undefined): Use[] {
  if ((target && file.ecosystem !== target.ecosystem) || file === target) return [];
  return file.bindings.usesWithRole('import').flatMap((id) => {
    const verdict = verdictOn(r, file, id, path, target);
    if (verdict === 'other') return [];
    const term = file.bindings.term(id);
    // Where a specifier is not a string, its place is that of its last name.
    const name = term.op === Op.module ? (file.ecosystem.writtenPart?.(term.name) ?? term.name) : term.name;
    return useOf(file, { ...term, name }, verdict);
  });
}
