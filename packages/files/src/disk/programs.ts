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

/** The absolute path of `name`, outside the real paths `trees`. A home folder is exempt, as users keep their own programs there. */
export function findProgram(
  name: string,
  trees: readonly string[],
  searchPath: string = process.env.PATH ?? '',
): string | undefined {
  const untrusted = trees.filter((tree) => !isHomeOrAbove(tree));
  const fileName = process.platform === 'win32' && !/\.\w+$/.test(name) ? `${name}.exe` : name;
  return searchPath
    .split(delimiter)
    .map((entry) => entry.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder) && !untrusted.some((tree) => isWithin(realPath(folder), tree)))
    .map((folder) => join(folder, fileName))
    .find((file) => isProgram(file) && !untrusted.some((tree) => isWithin(realPath(file), tree)));
}
