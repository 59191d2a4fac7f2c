// What the environment says of where git's config is, and so of which files are ignored or changed.
import { dirname, join } from 'node:path';
import { isGitVariable } from '@grepkit/core';
import { findProgram } from '../disk/programs.js';
import { homeFolder } from '../disk/real-path.js';
import type { ReadConfig } from './git-layout.js';

const USUAL_SYSTEM_CONFIG = '/etc/gitconfig';

/** Where the git on this PATH would keep a system config of its own. */
let installed: { path: string | undefined; config: string | undefined } | undefined;

/** A git from Homebrew, conda or Git for Windows has its system config beside its own `bin`. It is never run here. */
export function systemConfigPath(read: ReadConfig): string {
  if (process.env.GIT_CONFIG_SYSTEM !== undefined) return process.env.GIT_CONFIG_SYSTEM;
  if (!installed || installed.path !== process.env.PATH) {
    const git = findProgram('git', []);
    const bin = git && dirname(git).replace(/[\\/]mingw\d+(?=[\\/]bin$)/, '');
    installed = { path: process.env.PATH, config: bin && join(bin, '..', 'etc', 'gitconfig') };
  }
  return installed.config && read(installed.config) !== undefined ? installed.config : USUAL_SYSTEM_CONFIG;
}

/** On Windows, git prefers `HOME` to the user's profile. */
export function gitHome(): string | undefined {
  return process.env.HOME || homeFolder();
}

/** One of git's files under the XDG config folder, or nothing for a user who has no such folder. */
export function xdgPath(name: string): string | undefined {
  const home = gitHome();
  const folder = process.env.XDG_CONFIG_HOME || (home && join(home, '.config'));
  return folder && join(folder, 'git', name);
}

/**
 * The variables that are set, in order of name. Two processes that agree on them find the same ignore rules and the same changes.
 * `GIT_DIR` and its kin are not among them: a search finds each repository from the paths that it is given.
 */
export function gitEnvironment(): Record<string, string> {
  const names = Object.keys(process.env).filter(isGitVariable);
  return Object.fromEntries(names.sort().map((name) => [name, process.env[name] as string]));
}
