// The folder that the server was started in, and which folders to search when no --root names them.
import { statSync } from 'node:fs';
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin } from '@grepkit/core';
import { isHomeOrAbove, realPath } from '@grepkit/files';

export interface RootChoice {
  /** Absolute paths. There are none if all that is on offer is a home folder that nobody asked for. */
  roots: string[];
  /** The URIs of the client's roots that would be searched if they were folders on this machine. */
  missing: string[];
}

const TOP_FOLDER = parse(process.execPath).root;
const WORKING_FOLDER = startingFolder();

function startingFolder(): string {
  try {
    return process.cwd();
  } catch {
    // It was deleted before the server started.
    return TOP_FOLDER;
  }
}

/**
 * A process stays in a folder that was deleted, even after another is made under its name, and from there it can start no
 * thread or Node.js child. So each call enters the working folder afresh, or leaves it while it is gone.
 */
export function reenterWorkingFolder(): void {
  try {
    process.chdir(WORKING_FOLDER);
  } catch {
    process.chdir(TOP_FOLDER);
  }
}

function folderAt(uri: string): string | undefined {
  try {
    const path = fileURLToPath(uri);
    return statSync(path).isDirectory() ? path : undefined;
  } catch {
    return undefined;
  }
}

/** The working folder, unless the client offers folders and it lies in none of them. `offered` holds their URIs. */
export function chooseRoots(offered: readonly string[]): RootChoice {
  const folders = offered.map(folderAt);
  const found = folders.filter((folder) => folder !== undefined);
  const own = isHomeOrAbove(WORKING_FOLDER) ? [] : [WORKING_FOLDER];
  const isOffered = own.some((path) => found.some((folder) => isWithin(realPath(path), realPath(folder))));
  if (isOffered) return { roots: own, missing: [] };
  return { roots: found.length > 0 ? found : own, missing: offered.filter((_, i) => folders[i] === undefined) };
}
