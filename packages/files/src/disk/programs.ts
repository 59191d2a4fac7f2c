// Finds a program on PATH. A search must never run one that the searched tree holds, and a bare name could: Windows looks
// in the working folder first, and PATH often has a relative entry or the project's own `node_modules/.bin`.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { isWithin } from '@grepkit/core';
import { isHomeOrAbove, realPath } from './real-path.js';

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Whether a path lies outside the real paths `trees`. A home folder is exempt, as users keep their own programs there. */
function isOutside(path: string, trees: readonly string[]): boolean {
  const real = realPath(path);
  return trees.every((tree) => !isWithin(real, tree) || isHomeOrAbove(tree));
}

/** The folders of a PATH that don't lead into `trees`. A program that runs others should get only these. */
export function trustedPath(trees: readonly string[], searchPath: string = process.env.PATH ?? ''): string[] {
  return searchPath
    .split(delimiter)
    .map((entry) => entry.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder) && isOutside(folder, trees));
}

/** The absolute path of `name`, outside `trees`. */
export function findProgram(name: string, trees: readonly string[], searchPath?: string): string | undefined {
  const fileName = process.platform === 'win32' && !/\.\w+$/.test(name) ? `${name}.exe` : name;
  return trustedPath(trees, searchPath)
    .map((folder) => join(folder, fileName))
    .find((file) => isProgram(file) && isOutside(file, trees));
}
