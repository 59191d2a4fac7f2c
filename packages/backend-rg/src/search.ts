// ripgrep's own walk is trusted where its ignore rules are known to be ours. Elsewhere our walk says which files
// count, ripgrep reports on every file that it read, and any that it passed over is left for the dispatcher to search.

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { byPath, childPath, type FoundFile, type GrepQuery, type SearchContext, type Target } from '@grepkit/core';
import { isDue, readChunks, realPathOf, rest, rootOf, scopeFilter, walkFiles } from '@grepkit/files';
import { type Matching, matchingArguments, scopeArguments } from './arguments.js';
import { countWithRipgrep, type Pass } from './counts.js';
import { hasMisreadRules, ignoreArguments } from './ignoring.js';
import type { Ripgrep } from './locate.js';

/** A smaller named file is searched in less time than ripgrep takes to start. */
const LARGE_FILE_BYTES = 4 * 2 ** 20;
/** Keeps a command line well under Windows' 32,000 characters. */
const MAX_PATHS = 100;

interface Search {
  rg: Ripgrep;
  query: GrepQuery;
  matching: Matching;
  context: SearchContext;
}

async function searchFolders(
  { rg, query, matching, context }: Search,
  targets: Target[],
  where: Omit<Pass, 'args'>,
): Promise<FoundFile[]> {
  const { scope, include_zero } = query;
  const ignoring = ignoreArguments(rg, scope, where.cwd, rootOf(scope, targets[0] as Target));
  const args = [...matching.args, ...scopeArguments(scope), ...ignoring.args];
  const count = (zeros: boolean): ReturnType<typeof countWithRipgrep> =>
    countWithRipgrep(rg, { ...where, args: zeros ? [...args, '--include-zero'] : args }, context.signal);

  if (ignoring.trusted) {
    const { files, complained } = await count(include_zero);
    const isSound = !complained && !(scope.respect_ignore_files && hasMisreadRules(files, where));
    if (isSound || context.signal.aborted) return matching.exact ? files : files.map(({ path }) => ({ path }));
  }
  const walked: FoundFile[][] = [];
  const walking = async (): Promise<void> => {
    for await (const files of walkFiles({ ...scope, targets }, context)) walked.push(files);
  };
  const [{ files }] = await Promise.all([count(true), walking()]);
  const counts = new Map(files.map(({ path, count }) => [path, count]));
  return walked.flat().flatMap(({ path }) => {
    const count = counts.get(path);
    if (count === undefined) return context.signal.aborted ? [] : { path };
    if (count === 0 && !include_zero) return [];
    return matching.exact ? { path, count } : { path };
  });
}

async function searchFile({ rg, query, matching, context }: Search, target: Target): Promise<FoundFile[]> {
  const { path } = target;
  const file = realPathOf(query.scope, target);
  if (!scopeFilter(query.scope).selects(path, target)) return [];
  if (!matching.exact || (statSync(file, { throwIfNoEntry: false })?.size ?? 0) < LARGE_FILE_BYTES) return [{ path }];
  // ripgrep searches a named file whether or not it is binary, so that is checked here, meanwhile.
  const isBinary = async (): Promise<boolean> => {
    for (const chunk of readChunks(file)) {
      if (chunk.includes(0)) return true;
      if (isDue()) await rest();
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

export async function* search(rg: Ripgrep, query: GrepQuery, context: SearchContext): AsyncGenerator<FoundFile[]> {
  const { scope } = query;
  const matching = scope.only ? undefined : matchingArguments(query);
  if (!matching) return yield* walkFiles(scope, context);

  const job: Search = { rg, query, matching, context };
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
