// Finds where ignore rules change below a folder. It tests only folders against the rules, so it is quicker than a walk.
import { childPath, type Scope, type Target } from '@grepkit/core';
import { IGNORE_FILES, IgnoreRules, REPOSITORY_MARKS } from '../ignore/ignore-rules.js';
import { realPathOf, rootOf } from '../scope/locate.js';
import { scopeFilter } from '../scope/scope-filter.js';
import { giveWay, mustGiveWay } from '../threads/pace.js';
import { enterFolder } from './list-folder.js';

const RULE_NAMES = [...IGNORE_FILES, ...REPOSITORY_MARKS];

/** The absolute path of each ignore file and repository mark in the folders that a walk of `target` would enter. */
export async function findRuleFiles(scope: Scope, target: Target, signal: AbortSignal): Promise<string[]> {
  const filter = scopeFilter(scope);
  const start = realPathOf(scope, target);
  const waiting = [{ path: target.path, real: start, above: IgnoreRules.above(start, rootOf(scope, target)) }];
  const paths: string[] = [];
  for (let folder = waiting.pop(); folder && !signal.aborted; folder = waiting.pop()) {
    const { real, above } = folder;
    try {
      const { found, hidden, rules = above } = enterFolder(real, above);
      for (const name of hidden) if (RULE_NAMES.includes(name)) paths.push(childPath(real, name));
      const isIgnored = rules.within(real);
      for (const { name, isFolder } of found) {
        if (!isFolder || (name.startsWith('.') && !scope.include_hidden) || isIgnored(name, true)) continue;
        const path = childPath(folder.path, name);
        if (filter.enters(path, target)) waiting.push({ path, real: childPath(real, name), above: rules });
      }
    } catch {
      // A folder that can't be listed gives no rules. The search itself reports it.
    }
    if (mustGiveWay()) await giveWay();
  }
  return paths;
}
