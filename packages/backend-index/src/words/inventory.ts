// The index's files as the dispatcher ranks them: one group for each segment, with its word table if that is built.
import { type FileGroup, isWithin } from '@grepkit/core';
import type { View } from '../plan/views.js';
import type { Segment } from '../signatures/segment.js';
import { filesUnder, positionIn } from '../store/shards.js';

function groupOf({ tree, inside, shown }: View, segment: Segment, patched: Iterable<string>): FileGroup {
  const { paths } = segment;
  const leftOut = [...patched].flatMap((path) => positionIn(segment, path) ?? []);
  const [first, last] = filesUnder(segment, inside);
  for (let position = 0; position < first; position++) leftOut.push(position);
  for (let position = last; position < paths.length; position++) leftOut.push(position);
  const isRenamed = shown(inside) !== inside;
  return { paths: isRenamed ? paths.map(shown) : paths, leftOut, words: tree.words.tableOf(segment) };
}

/** Nothing if two named paths lead to the same files, which only a listing can sort out. */
export function inventoryOf(views: View[]): FileGroup[] | undefined {
  const overlaps = (view: View): boolean =>
    views.some((other) => other !== view && other.tree === view.tree && isWithin(view.inside, other.inside));
  if (views.some(overlaps)) return undefined;
  for (const { tree } of views) tree.words.catchUp();
  return views.flatMap((view) =>
    view.shards.flatMap(({ base, patches }) => [
      groupOf(view, base, patches.keys()),
      ...[...patches.values()].flatMap((patch) => (patch ? groupOf(view, patch, []) : [])),
    ]),
  );
}
