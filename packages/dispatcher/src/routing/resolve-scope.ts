// Turns a request's scope fields into the `Scope` that backends get.
import { baseName, type Scope, type Settings } from '@grepkit/core';
import {
  BRACKETED_SEGMENT,
  compileGlob,
  encodingNamed,
  escapeGlob,
  inAnyCase,
  slashed,
  splitGlobs,
  typeGlobs,
} from '@grepkit/files';
import type { Call } from '../call.js';
import { firstFound } from './route.js';
import { hasRemoteBackend, placeOf, withChangedFiles } from './whereabouts.js';

/** Agents often write a glob as an absolute path. */
function fromRoot(glob: string, roots: string[]): string {
  const root = roots.find((one) => baseName(one) !== '' && glob.startsWith(`${one}/`, glob.startsWith('!') ? 1 : 0));
  return root ? glob.replace(root, '') : glob;
}

/** Escapes each segment such as `[slug]` that is the name of an entry in `scope`. */
async function withRealNames(call: Call, scope: Scope, glob: string): Promise<string> {
  const real = new Set<string>();
  for (const name of glob.match(BRACKETED_SEGMENT) ?? []) {
    if (await firstFound(call, { action: 'list', scope: { ...scope, globs: [escapeGlob(name)] } })) real.add(name);
  }
  return glob.replace(BRACKETED_SEGMENT, (name) => (real.has(name) ? escapeGlob(name) : name));
}

async function globsOf(call: Call, scope: Scope, written: string[] = []): Promise<string[]> {
  const globs: string[] = [];
  for (const glob of written.map(slashed).flatMap(splitGlobs))
    globs.push(await withRealNames(call, scope, fromRoot(glob, [scope.root, slashed(call.host.root)])));
  return globs;
}

/** A probe gives `only` to keep to some files of the scope. `changed_since` takes its place. */
export async function resolveScope(call: Call, settings: Settings, only?: string[]): Promise<Scope> {
  const { host } = call;
  // Beside a remote backend, the disk is looked at only once a local one is asked.
  const isLocal = !hasRemoteBackend(host);
  const unfiltered: Scope = {
    ...placeOf(host, settings.path ?? ['.'], isLocal),
    follow_symlinks: settings.follow_symlinks,
    globs: [],
    type_globs: [],
    respect_ignore_files: settings.respect_ignore_files,
    include_hidden: settings.include_hidden,
    encoding: encodingNamed(settings.encoding),
  };
  const type_globs = typeGlobs(settings.type ?? [], settings);
  const type_not_globs = settings.type_not && typeGlobs(settings.type_not, settings);
  const globs = [
    ...(await globsOf(call, unfiltered, settings.glob)),
    ...(await globsOf(call, unfiltered, settings.iglob)).flatMap(inAnyCase),
  ];
  // A bad glob fails here, not inside a backend.
  [...globs, ...(settings.type_add ? [...type_globs, ...(type_not_globs ?? [])] : [])].forEach(compileGlob);
  const { max_depth, max_file_size, changed_since, include_tests } = settings;
  const scope: Scope = {
    ...unfiltered,
    globs,
    type_globs,
    type_not_globs,
    max_depth,
    max_file_size,
    changed_since,
    include_tests,
    ...(only && changed_since === undefined && { only }),
  };
  return isLocal ? withChangedFiles(call, scope) : scope;
}
