// Maps a scope's named paths to parts of indexed trees. The index stands in for a walk only where it holds the
// same files.
import { childPath, isWithin, type PassedOver, type Scope, type Target, targetsOverlap } from '@grepkit/core';
import { entryTarget, pathBelow, realPathOf, rootOf } from '@grepkit/files';
import { type Shard, shardsUnder, sizeOfFile } from '../store/shards.js';
import type { TreeIndex } from '../store/tree-index.js';

export interface View {
  tree: TreeIndex;
  /** The named path, relative to the tree's root. */
  inside: string;
  shards: Shard[];
  /** The result path of a file in it. */
  shown(path: string): string;
}

const relativeTo = (root: string, path: string): string => (path === root ? '' : pathBelow(path, root));

/** The view of a named path in the tree that holds it, or why the index can't stand in for a walk of it. */
function viewOf(tree: TreeIndex, scope: Scope, target: Target): View | string {
  const { root } = tree.options;
  const real = realPathOf(scope, target);
  const inside = relativeTo(root, real);
  if (target.kind === 'file' ? sizeOfFile(tree.shards, inside) === undefined : !tree.folders.has(inside))
    return 'it leaves out ignored paths';
  // Outside a repository, git's rules start at the search's root.
  const top = isWithin(real, rootOf(scope, target)) ? rootOf(scope, target) : real;
  const hasSameRules = isWithin(top, root)
    ? tree.folders.get(relativeTo(root, top))?.standsAlone
    : tree.folders.get('')?.inRepository;
  if (target.kind !== 'file' && top !== root && !hasSameRules && !tree.folders.get(inside)?.inRepository)
    return 'ignore rules differ from this root';
  const shown = (path: string): string =>
    path === inside ? target.path : childPath(target.path, pathBelow(path, inside));
  return {
    tree,
    inside,
    shards: shardsUnder(tree.shards, inside),
    shown: target.path === inside ? (path) => path : shown,
  };
}

/** The tree that holds each named path, or why the index can't serve this scope. It looks at no file. */
export function treesOf(trees: readonly TreeIndex[], scope: Scope): TreeIndex[] | string {
  if (!scope.respect_ignore_files) return 'it leaves out ignored files';
  if (targetsOverlap(scope)) return 'the named paths overlap';
  const owners: TreeIndex[] = [];
  for (const target of scope.targets) {
    const owner = trees.find(({ options }) => isWithin(realPathOf(scope, target), options.root));
    const reason = owner ? owner.whyNotReady() : 'the path is outside the indexed tree';
    if (reason) return reason;
    owners.push(owner as TreeIndex);
  }
  return owners;
}

/** One view for each named path, with every write that finished before `began`; or why the index can't serve this scope. */
export async function viewsOf(trees: readonly TreeIndex[], scope: Scope, began: number): Promise<View[] | string> {
  const owners = treesOf(trees, scope);
  if (typeof owners === 'string') return owners;
  const { targets } = scope;
  for (const tree of new Set(owners)) {
    const own = targets.filter((_, i) => owners[i] === tree);
    const paths = own.map((target) => relativeTo(tree.options.root, realPathOf(scope, target)));
    const reason = tree.isCurrent(paths, began) ? undefined : await tree.refresh(paths);
    if (reason) return reason;
  }
  const views = owners.map((tree, i) => viewOf(tree, scope, targets[i] as Target));
  return views.find((view) => typeof view === 'string') ?? (views as View[]);
}

/** The outermost ignored entries and the symlinks in some views. */
export function passedOverIn(views: View[]): PassedOver {
  const met: PassedOver = { ignored: [], links: [] };
  for (const { tree, inside, shown } of views) {
    for (const [path, { ignored, links }] of tree.passingOver) {
      if (!isWithin(path, inside)) continue;
      const real = childPath(tree.options.root, path);
      for (const entry of ignored) met.ignored.push(entryTarget(entry, shown(path), real));
      for (const link of links) met.links.push(entryTarget(link, shown(path), real));
    }
  }
  return met;
}
