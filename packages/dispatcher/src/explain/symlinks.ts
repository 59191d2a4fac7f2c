// Whether an empty answer is due to symlinks, which a search follows only when asked. In a tree that has none this
// costs nothing, since the listing that finds the ignored files has seen the links too.
import { isOnDisk, type ParsedRequest, type Scope, type Target } from '@grepkit/core';
import {
  type Destination,
  destinationOf,
  linksOutHint,
  mustGiveWay,
  realPathOf,
  scopeFilter,
  targetsOver,
} from '@grepkit/files';
import type { Call } from '../call.js';
import { firstFound } from '../routing/route.js';
import { withChangedFiles } from '../routing/whereabouts.js';
import { passedOver } from './ignored-files.js';
import type { Probe } from './probe.js';
import type { ProbeBudget } from './probe-budget.js';
import { hintFor, type Reason } from './reason.js';
import { widened } from './scope-reasons.js';

const SYMLINKED: Reason = { code: 'matches_in_symlinked', how: 'behind a symlink', set: { follow_symlinks: true } };

/** The links of a scope that are worth following, and the linked folders that lead out of the root. */
async function sortLinks(
  side: Call,
  scope: Scope,
  isAllRead: boolean,
): Promise<{ inside: string[]; outside: string[] }> {
  const { admits } = scopeFilter({ ...scope, only: undefined });
  const { links, ignored } = await passedOver(side, widened(scope));
  const overReal = (entries: Target[]): ReturnType<typeof targetsOver> =>
    targetsOver(entries.map((entry) => ({ path: realPathOf(scope, entry) })));
  const [named, ignoredOver] = [overReal(scope.targets), overReal(links.length > 0 ? ignored : [])];
  // A link to what was already read can add no match, and many trees have large ones.
  const wasRead = (real: string): boolean => isAllRead && named(real).length > 0 && ignoredOver(real).length === 0;
  const inside: string[] = [];
  const outside: string[] = [];
  // A link comes once as a file and once as a folder.
  const destinations = new Map<string, Destination | undefined>();
  for (const link of links) {
    const isFolder = link.kind === 'folder';
    if (!admits(link.path, isFolder)) continue;
    if (!destinations.has(link.path)) destinations.set(link.path, destinationOf(scope, realPathOf(scope, link)));
    const destination = destinations.get(link.path);
    if (destination && destination.isFolder === isFolder) {
      if (!destination.isOutside && !wasRead(destination.real)) inside.push(link.path);
      else if (destination.isOutside && isFolder) outside.push(link.path);
    }
    if (mustGiveWay() && !(await side.pause())) break;
  }
  return { inside, outside };
}

/** `isAllRead` says that the pattern is in no file under the named paths, be it hidden, ignored or filtered out. */
export async function checkSymlinks(
  budget: ProbeBudget,
  request: ParsedRequest,
  { searched }: Probe,
  scope: Scope,
  isAllRead: boolean,
): Promise<void> {
  if (scope.follow_symlinks || !isOnDisk(scope) || scope.targets.every(({ kind }) => kind === 'file')) return;
  await budget.run('symlinks', async (side) => {
    const { inside, outside } = await sortLinks(side, scope, isAllRead);
    if (outside.length > 0) budget.call.hint(linksOutHint(outside));
    if (inside.length === 0) return;
    const linked = await withChangedFiles(side, { ...scope, follow_symlinks: true, only: inside });
    const query = { ...searched, scope: linked, ...('stops_early' in searched && { stops_early: true }) };
    const file = await firstFound(side, query);
    if (file) budget.call.hint(hintFor(request, [SYMLINKED], file.path));
  });
}
