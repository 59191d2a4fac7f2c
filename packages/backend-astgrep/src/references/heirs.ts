// The types that inherit a method. A call through any of their other parents or interfaces may run it too, as when a
// mixin's method replaces that of the class beside it.
import { Space } from '../bindings/binding-model.js';
import { type BoundFile, type Instance, instanceAt, type Resolver, type Site } from '../resolving/meanings.js';
import { membersOf } from '../resolving/members.js';
import { containerOf, isMember, keyOf } from '../resolving/symbols.js';
import { wordPattern } from './aliases.js';
import type { SourceTree } from './source-tree.js';

const isInheritable = (site: Site): boolean =>
  site.file.ecosystem.hasOverrides === true && isMember(site) && !site.declaration.isStatic;

/** Each type in `file` that has parents, with the key of what each of `names` means in it. */
function inheritanceIn(r: Resolver, file: BoundFile, names: string[]): [key: string, heir: Instance][] {
  if (!file.ecosystem.hasOverrides || file.bindings.usesWithRole('extends').length === 0) return [];
  return file.bindings
    .declarations()
    .filter(({ kind, parents = [] }) => kind !== 'typeParameter' && parents.length > 0)
    .map((declaration) => instanceAt({ file, declaration }))
    .flatMap((type) =>
      names
        .flatMap((name) => membersOf(r, type, { name, space: Space.any, from: file }))
        .flatMap((member): [string, Instance][] => (member.is === 'declared' ? [[keyOf(member), type]] : [])),
    );
}

/** The heirs of each method, by its key. Each generation is looked for in the files that name the one before it. */
export async function heirsOf(r: Resolver, tree: SourceTree, targets: Site[]): Promise<Map<string, Instance[]>> {
  const methods = targets.filter(isInheritable);
  const methodNames = [...new Set(methods.map(({ declaration }) => declaration.name))];
  const heirs = new Map<string, Instance[]>(methods.map((method) => [keyOf(method), []]));
  const typeNames = new Set(methods.flatMap((method) => containerOf(method)?.declaration.name || []));
  const seen = new Set<BoundFile>();
  for (let done = 0; done < typeNames.size; ) {
    const generation = [...typeNames].slice(done);
    done = typeNames.size;
    const files = (await tree.filesWith(generation.map(wordPattern))).bound.filter((file) => !seen.has(file));
    for (const file of files) seen.add(file);
    const byFile = await tree.settle(files, (file) => inheritanceIn(r, file, methodNames));
    for (const [key, heir] of [...byFile.values()].flat()) {
      heirs.get(key)?.push(heir);
      if (heirs.has(key) && heir.declaration.name !== '') typeNames.add(heir.declaration.name);
    }
  }
  return heirs;
}
