// A request's scope fields, resolved once.
import { baseName, isOnDisk, type Scope, SearchError, type Settings } from '@grepkit/core';
import { compileGlob, escapeGlob, expandBraces, resolveTargets, splitGlobs, typeGlobs } from '@grepkit/files';
import type { Call } from './call.js';
import { find } from './find.js';

/** A segment such as `[slug]` or `[...all].tsx`, which may be a name and not a character class. */
const BRACKETED_SEGMENT = /(?<=^!?|[/{,])(?!!)[^/\\*?{},]*\[[^/\\*?{},]*\][^/\\*?{},]*(?=$|[/},])/g;

export async function resolveScope(call: Call, settings: Settings): Promise<Scope> {
  const { host } = call;
  const place = resolveTargets(settings.path ?? ['.'], host);
  const unfiltered: Scope = {
    ...place,
    globs: [],
    type_globs: [],
    deny: host.deny,
    respect_ignore_files: settings.respect_ignore_files,
    include_hidden: settings.include_hidden,
  };
  const scope: Scope = {
    ...unfiltered,
    type_globs: typeGlobs(settings.type ?? []),
    max_file_size: settings.max_file_size,
  };
  const globs: string[] = [];
  for (const glob of (settings.glob ?? []).flatMap(splitGlobs)) {
    globs.push(await withRealNames(call, unfiltered, fromRoot(glob, [place.root, host.root])));
  }
  // A bad glob fails here, not inside a backend.
  globs.forEach(compileGlob);
  if (settings.changed_since === undefined) return { ...scope, globs };
  if (!isOnDisk(scope))
    throw new SearchError(
      'UNSUPPORTED',
      'changed_since needs files on this disk.',
      'Leave it out with a remote backend.',
    );
  const { changedFiles } = await import('./git/changed-files.js');
  const controller = new AbortController();
  const release = call.onAbort(() => controller.abort());
  const only = await changedFiles(scope, settings.changed_since, {
    signal: controller.signal,
    report: (problem) => void call.problems.set(problem.path, problem),
    hint: (hint) => call.hint(hint),
  }).finally(release);
  return { ...scope, globs, only };
}

/** Agents often write a glob as an absolute path. */
function fromRoot(glob: string, roots: string[]): string {
  const root = roots.find((one) => baseName(one) !== '' && glob.startsWith(`${one}/`, glob.startsWith('!') ? 1 : 0));
  return root ? glob.replace(root, '') : glob;
}

/** The host's deny list, with each glob in every way that it may be meant: missing a file here would be a leak. */
export function denyGlobs(written: string[], roots: readonly string[]): string[] {
  const globs = written.flatMap(splitGlobs).flatMap((glob) => [glob, ...roots.map((root) => fromRoot(glob, [root]))]);
  const all = [...new Set(globs.flatMap((glob) => [glob, glob.replace(BRACKETED_SEGMENT, escapeGlob)]))];
  const unclosed = all.find((glob) => /[{}]/.test(expandBraces(glob).join().replace(/\\./gs, '')));
  if (unclosed)
    throw new SearchError(
      'INVALID_REQUEST',
      `deny ${JSON.stringify(unclosed)} has a brace with no partner.`,
      'Close it, or escape it with a backslash.',
    );
  all.forEach(compileGlob);
  return all;
}

async function withRealNames(call: Call, scope: Scope, glob: string): Promise<string> {
  const real = new Set<string>();
  for (const name of glob.match(BRACKETED_SEGMENT) ?? []) {
    for await (const _ of find(call, { action: 'list', scope: { ...scope, globs: [escapeGlob(name)] } }, true)) {
      real.add(name);
      break;
    }
  }
  return glob.replace(BRACKETED_SEGMENT, (name) => (real.has(name) ? escapeGlob(name) : name));
}
