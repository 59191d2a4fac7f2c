// The lines that belong to a member's overrides: their definitions, and those uses which are not the member's own.
import type { Role } from '@grepkit/core';
import type { BoundFile, Resolver, Site } from '../resolving/meanings.js';
import { definitionOf, type Findings, type Use, useAt } from './found-uses.js';
import { canBeOverridden, overridesAmong } from './overrides.js';
import type { SourceTree } from './source-tree.js';
import { definitionsIn, withTwins } from './targets.js';
import { Judge } from './verdicts.js';

export interface OverrideSearch {
  r: Resolver;
  tree: SourceTree;
  targets: Site[];
  /** The files that hold the name. */
  files: BoundFile[];
  roles: Role[] | undefined;
  found: ReadonlyMap<string, Findings>;
  /** Adds the file to `found` if it is not there. */
  findingsIn(path: string): Findings;
}

/** An override's definition is part of a rename, and is what `extends` means for a member. */
export const wantsDefinitions = (roles: Role[] | undefined): boolean => !roles || roles.includes('extends');

/** Marks each left-out use that means an override. It adds their definitions too, if those are wanted. */
export async function addOverrides({
  r,
  tree,
  targets,
  files,
  roles,
  found,
  findingsIn,
}: OverrideSearch): Promise<void> {
  const names = [...new Set(targets.filter(canBeOverridden).map(({ declaration }) => declaration.name))];
  if (names.length === 0) return;
  const isLeftOut = ({ verdict, role }: Use): boolean =>
    verdict === 'other' && (!roles || roles.some((one) => one === role));
  const leftOut = files.flatMap((file) =>
    (found.get(file.path)?.uses ?? []).filter(isLeftOut).map((use) => ({ file, use })),
  );
  const listsThem = wantsDefinitions(roles);
  // A search for callers must stay quick, so it looks only at what its own uses were found to mean.
  const meant = (): Site[] => {
    const sites = leftOut
      .flatMap(({ file, use }) => r.meaningsOf(file, use.term ?? 0))
      .filter((one) => one.is === 'declared');
    return [...new Map(sites.map((site) => [site.declaration, site])).values()];
  };
  const defined = (): Site[] =>
    names.flatMap((name) => withTwins(definitionsIn(r, files, { name, containers: [] }), files));
  const candidates = await tree.settled(listsThem ? defined : meant);
  const { certain, perhaps } = await overridesAmong(r, tree, targets, candidates ?? [], listsThem);
  if (certain.length + perhaps.length === 0) return;

  for (const [sites, verdict] of listsThem
    ? ([
        [certain, 'certain'],
        [perhaps, 'perhaps'],
      ] as const)
    : []) {
    for (const site of sites) {
      const { key: _, ...symbol } = definitionOf(site);
      findingsIn(site.file.path).overrides.push({ ...useAt(site, 'definition', verdict), symbol });
    }
  }
  const [ofAny, ofCertain] = [new Judge(r, [...certain, ...perhaps]), new Judge(r, certain)];
  await tree.settle(leftOut, ({ file, use }) => {
    const term = use.term ?? 0;
    if (ofAny.verdictOn(file, term) === 'other') return;
    const verdict = ofCertain.verdictOn(file, term) === 'certain' ? 'certain' : 'perhaps';
    use.isOfOverride = true;
    if (!roles) findingsIn(file.path).overrides.push({ ...use, verdict });
  });
}
