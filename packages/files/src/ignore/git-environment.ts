// The part of this process's environment that git's config depends on.
import { isGitVariable } from '@grepkit/core';

/**
 * The variables that are set, in order of name. Two processes that agree on them find the same ignore rules and the same changes.
 * `GIT_DIR` and its kin are not among them: a search finds each repository from the paths that it is given.
 */
export function gitEnvironment(): Record<string, string> {
  const names = Object.keys(process.env).filter(isGitVariable);
  return Object.fromEntries(names.sort().map((name) => [name, process.env[name] as string]));
}
