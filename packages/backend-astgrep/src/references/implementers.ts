// The types that implement a Go interface. None of them names it, so they are found from its methods.
import { lineageOfMember } from '../resolving/lineage.js';
import type { Instance, Resolver, Site } from '../resolving/meanings.js';
import { mayHave, requiredBy } from '../resolving/shapes.js';
import { isMember, isSameSymbol, qualifiedName } from '../resolving/symbols.js';
import { wordPattern } from './aliases.js';
import { subtypesOf } from './heirs.js';
import type { SourceTree } from './source-tree.js';
import { sitesNamed } from './targets.js';

export const isImplementedUnnamed = ({ file, declaration }: Site): boolean =>
  declaration.shape !== undefined && !file.ecosystem.hasOverrides;

/** The named types that have all the methods of the interface `target`. */
export async function implementersOf(r: Resolver, tree: SourceTree, target: Site): Promise<Site[]> {
  const required = await tree.settled(() => requiredBy(r, target));
  if (!required) return [];
  // Every implementer has each method, so one is enough to look for. The longest name is likely the rarest.
  const [name] = required.map(({ declaration }) => declaration.name).sort((a, b) => b.length - a.length);
  if (name === undefined) {
    const message = `${qualifiedName(target)} has no method that is declared here, so its implementers were not looked for.`;
    tree.run.context.hint({ code: 'not_checked', message });
    return [];
  }
  const { bound } = await tree.filesWith([wordPattern(name)]);
  const methods = bound
    .filter(({ ecosystem }) => ecosystem === target.file.ecosystem)
    .flatMap((file) => sitesNamed(file, name))
    .filter((site) => isMember(site) && site.declaration.kind === 'method');
  const lineages = await tree.settle(methods, (method) => lineageOfMember(r, method));
  const owners = [...lineages.values()].flatMap(([own]): Instance[] => (own?.is === 'instance' ? [own] : []));
  const types = [...owners, ...(await subtypesOf(r, tree, owners))].filter(
    (type) => type.declaration.name !== '' && !isSameSymbol(type, target),
  );
  const fits = await tree.settle(types, (type) => required.every((method) => mayHave(r, type, method)));
  return types.filter((type) => fits.get(type));
}
