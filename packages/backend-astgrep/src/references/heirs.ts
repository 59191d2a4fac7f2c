// The types that inherit from others. A call through any parent or interface of a method's heir may run the method, as
// when a mixin's method replaces that of the class beside it.
import { Space } from '../bindings/binding-model.js';
import { lineageOf } from '../resolving/lineage.js';
import { type BoundFile, type Instance, instanceAt, type Resolver, type Site } from '../resolving/meanings.js';
import { membersOf } from '../resolving/members.js';
import { containerOf, isMember, keyOf } from '../resolving/symbols.js';
import { wordPattern } from './aliases.js';
import type { SourceTree } from './source-tree.js';

const isInheritable = (site: Site): boolean =>
  site.file.ecosystem.hasOverrides === true && isMember(site) && !site.declaration.isStatic;

function typesWithParents(file: BoundFile): Instance[] {
  if (file.bindings.usesWithRole('extends').length === 0) return [];
  return file.bindings
    .declarations()
    .filter(({ kind, parents = [] }) => kind !== 'typeParameter' && parents.length > 0)
    .map((declaration) => instanceAt({ file, declaration }));
}

/** What `pick` finds below `ancestors`. Each generation is looked for in the files that name the one before it. */
async function descend<Found extends { type: Instance }>(
  tree: SourceTree,
  ancestors: Site[],
  pick: (type: Instance) => Found[],
): Promise<Found[]> {
  const ecosystems = new Set(ancestors.map(({ file }) => file.ecosystem));
  const typeNames = new Set(ancestors.flatMap(({ declaration }) => declaration.name || []));
  const seen = new Set<BoundFile>();
  const found: Found[] = [];
  for (let done = 0; done < typeNames.size; ) {
    const generation = [...typeNames].slice(done);
    done = typeNames.size;
    const { bound } = await tree.filesWith(generation.map(wordPattern));
    const files = bound.filter((file) => !seen.has(file) && ecosystems.has(file.ecosystem));
    for (const file of files) seen.add(file);
    const byFile = await tree.settle(files, (file) => typesWithParents(file).flatMap(pick));
    for (const one of [...byFile.values()].flat()) {
      found.push(one);
      if (one.type.declaration.name !== '') typeNames.add(one.type.declaration.name);
    }
  }
  return found;
}

/** The types that extend, implement or embed any of `types`, at any remove. */
export async function subtypesOf(r: Resolver, tree: SourceTree, types: Site[]): Promise<Instance[]> {
  const keys = new Set(types.map(keyOf));
  const isBelow = (type: Instance): boolean =>
    lineageOf(r, type).some((one, i) => i > 0 && one.is === 'instance' && keys.has(keyOf(one)));
  return (await descend(tree, types, (type) => (isBelow(type) ? [{ type }] : []))).map(({ type }) => type);
}

/** The heirs of each method, by its key. */
export async function heirsOf(r: Resolver, tree: SourceTree, targets: Site[]): Promise<Map<string, Instance[]>> {
  const methods = targets.filter(isInheritable);
  const names = [...new Set(methods.map(({ declaration }) => declaration.name))];
  const heirs = new Map<string, Instance[]>(methods.map((method) => [keyOf(method), []]));
  const inheritedBy = (type: Instance): { key: string; type: Instance }[] =>
    names
      .flatMap((name) => membersOf(r, type, { name, space: Space.any, from: type.file }))
      .flatMap((member) => (member.is === 'declared' ? { key: keyOf(member), type } : []))
      .filter(({ key }) => heirs.has(key));
  const owners = methods.flatMap((method) => containerOf(method) ?? []);
  for (const { key, type } of await descend(tree, owners, inheritedBy)) heirs.get(key)?.push(type);
  return heirs;
}
