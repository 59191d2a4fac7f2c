// Says where the results after a page are, so that the next call can narrow instead of paging.
import { isWithin, parentPath } from '@grepkit/core';

export interface Tally {
  path: string;
  count: number;
}

/** The tallies from `start` up to `end`, under the deepest path that holds them all. */
interface Group extends Tally {
  start: number;
  end: number;
}

const MAX_ENTRIES = 10;

/** `tallies` are files, in path order. */
export function whereTheRestIs(tallies: Tally[]): Tally[] {
  const pathAt = (index: number): string => (tallies[index] as Tally).path;

  function group(start: number, end: number, count: number): Group {
    let path = pathAt(start);
    while (!isWithin(pathAt(end - 1), path)) path = parentPath(path);
    return { path, count, start, end };
  }

  function split({ path, start, end }: Group): Group[] {
    const parts: Group[] = [];
    for (let from = start, to = start; from < end; from = to) {
      const slash = pathAt(from).indexOf('/', path.length + 1);
      const folder = slash < 0 ? undefined : pathAt(from).slice(0, slash + 1);
      let count = 0;
      do count += (tallies[to++] as Tally).count;
      while (to < end && folder && pathAt(to).startsWith(folder));
      parts.push(group(from, to, count));
    }
    return parts;
  }

  const largestFirst = (groups: Group[]): Group[] => groups.sort((a, b) => b.count - a.count || a.start - b.start);
  let groups = largestFirst(split(group(0, tallies.length, 0)));
  // Opens the largest folder for as long as everything still fits.
  while (groups.length < MAX_ENTRIES) {
    const folder = groups.find(({ start, end }) => end - start > 1);
    const opened = folder && [...groups.filter((other) => other !== folder), ...split(folder)];
    if (!opened || opened.length > MAX_ENTRIES) break;
    groups = largestFirst(opened);
  }
  return groups.slice(0, MAX_ENTRIES).map(({ path, count }) => ({ path: path.toWellFormed(), count }));
}
