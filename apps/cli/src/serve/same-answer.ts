// Decides whether the server would give a command the answer that it would get by itself. The server does this work,
// as it has the code loaded. A command that it refuses searches in its own process.
import { lstatSync, readlinkSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { parseRequest } from '@grepkit/core';
import { findProgram, realPath } from '@grepkit/files';
import { IS_WINDOWS } from './address.js';
import { pathsInEnvironment, type Setup } from './setup.js';
import type { Greeting } from './wire.js';

/** The programs that a search may look for on PATH. */
const PROGRAMS = ['git', 'rg', 'npm'];
/** What lies in these folders depends on which process looks. `/dev/stdin` is a link into one of them. */
const PER_PROCESS_FOLDERS = ['/proc', '/dev/fd'];
/** The system gives up on a path after this many links. */
const MAX_LINKS = 40;

/** What sets a command apart from the server, whose setup is `own`. Nothing if they are alike. */
export function differenceFrom(own: Setup, { setup, searchPath = '', root = '/' }: Greeting): string | undefined {
  const aspect = (Object.keys(own) as (keyof Setup)[]).find((name) => setup?.[name] !== own[name]);
  if (aspect || searchPath === process.env.PATH) return aspect;
  // Shells and script runners add to PATH all the time, and it matters only if it then leads to another program.
  const trees = [realPath(root)];
  const names = [...PROGRAMS, process.env.GREPKIT_RG || []].flat();
  const program = names.find((name) => findProgram(name, trees, searchPath) !== findProgram(name, trees));
  return program && `${program} on PATH`;
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** It follows one link at a time, since the real path of `/dev/stdin` no longer shows the way that led to it. */
function dependsOnProcess(path: string): boolean {
  const names = path.split('/');
  let folder = '/';
  for (let links = 0; names.length > 0 && links <= MAX_LINKS; ) {
    const entry = join(folder, names.shift() as string);
    if (PER_PROCESS_FOLDERS.includes(entry)) return true;
    const target = linkTarget(entry);
    if (target === undefined) folder = entry;
    else {
      links++;
      names.unshift(...target.split('/'));
      if (isAbsolute(target)) folder = '/';
    }
  }
  return false;
}

function namedPaths(request: unknown): string[] {
  try {
    // `grepkit run` passes each of its lines on as text.
    const { path = [], at = [] } = parseRequest(typeof request === 'string' ? JSON.parse(request) : request).settings;
    return [...path, ...at.map((place) => place.replace(/(?::\d+(?:-\d+)?)+$/, ''))];
  } catch {
    // The search says what is wrong with the request, in the same words wherever it runs.
    return [];
  }
}

/** Whether the search would open a path that means something else in the command's process than in this one. */
export function readsProcessPath(root: string, request: unknown): boolean {
  if (IS_WINDOWS) return false;
  // A `..` may be taken from the root as it was named, or from where that leads.
  const bases = [...new Set([root, realPath(root)])];
  const named = namedPaths(request).flatMap((path) => bases.map((base) => resolve(base, path)));
  return [root, ...pathsInEnvironment(), ...named].some(dependsOnProcess);
}
