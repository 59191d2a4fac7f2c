// Every file of a scope, in groups, for the actions that rank them all. A warm backend hands over its inventory at once.
// Any other is asked for a list.
import type { Content, FileGroup, ListQuery, Scope, WordTable } from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import type { Call } from '../call.js';
import type { ListedFile } from './found.js';
import { offerTo } from './offer.js';
import { route } from './route.js';
import { fitsSize, reporter } from './vet.js';

export interface Group {
  /** The same list comes again for as long as a backend's files stay the same, so it can be the key of a cache. */
  paths: readonly string[];
  /** 1 for each file that is in scope. The others must have no effect on an answer. */
  isIn: Uint8Array;
  scope: Scope;
  contents?: (Content | undefined)[];
  words?: WordTable;
}

/** An agent goes back and forth between a few scopes. */
const REMEMBERED_SCOPES = 8;

/** Which paths each recent scope admits. Asking the filter again would take longer than the ranking. */
const admitted = new WeakMap<readonly string[], Map<string, Uint8Array>>();

export function fileAt({ paths, scope, contents }: Group, position: number): ListedFile {
  return { path: paths[position] as string, scope, content: contents?.[position] };
}

export function groupOf(files: readonly ListedFile[], scope: Scope): Group {
  const contents = files.map(({ content }) => content);
  return { paths: files.map(({ path }) => path), isIn: new Uint8Array(files.length).fill(1), scope, contents };
}

function vetted({ paths, leftOut, words }: FileGroup, scope: Scope, scopeKey: string): Group {
  const byScope = admitted.get(paths) ?? new Map<string, Uint8Array>();
  if (!byScope.has(scopeKey)) {
    if (byScope.size === REMEMBERED_SCOPES) byScope.clear();
    const { admits } = scopeFilter(scope);
    const flags = Uint8Array.from(paths, (path) => Number(admits(path)));
    admitted.set(paths, byScope.set(scopeKey, flags));
  }
  const group = { paths, isIn: (byScope.get(scopeKey) as Uint8Array).slice(), scope };
  for (const position of leftOut) group.isIn[position] = 0;
  if (scope.max_file_size !== undefined)
    group.isIn = group.isIn.map((isIn, position) => isIn && Number(fitsSize(fileAt(group, position))));
  // A table holds the words of files that were read as UTF-8.
  return scope.encoding === undefined ? { ...group, words } : group;
}

/** The inventory of the backend that would answer `query`, if it has one, and the scope as that backend got it. */
async function inventoryFor(call: Call, query: ListQuery): Promise<[FileGroup[], Scope] | undefined> {
  if (!call.host.backends.some(({ inventory }) => inventory)) return undefined;
  for (const backend of call.host.backends) {
    const offer = await offerTo(call, backend, query);
    if (typeof offer === 'string') continue;
    const context = { began: call.began, report: reporter(call, offer.scope) };
    const groups = await call.wait(backend.inventory?.(offer.scope, context));
    if (groups) [call.backend, call.scope] = [backend.name, offer.scope];
    return groups && [groups, offer.scope];
  }
  return undefined;
}

/** The groups come in no order. It ends early, without an error, once the call is over. */
export async function* groupsIn(call: Call, wanted: Scope): AsyncGenerator<Group> {
  const query: ListQuery = { action: 'list', scope: wanted };
  // What went wrong will go wrong again below, where the next backend is tried and the cause is told.
  const [groups, scope = wanted] = (await inventoryFor(call, query).catch(() => undefined)) ?? [];
  if (!groups) {
    for await (const files of route(call, query, 'main')) yield groupOf(files, (files[0] as ListedFile).scope);
    return;
  }
  const scopeKey = JSON.stringify(scope);
  for (const group of groups) {
    const inScope = vetted(group, scope, scopeKey);
    if (inScope.isIn.includes(1)) yield inScope;
    if (!(await call.pause())) return;
  }
}
