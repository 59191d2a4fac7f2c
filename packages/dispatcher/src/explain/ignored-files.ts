// Where a scope's ignored files are, so that a probe can read those and nothing else.
import { byPath, isOnDisk, type PassedOver, type Scope, type Target } from '@grepkit/core';
import { locate, scopeFilter, walk, walkFiles } from '@grepkit/files';
import type { Call } from '../call.js';
import { widened } from './scope-reasons.js';

/** This many files are searched on the spot in less time than a large process takes to start a program. */
const FEW_FILES = 500;

/** By the named paths, which all the scopes of one request share. */
const listed = new WeakMap<Target[], PassedOver>();

/** What a widened scope on this disk passes over. It is found once for each request. */
export async function passedOver(call: Call, scope: Scope): Promise<PassedOver> {
  let met = listed.get(scope.targets);
  for (const backend of scope.follow_symlinks ? [] : call.host.backends)
    met ??= await call.wait(backend.passedOver?.(scope, { began: call.began }));
  if (!met) {
    met = { ignored: [], links: [] };
    for await (const _ of walkFiles(scope, call, met));
  }
  if (!call.signal.aborted) listed.set(scope.targets, met);
  return met;
}

/** The outermost ignored files and folders of a scope, in path order. Nothing if they can't be told. */
export async function ignoredEntries(call: Call, scope: Scope): Promise<Target[] | undefined> {
  if (!isOnDisk(scope)) return undefined;
  // A named file is searched even if it is ignored.
  if (scope.targets.every(({ kind }) => kind === 'file')) return [];
  const { ignored } = await passedOver(call, scope);
  const { admits } = scopeFilter(scope);
  return ignored.filter(({ path, kind }) => admits(path, kind === 'folder')).sort(byPath);
}

/** The widened scope with only `entries` in it, and their ignore files set aside. */
export function ignoredScope(scope: Scope, entries: Target[] = scope.targets): Scope {
  return { ...widened(scope), targets: entries, respect_ignore_files: false };
}

/** The files of a scope as named paths, if they are few. */
export function filesIfFew(scope: Scope): Target[] | undefined {
  const paths: string[] = [];
  let steps = 0;
  for (const batch of walk(scope, () => {})) {
    if (paths.push(...batch) > FEW_FILES || ++steps > 2 * FEW_FILES) return undefined;
  }
  return paths.map((path) => ({ path, real: locate(scope, path), kind: 'file' }));
}
