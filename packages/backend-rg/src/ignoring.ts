// How to make ripgrep obey our ignore rules, and whether it can be trusted to.
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { baseName, parentPath, type Scope } from '@grepkit/core';
import { globalExcludesPath, IGNORE_FILES, IgnoreRules, pathBelow, readConfig } from '@grepkit/files';
import type { Pass } from './counts.js';
import type { Ripgrep } from './locate.js';

/** A rule with a `/` before its end, which ripgrep would anchor at its working folder, not at the repository's top. */
const ANCHORED_RULE = /^(?!#|!?\*\*\/[^/\n]*\/?\r?$).*\/[^\r\n]/m;

/** ripgrep silently stops reading an ignore file at its first line that isn't UTF-8. */
function isMisread(file: string): boolean {
  try {
    return existsSync(file) && statSync(file).isFile() && !isUtf8(readFileSync(file));
  } catch {
    return false;
  }
}

export function ignoreArguments(
  { major }: Ripgrep,
  scope: Scope,
  folder: string,
  root: string,
): { args: string[]; trusted: boolean } {
  if (!scope.respect_ignore_files) return { args: ['--no-ignore'], trusted: true };
  const consulted = new Set<string>();
  const rules = IgnoreRules.above(folder, root, (path) => consulted.add(path)).probe(folder);
  if (!rules.repository) return { args: ['--no-require-git', '--no-ignore-parent'], trusted: false };
  const global = globalExcludesPath(readConfig);
  const globalRules = readConfig(global);
  const isRuleFile = (path: string): boolean => !baseName(path).endsWith('config');
  return {
    args: ['--no-ignore-global', ...(globalRules ? [`--ignore-file=${global}`] : [])],
    // Version 14 misreads an ignore file that starts with a byte-order mark.
    trusted:
      major >= 15 && !ANCHORED_RULE.test(globalRules ?? '') && ![...consulted].filter(isRuleFile).some(isMisread),
  };
}

/** Whether a folder on the way to one of `files` has rules that ripgrep misread. */
export function hasMisreadRules(files: { path: string }[], { cwd, prefix }: Omit<Pass, 'args'>): boolean {
  const checked = new Set([prefix, '']);
  for (const { path } of files) {
    for (let folder = parentPath(path); !checked.has(folder); folder = parentPath(folder)) {
      checked.add(folder);
      if (IGNORE_FILES.some((name) => isMisread(`${cwd}/${pathBelow(folder, prefix)}/${name}`))) return true;
    }
  }
  return false;
}
