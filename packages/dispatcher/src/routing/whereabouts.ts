// Whether a scope is on this disk is settled for each query, by the backend that is asked. A local backend gets paths
// that have been looked up and contained. A remote one gets their text, and the disk is not looked at for it.
import { isOnDisk, type Scope, type WarmUp } from '@grepkit/core';
import { type Bounds, denyTest, realPath, resolveDenyList, resolveTargets } from '@grepkit/files';
import type { Call, Host } from '../call.js';

/** A warm-up asks about every file, so the links that the deny list passes through are looked up only this often. */
const DENY_LIST_MS = 1000;

export function hasRemoteBackend(host: Host): boolean {
  return host.backends.some(({ remote }) => remote);
}

/** Checks named paths against the root and the deny list: on this disk if `local`, and otherwise by their text. */
export function placeOf(
  host: Host,
  paths: readonly string[],
  local: boolean,
): Pick<Scope, 'root' | 'targets' | 'deny' | 'confined_to'> {
  const bounds: Bounds = { ...host, local };
  const deny = resolveDenyList(bounds);
  const { root, targets } = resolveTargets(paths, { ...bounds, deny });
  return { root, targets, deny, confined_to: host.confined ? (host.roots ?? [root]) : undefined };
}

/** Works out `changed_since`, for a scope on this disk. */
export async function withChangedFiles(call: Call, scope: Scope): Promise<Scope> {
  if (scope.changed_since === undefined) return scope;
  const { changedFiles } = await import('../git/changed-files.js');
  return { ...scope, only: await changedFiles(scope, scope.changed_since, call) };
}

/** Several local backends may be asked in turn, and git should run only once. */
const lookedUp = new WeakMap<Scope, Promise<Scope>>();

export async function onDisk(call: Call, scope: Scope): Promise<Scope> {
  if (isOnDisk(scope)) return scope;
  if (!lookedUp.has(scope)) {
    const paths = scope.targets.map(({ path }) => path || '.');
    lookedUp.set(scope, withChangedFiles(call, { ...scope, ...placeOf(call.host, paths, true) }));
  }
  return lookedUp.get(scope) as Promise<Scope>;
}

export function asText(scope: Scope): Scope {
  return isOnDisk(scope) ? { ...scope, targets: scope.targets.map(({ path, root }) => ({ path, root })) } : scope;
}

/** Beside a remote backend, the files under the root may never be the ones that are searched. */
export function warmUpFor(host: Host, root: string): WarmUp | undefined {
  if (hasRemoteBackend(host)) return undefined;
  const real = realPath(root);
  let isDenied = denyTest([]);
  let resolvedAt = -Infinity;
  return {
    isDenied(path) {
      if (performance.now() - resolvedAt > DENY_LIST_MS) {
        isDenied = denyTest(resolveDenyList({ ...host, local: true }));
        resolvedAt = performance.now();
      }
      return isDenied(real, path);
    },
  };
}
