// Answers a grep query with passes of ripgrep over its named paths.
// ripgrep's own walk is trusted where its ignore rules are known to be ours. Elsewhere our walk says which files
// count, ripgrep reports on every file that it read, and any that it passed over is left for the dispatcher to search.

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { byPath, childPath, type FoundFile, type GrepQuery, type SearchContext, type Target } from '@grepkit/core';
import {
  findRuleFiles,
  giveWay,
  mustGiveWay,
  readChunks,
  realPathOf,
  rootOf,
  scopeFilter,
  walkFiles,
} from '@grepkit/files';
import { type Matching, matchingArguments, scopeArguments } from './arguments.js';
import { type Counts, countWithRipgrep, type Pass } from './count-pass.js';
import { type Ignoring, ignoringIn, readsAsWeDo } from './ignore-trust.js';
import type { Ripgrep } from './locate.js';
import { canUseLog } from './walk-log.js';

/** A smaller named file is searched in less time than ripgrep takes to start. */
const LARGE_FILE_BYTES = 4 * 2 ** 20;
/** Keeps a command line well under Windows' 32,000 characters. */
const MAX_PATHS = 100;

interface Job {
  rg: Ripgrep;
  query: GrepQuery;
  matching: Matching;
  context: SearchContext;
}

/** The counts from ripgrep's own walk, or nothing if that walk may have taken other files than ours would. */
async function countByItsWalk(
  { rg, query: { scope }, context: { signal } }: Job,
  target: Target,
  pass: Pass,
  ignoring: Ignoring,
): Promise<Counts['files'] | undefined> {
  const hasRules = scope.respect_ignore_files;
  const logged =
    hasRules && canUseLog(rg, scope) ? await countWithRipgrep(rg, { ...pass, logs: true }, signal) : undefined;
  const [{ files, complained }, ruleFiles] = await Promise.all([
    logged && !logged.gaveUp ? logged : countWithRipgrep(rg, pass, signal),
    logged?.ruleFiles ?? (hasRules ? findRuleFiles(scope, target, signal) : []),
  ]);
  return signal.aborted || (!complained && (await readsAsWeDo(ruleFiles, ignoring))) ? files : undefined;
}

async function searchFolders(job: Job, targets: Target[], where: Omit<Pass, 'args'>): Promise<FoundFile[]> {
  const { rg, query, matching, context } = job;
  const { scope, include_zero } = query;
  const first = targets[0] as Target;
  const ignoring = ignoringIn(where.cwd, rootOf(scope, first), scope, rg);
  const pass = { ...where, args: [...matching.args, ...scopeArguments(scope), ...ignoring.args] };
  const withZeros = { ...pass, args: [...pass.args, '--include-zero'] };

  const counted = ignoring.trusted && (await countByItsWalk(job, first, include_zero ? withZeros : pass, ignoring));
  if (counted) return matching.exact ? counted : counted.map(({ path }) => ({ path }));
  const walked: FoundFile[][] = [];
  const walking = async (): Promise<void> => {
    for await (const files of walkFiles({ ...scope, targets }, context)) walked.push(files);
  };
  const [{ files }] = await Promise.all([countWithRipgrep(rg, withZeros, context.signal), walking()]);
  const counts = new Map(files.map(({ path, count }) => [path, count]));
  return walked.flat().flatMap(({ path }) => {
    const count = counts.get(path);
    if (count === undefined) return context.signal.aborted ? [] : { path };
    if (count === 0 && !include_zero) return [];
    return matching.exact ? { path, count } : { path };
  });
}

async function searchFile({ rg, query, matching, context }: Job, target: Target): Promise<FoundFile[]> {
  const { path } = target;
  const file = realPathOf(query.scope, target);
  if (!scopeFilter(query.scope).selects(path, target)) return [];
  if (!matching.exact || (statSync(file, { throwIfNoEntry: false })?.size ?? 0) < LARGE_FILE_BYTES) return [{ path }];
  // ripgrep searches a named file whether or not it is binary, so we check that while it runs.
  const isBinary = async (): Promise<boolean> => {
    for (const chunk of readChunks(file)) {
      if (chunk.includes(0)) return true;
      if (mustGiveWay()) await giveWay();
      if (context.signal.aborted) break;
    }
    return false;
  };
  const pass = {
    cwd: dirname(file),
    prefix: '',
    paths: [basename(file)],
    args: [...matching.args, '--text', '--include-zero'],
  };
  const [{ files }, skip] = await Promise.all([
    countWithRipgrep(rg, pass, context.signal),
    !query.search_binary && isBinary().catch(() => undefined),
  ]);
  if (skip === undefined || !files[0]) return [{ path }];
  return skip ? [] : [{ path, count: files[0].count }];
}

export async function* grepScope(rg: Ripgrep, query: GrepQuery, context: SearchContext): AsyncGenerator<FoundFile[]> {
  const { scope } = query;
  // ripgrep would follow a link out of the root, or into what is denied.
  const matching = scope.only || scope.follow_symlinks ? undefined : matchingArguments(query);
  if (!matching) return yield* walkFiles(scope, context);

  const job: Job = { rg, query, matching, context };
  const found: FoundFile[][] = [];
  // With no ignore rules to get wrong, folders can share a process.
  const shared: Target[] = [];
  for (const target of scope.targets) {
    if (context.signal.aborted) break;
    const real = realPathOf(scope, target);
    if (!real.isWellFormed())
      for await (const files of walkFiles({ ...scope, targets: [target] }, context)) found.push(files);
    else if (target.kind === 'file') found.push(await searchFile(job, target));
    else if (!scope.respect_ignore_files && real === childPath(scope.root, target.path)) shared.push(target);
    else found.push(await searchFolders(job, [target], { cwd: real, prefix: target.path, paths: [''] }));
  }
  while (shared.length > 0 && !context.signal.aborted) {
    const targets = shared.splice(0, MAX_PATHS);
    found.push(
      await searchFolders(job, targets, { cwd: scope.root, prefix: '', paths: targets.map(({ path }) => path) }),
    );
  }
  const files = found.flat().sort(byPath);
  yield scope.targets.length === 1 ? files : files.filter(({ path }, i) => path !== files[i - 1]?.path);
}
