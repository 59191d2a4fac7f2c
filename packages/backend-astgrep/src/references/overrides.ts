// The members that must keep one name with those that were asked about: what overrides or implements them, what they
// override, and so on from each of those.
import { Space } from '../bindings/binding-model.js';
import { lineageOf, lineageOfMember } from '../resolving/lineage.js';
import type { Instance, Meaning, Resolver, Site } from '../resolving/meanings.js';
import { membersOf } from '../resolving/members.js';
import { takesSameAs } from '../resolving/overloads.js';
import { mayHave, requiredBy } from '../resolving/shapes.js';
import { containerOf, isMember, keyOf, scopeOf } from '../resolving/symbols.js';
import { subtypesOf } from './heirs.js';
import type { SourceTree } from './source-tree.js';

export function canBeOverridden(site: Site): boolean {
  const { kind, name, isStatic, isPrivate, arity } = site.declaration;
  if (!isMember(site) || kind === 'constructor' || name.startsWith('#')) return false;
  return !site.file.ecosystem.hasOverloads || (arity !== undefined && !isStatic && !isPrivate);
}

function areAlike(a: Site, b: Site): boolean {
  const { ecosystem } = a.file;
  if (ecosystem !== b.file.ecosystem || a.declaration.name !== b.declaration.name) return false;
  return !ecosystem.separatesStatics || !a.declaration.isStatic === !b.declaration.isStatic;
}

/** The members of one name in the types of `lineage`, as each of those types sees them. */
function namesakesIn(r: Resolver, lineage: Meaning[], member: Site): Site[] {
  const { file, declaration } = member;
  const question = { name: declaration.name, space: declaration.space || Space.any, from: file };
  const isStatic = file.ecosystem.separatesStatics && declaration.isStatic;
  return lineage
    .flatMap((type) => (type.is === 'instance' ? membersOf(r, type, question, isStatic) : []))
    .filter((one) => one.is === 'declared')
    .filter((one) => canBeOverridden(one) && areAlike(one, member))
    .filter((one) => !file.ecosystem.hasOverloads || takesSameAs(r, member, one, lineage));
}

/** What `member` overrides or implements, by a parent that its type or its block names. */
function overriddenBy(r: Resolver, member: Site): Site[] {
  const { file } = member;
  const { implements: implemented } = scopeOf(member);
  if (implemented !== undefined) return namesakesIn(r, r.valuesOf(file, implemented), member);
  // A method of a Go struct only hides that of an embedded type, and so does one of a Rust type or subtrait.
  const inherits = file.ecosystem.hasOverrides || containerOf(member)?.declaration.shape;
  return inherits ? namesakesIn(r, lineageOfMember(r, member).slice(1), member) : [];
}

/** A member, with what is known of its type. */
interface Member {
  site: Site;
  key: string;
  type: Instance | undefined;
  overridden: Site[];
  /** Its type has a parent that could not be resolved. */
  isOrphan: boolean;
  /** For a method of an interface that is fitted by shape, all that the interface asks for. */
  required: Site[] | undefined;
}

function memberAt(r: Resolver, site: Site): Member {
  const lineage = lineageOfMember(r, site);
  const [own] = lineage;
  const container = containerOf(site);
  const { isDynamic, hasOverrides } = site.file.ecosystem;
  // Too many values have the shape of a type with no name, or of one that only holds data.
  const hasShape = container?.declaration.shape && (!isDynamic || container.declaration.name !== '');
  const mayHaveParent = hasOverrides || scopeOf(site).implements !== undefined;
  return {
    site,
    key: keyOf(site),
    type: own?.is === 'instance' ? own : undefined,
    overridden: overriddenBy(r, site),
    isOrphan: mayHaveParent === true && lineage.some(({ is }) => is === 'unknown'),
    required: hasShape && site.declaration.kind === 'method' ? [site, ...requiredBy(r, container)] : undefined,
  };
}

/** Sets of keys that belong together. */
class Groups {
  readonly #links = new Map<string, string[]>();

  join(a: string, b: string): void {
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const) {
      if (!this.#links.has(from)) this.#links.set(from, []);
      this.#links.get(from)?.push(to);
    }
  }

  around(keys: Iterable<string>): Set<string> {
    const found = new Set(keys);
    for (const key of found) for (const next of this.#links.get(key) ?? []) found.add(next);
    return found;
  }
}

/** Joins the members that meet in a subtype, as when a class implements an interface with a method of its parent. */
async function joinInSubtypes(r: Resolver, tree: SourceTree, family: Member[], groups: Groups): Promise<void> {
  const inheritable = family.filter(({ site, type }) => type && site.file.ecosystem.hasOverrides);
  const byType = new Map(inheritable.map((member) => [keyOf(member.type as Instance), member]));
  const subtypes = await subtypesOf(
    r,
    tree,
    inheritable.flatMap(({ type }) => type ?? []),
  );
  await tree.settle(subtypes, (subtype) => {
    const lineage = lineageOf(r, subtype);
    const [member] = lineage.flatMap((one) => (one.is === 'instance' && byType.get(keyOf(one))) || []);
    if (member) for (const other of namesakesIn(r, lineage, member.site)) groups.join(member.key, keyOf(other));
  });
}

/** Adds to `keys` the members that an interface ties to them by its shape, until there are no more. */
async function growByShape(
  r: Resolver,
  tree: SourceTree,
  members: Member[],
  groups: Groups,
  keys: Set<string>,
): Promise<void> {
  const interfaces = members.filter(({ required }) => required);
  const fits = ({ site, type }: Member, { site: wanted, required }: Member): boolean =>
    type !== undefined &&
    required !== undefined &&
    areAlike(site, wanted) &&
    required.every((one) => mayHave(r, type, one));
  for (let added = members.filter(({ key }) => keys.has(key)); added.length > 0; ) {
    const [newest, newInterfaces] = [added, added.filter(({ required }) => required)];
    const outside = newInterfaces.length > 0 ? members : interfaces;
    const others = outside.filter(({ key }) => !keys.has(key));
    const tied = await tree.settle(
      others,
      (other) =>
        newInterfaces.some((one) => fits(other, one)) ||
        (other.required !== undefined && newest.some((one) => fits(one, other))),
    );
    const reached = groups.around(others.filter((other) => tied.get(other)).map(({ key }) => key));
    added = members.filter(({ key }) => reached.has(key) && !keys.has(key));
    for (const key of reached) keys.add(key);
  }
}

export interface Overrides {
  /** Named parents tie these to a target. */
  certain: Site[];
  perhaps: Site[];
}

/** Those of `candidates` that belong with `targets`. Unless `isThorough`, no search is made for subtypes. */
export async function overridesAmong(
  r: Resolver,
  tree: SourceTree,
  targets: Site[],
  candidates: Site[],
  isThorough: boolean,
): Promise<Overrides> {
  const own = targets.filter(canBeOverridden);
  const ownKeys = new Set(targets.map(keyOf));
  const others = candidates.filter(
    (site) => canBeOverridden(site) && !ownKeys.has(keyOf(site)) && own.some((target) => areAlike(site, target)),
  );
  if (others.length === 0) return { certain: [], perhaps: [] };
  const members = [...(await tree.settle([...own, ...others], (site) => memberAt(r, site))).values()];
  const groups = new Groups();
  for (const { key, overridden } of members) for (const parent of overridden) groups.join(key, keyOf(parent));
  const certain = groups.around(ownKeys);
  const family = members.filter(({ key }) => certain.has(key));
  if (isThorough && family.length < members.length) await joinInSubtypes(r, tree, family, groups);
  const possible = groups.around(certain);
  await growByShape(r, tree, members, groups, possible);
  // A parent that could not be resolved may be any type.
  const hasLostParent = members.some(({ key, type, isOrphan }) => ownKeys.has(key) && type && isOrphan);
  const found = members.filter(({ key }) => !ownKeys.has(key));
  return {
    certain: found.filter(({ key }) => certain.has(key)).map(({ site }) => site),
    perhaps: found
      .filter(({ key, isOrphan }) => !certain.has(key) && (isOrphan || hasLostParent || possible.has(key)))
      .map(({ site }) => site),
  };
}
