// Real git repositories for tests.
import { execFileSync } from 'node:child_process';
import { onTestFinished, vi } from 'vitest';
import { tempTree } from './trees.js';

const PRELUDE = `set -e
git() { command git -c user.name=t -c user.email=t@example.com -c protocol.file.allow=always "$@"; }
init() { git init -q "$@"; git symbolic-ref HEAD refs/heads/main; }
commit() { git add -A; git commit -q --allow-empty -m c; }
`;

/** Runs a shell script, in which `init` starts a repository on the branch main, and `commit` commits everything. */
export const sh = (cwd: string, script: string) =>
  execFileSync('sh', ['-c', PRELUDE + script], { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Gives the test a home folder of its own, and so none of the user's git config. */
export function tempHome(files = {}) {
  const home = tempTree(files);
  vi.stubEnv('HOME', home);
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  for (const name of ['XDG_CONFIG_HOME', 'GIT_CONFIG_GLOBAL', 'GIT_CONFIG_COUNT']) vi.stubEnv(name, undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}
