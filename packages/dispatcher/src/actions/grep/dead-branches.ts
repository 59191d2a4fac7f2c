// Finds the branches of an alternation that match nowhere, which the matches of the others would hide.
//
// The matches in hand settle most branches, and all of them if there are no others. What is left is searched for as one
// alternation, and each round of that takes out the branches that its first matches show.
import type { GrepQuery, Match, Pattern, Settings } from '@grepkit/core';
import { type Branch, branchesOf, lineMatcher, preparePattern, treeOf } from '@grepkit/pattern';
import type { Call } from '../../call.js';
import { ProbeBudget } from '../../explain/probe-budget.js';
import type { Outcome } from '../../matches/match-search.js';
import { readMatches } from '../../matches/read-matches.js';
import { route } from '../../routing/route.js';

const MAX_BRANCHES = 12;
/** A round reads this many matches before it narrows its pattern. */
const ROUND_MATCHES = 20;
/** Up to this many files, searching just those beats searching the scope again. */
const FEW_FILES = 200;

class BranchTests {
  constructor(
    readonly query: GrepQuery,
    readonly settings: Settings,
  ) {}

  /** A line can be tested by itself, and on this thread. */
  get testsLines(): boolean {
    const { dialect, crosses_lines, sees_cr } = this.query.pattern;
    return dialect === 'rust' && !crosses_lines && !sees_cr;
  }

  /** Smart case was settled for the pattern as a whole. */
  patternOf(branches: Branch[]): Pattern {
    const regex = branches.map(({ regex }) => (regex.includes('(?') ? `(?:${regex})` : regex)).join('|');
    return preparePattern(regex, { ...this.settings, case_sensitive: !this.query.pattern.ignore_case }).pattern;
  }

  /** The branches that none of `matches` shows. Their lines must be whole. */
  unseenIn(matches: Match[], branches: Branch[]): Branch[] {
    const { ignore_case, source } = this.query.pattern;
    const hasFlags = /\(\?[a-zA-Z-]+[:)]/.test(source);
    const fold = (text: string): string => (ignore_case ? text.toLowerCase() : text);
    const matched = new Set(matches.flatMap(({ text, ranges }) => ranges.map((range) => fold(text.slice(...range)))));
    const unseen = branches.filter(({ text }) => text === undefined || hasFlags || !matched.has(fold(text)));
    if (unseen.length === 0 || matches.length === 0 || !this.testsLines) return unseen;

    // An earlier branch may have taken the text that a later one matches, as in `get|getUser`.
    const lines = `${matches.map(({ text }) => text).join('\n')}\n`;
    const isAscii = Buffer.byteLength(lines) === lines.length;
    const folded = isAscii && !hasFlags && fold(lines);
    return unseen.filter((branch) => {
      const isPlain = folded && branch.text !== undefined && !/[^\0-\x7f]/.test(branch.text);
      if (isPlain && !folded.includes(fold(branch.text as string))) return true;
      let isSeen = false;
      lineMatcher(this.patternOf([branch])).eachLine(lines, isAscii, () => {
        isSeen = true;
      });
      return !isSeen;
    });
  }

  /** The first matches of any of `branches`, and whether those are all. */
  async firstMatches(side: Call, branches: Branch[], only: string[] | undefined): Promise<[Match[], boolean]> {
    const { scope } = this.query;
    const take = branches.length > 1 ? ROUND_MATCHES : 0;
    const query = { ...this.query, pattern: this.patternOf(branches), first_matches: take, stops_early: true };
    const matches: Match[] = [];
    for await (const files of route(side, { ...query, scope: only ? { ...scope, only } : scope })) {
      for (const file of files) {
        const wanted = { skip: 0, take: Math.min(file.count, take - matches.length), ranges: ROUND_MATCHES };
        if (wanted.take > 0) for await (const batch of readMatches(side, file, wanted)) matches.push(...batch);
        if (matches.length === take) return [matches, false];
      }
    }
    return [matches, true];
  }

  async deadAmong(side: Call, branches: Branch[], only: string[] | undefined): Promise<Branch[]> {
    let unseen = branches;
    while (this.testsLines && unseen.length > 1) {
      const [matches, areAll] = await this.firstMatches(side, unseen, only);
      const before = unseen.length;
      unseen = this.unseenIn(matches, unseen);
      if (areAll) return unseen;
      // The lines that a backend gave show no branch, so each is asked about by itself.
      if (unseen.length === before) break;
    }
    const dead: Branch[] = [];
    for (const branch of unseen) if ((await this.firstMatches(side, [branch], only))[1]) dead.push(branch);
    return dead;
  }
}

/** The branches, less each that a backend says is the only one to match in some file. */
function unproved(pattern: Pattern, branches: Branch[], { counts = [] }: Outcome): Branch[] {
  // Backends count the branches of the pattern's tree, in which groups may have been opened, and like branches merged.
  const tree = pattern.dialect === 'rust' && !/(?:^|\|)\(/.test(pattern.source) ? treeOf(pattern) : undefined;
  if (tree?.kind !== 'either' || tree.items.length !== branches.length) return branches;
  const proved = new Set(counts.map(({ branch }) => branch));
  return branches.filter((_, place) => !proved.has(place));
}

export async function noteDeadBranches(
  call: Call,
  query: GrepQuery,
  settings: Settings,
  outcome: Outcome,
): Promise<void> {
  const isAlternation = query.pattern.text === undefined && !query.invert_match && !query.include_zero;
  const branches = isAlternation ? branchesOf(settings.pattern ?? '') : [];
  if (branches.length < 2 || branches.length > MAX_BRANCHES) return;
  const scope = call.scope ?? query.scope;
  const tests = new BranchTests({ ...query, scope }, settings);

  const isWhole = (match: Match): boolean => !match.clipped && !settings.trim;
  const inHand = new Map(outcome.shown.map(({ path, matches = [] }) => [path, matches.filter(isWhole)]));
  let dead = unproved(query.pattern, branches, outcome);
  if (dead.length > 0) dead = tests.unseenIn([...inHand.values()].flat(), dead);
  if (dead.length === 0) return;
  const unread = outcome.counts?.filter(
    ({ path, count }) => !tests.testsLines || (inHand.get(path)?.length ?? 0) < count,
  );
  if (unread?.length !== 0) {
    const isFew = unread && unread.length <= FEW_FILES && scope.targets.some(({ kind }) => kind === 'folder');
    const budget = new ProbeBudget(call);
    const isChecked = await budget.run('whether each branch of the pattern matches', async (side) => {
      dead = await tests.deadAmong(side, dead, isFew ? unread.map(({ path }) => path) : undefined);
    });
    budget.finish();
    if (!isChecked || dead.length === 0) return;
  }
  const written = [...new Set(dead.map((branch) => branch.written))];
  const message = `No match for ${written.map((branch) => JSON.stringify(branch.slice(0, 200))).join(', ')}.`;
  call.hint({ code: 'branches_without_match', message, branches: written });
}
