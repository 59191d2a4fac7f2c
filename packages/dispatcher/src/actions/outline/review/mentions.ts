// The lines that still have the name of a symbol that was removed, or whose signature changed. One search finds them for
// all such symbols. It goes by text, so that a use which no longer binds to anything is found, in any kind of file.
import { posix } from 'node:path';
import { type ChangedFile, escapeRegex, isTestFile, type Mentions, type Scope } from '@grepkit/core';
import type { Call } from '../../../call.js';
import { readMatches } from '../../../matches/read-matches.js';
import { presentLine } from '../../../page/clip.js';
import { countQuery } from '../../../routing/count-query.js';
import { route } from '../../../routing/route.js';

const MAX_NAMES = 100;
const LINES_A_NAME = 8;
/** The search stops after this many lines in all, and its counts are then not exact. */
const MAX_LINES_READ = 50_000;

/** Each of the lines that are kept has a `distance` from the symbol. */
interface Sought {
  mentions: Mentions;
  word: RegExp;
  path: string;
  /** Whether a line is the symbol's own, and so no use of it. */
  isOwn(path: string, line: number): boolean;
  nearest: (Mentions['lines'][number] & { distance: number })[];
}

/** Lower where a mention is likelier to be a use: the symbol's own file, code of its language, its tests, and then the rest. */
function distanceOf(path: string, home: string): number {
  if (path === home) return 0;
  if (posix.extname(path) !== posix.extname(home)) return 3;
  return isTestFile(path) ? 2 : 1;
}

function soughtIn({ path, parts }: ChangedFile): Sought[] {
  return parts.flatMap(({ mentions, symbol, change }) => {
    if (!mentions || !symbol) return [];
    const { start, end } = symbol.lineRange;
    return {
      mentions,
      path,
      word: new RegExp(`(?<![\\p{L}\\p{N}_])${mentions.name.replace(/[$?]/g, '\\$&')}(?![\\p{L}\\p{N}_])`, 'u'),
      isOwn: (at: string, line: number) => change !== 'removed' && at === path && start <= line && line <= end,
      nearest: [],
    };
  });
}

/** Resolves to whether every line was seen. */
async function search(call: Call, scope: Scope, sought: Sought[]): Promise<boolean> {
  const names = new Set(sought.map(({ mentions }) => mentions.name));
  const regex = Array.from(names, (name) => escapeRegex(name).replace(/^(?=\w)|(?<=\w)$/g, '\\b')).join('|');
  let linesLeft = MAX_LINES_READ;
  for await (const files of route(call, countQuery(scope, regex))) {
    for (const file of files) {
      const path = file.path.toWellFormed();
      for await (const matches of readMatches(call, file, { skip: 0, take: linesLeft, ranges: 1 })) {
        linesLeft -= matches.length;
        for (const match of matches) {
          for (const { mentions, word, isOwn, nearest, path: home } of sought) {
            if (!match.text.includes(mentions.name) || !word.test(match.text) || isOwn(path, match.line)) continue;
            mentions.count++;
            const { text, clipped } = presentLine(match, { trim: true, only_matching: false });
            nearest.push({
              path,
              line: match.line,
              text,
              ...(clipped && { clipped }),
              distance: distanceOf(path, home),
            });
            nearest.sort((a, b) => a.distance - b.distance).splice(LINES_A_NAME);
          }
        }
      }
      if (linesLeft <= 0 || !(await call.pause())) return false;
    }
  }
  return call.isComplete;
}

/** Fills in the `mentions` of the parts of `files`. Those that could not be looked for in full stay inexact. */
export async function findMentions(call: Call, files: ChangedFile[], scopeOf: () => Promise<Scope>): Promise<void> {
  const sought = files.flatMap(soughtIn).slice(0, MAX_NAMES);
  if (sought.length === 0 || call.timedOut) return;
  const scope = await scopeOf();
  const exact = await call.sideCall(call.remainingMs / 2, (side) => search(side, scope, sought));
  for (const { mentions, nearest } of sought) {
    mentions.exact = exact;
    mentions.lines = nearest.map(({ distance: _, ...line }) => line);
  }
}
