// The uses of several symbols as one list, in which each file and each line comes once.
import { comparePaths, MAX_RANGES, type Match } from '@grepkit/core';
import type { Call } from '../../call.js';
import { readMatches } from '../../matches/read-matches.js';
import type { CountedFile } from '../../routing/found.js';

/** A line's mark holds for all of its ranges, so a certain use displaces one that is not. */
function mergedLine(a: Match, b: Match): Match {
  if (a.certain !== b.certain) return a.certain ? a : b;
  const ranges = [...new Map([...a.ranges, ...b.ranges])].sort(([one], [other]) => one - other);
  return { ...(a.column <= b.column ? a : b), ranges };
}

async function mergedFile(call: Call, files: [CountedFile, ...CountedFile[]]): Promise<CountedFile> {
  const byLine = new Map<number, Match>();
  for (const file of files) {
    for await (const batch of readMatches(call, file, { skip: 0, take: Infinity, ranges: MAX_RANGES })) {
      for (const match of batch) {
        const earlier = byLine.get(match.line);
        byLine.set(match.line, earlier ? mergedLine(earlier, match) : match);
      }
    }
  }
  return { ...files[0], count: byLine.size, matches: [...byLine.values()].sort((a, b) => a.line - b.line) };
}

/** The files that have any lines, in path order. Only those that come more than once are read. */
export async function mergeUses(call: Call, files: CountedFile[]): Promise<CountedFile[]> {
  const byPath = new Map<string, [CountedFile, ...CountedFile[]]>();
  for (const file of files.filter(({ count }) => count > 0))
    byPath.set(file.path, [file, ...(byPath.get(file.path) ?? [])]);
  const merged: CountedFile[] = [];
  for (const same of byPath.values()) merged.push(same.length === 1 ? same[0] : await mergedFile(call, same));
  return merged.sort((a, b) => comparePaths(a.path, b.path));
}
