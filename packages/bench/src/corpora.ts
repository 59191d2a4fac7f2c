// Real source trees, fetched on first use into a cache outside the checkout.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE: string = process.env.GREPKIT_BENCH_DIR ?? join(homedir(), '.cache', 'grepkit-bench');

const COMMIT =
  'git init -q tree && git -C tree add . && git -C tree -c user.name=bench -c user.email=bench@example.com commit -qm tree';

/** Each leaves its tree at `./tree`. */
const RECIPES = {
  // Debian's last ignore rules hide the whole tree.
  linux: `apt-get download linux-source-6.1
    dpkg-deb --fsys-tarfile *.deb | tar -xO ./usr/src/linux-source-6.1.tar.xz | tar -xJ
    mv linux-source-6.1 tree && sed -i '/^# Debian packaging/,$d' tree/.gitignore`,
  go: `apt-get download golang-1.19-src && dpkg-deb -x *.deb . && mv usr/share/go-1.19/src tree\n${COMMIT}`,
  rust: `apt-get download rust-src && dpkg-deb -x *.deb . && mv usr/src/rustc-* tree\n${COMMIT}`,
  effect: `npm pack --silent effect@3.19.0 && tar -xzf *.tgz && mv package/src tree\n${COMMIT}`,
};

export type CorpusName = keyof typeof RECIPES;

export const CORPUS_NAMES = Object.keys(RECIPES) as CorpusName[];

export function corpus(name: CorpusName): string {
  const root = join(CACHE, name);
  if (existsSync(root)) return root;
  console.error(`Fetching ${name} into ${root}. The Debian packages need "apt-get update" to have been run.`);
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, 'fetch-'));
  try {
    execFileSync('bash', ['-eo', 'pipefail', '-c', `${RECIPES[name]}\ngit init -q tree`], {
      cwd,
      stdio: ['ignore', 2, 2],
    });
    renameSync(join(cwd, 'tree'), root);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return root;
}
