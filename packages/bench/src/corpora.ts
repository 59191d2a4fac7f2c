// Real source trees, fetched on first use into a cache outside the checkout.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE: string = process.env.GREPKIT_BENCH_DIR ?? join(homedir(), '.cache', 'grepkit-bench');

const GIT = 'git -C tree -c user.name=bench -c user.email=bench@example.com';
const COMMIT = `git init -q -b main tree && ${GIT} add . && ${GIT} commit -qm tree`;

/** Commits the tree as `main`, and leaves it on a branch to review, made by a sed script for each of some files. */
function withBranch(edits: Record<string, string>): string {
  const commands = Object.entries(edits).map(([path, script]) => `sed -i '${script}' tree/${path}`);
  return [COMMIT, `${GIT} checkout -qb feature`, ...commands, `${GIT} commit -qam feature`].join('\n');
}

/** Each leaves its tree at `./tree`. */
const RECIPES = {
  // Debian's last ignore rules hide the whole tree.
  linux: `apt-get download linux-source-6.1
    dpkg-deb --fsys-tarfile *.deb | tar -xO ./usr/src/linux-source-6.1.tar.xz | tar -xJ
    mv linux-source-6.1 tree && sed -i '/^# Debian packaging/,$d' tree/.gitignore`,
  go: `apt-get download golang-1.19-src && dpkg-deb -x *.deb . && mv usr/share/go-1.19/src tree\n${COMMIT}`,
  rust: `apt-get download rust-src && dpkg-deb -x *.deb . && mv usr/src/rustc-* tree\n${COMMIT}`,
  jdk: `apt-get download openjdk-17-source && dpkg-deb -x *.deb . && unzip -q usr/lib/jvm/openjdk-17/lib/src.zip -d tree`,
  effect: `npm pack --silent effect@3.19.0 && tar -xzf *.tgz && mv package/src tree\n${COMMIT}`,
  eslint: `npm pack --silent eslint@8.57.0 && tar -xzf *.tgz && mv package tree
    ${withBranch({
      'lib/shared/severity.js': 's/normalizeSeverityToString/severityName/; s/"1", "warn"/&, "warning"/',
      'lib/cli.js': 's/normalizeSeverityToString/severityName/',
      'lib/cli-engine/hash.js': 's/"imurmurhash"/"murmurhash-js"/',
    })}`,
  sphinx: `apt-get download python3-sphinx=5.3.0-4 && dpkg-deb -x *.deb .
    mkdir tree && mv usr/lib/python3/dist-packages/sphinx tree
    ${withBranch({
      'sphinx/util/osutil.py': `/^def mtimes_of_files/,/^def copytimes/{/^def copytimes/!d}
        /^def copyfile/s/dest: str/&, force: bool = False/
        s/not path.exists(dest) or/force or &/`,
      'sphinx/util/fileutil.py': 's/copyfile(source, destination/&, force=True/',
    })}`,
  goldmark: `apt-get download golang-github-yuin-goldmark-dev=1.5.4-1 && dpkg-deb -x *.deb .
    mv usr/share/gocode/src/github.com/yuin/goldmark tree
    ${withBranch({
      'util/util.go': `s/4 - currentPos%4/TabSize - currentPos%TabSize/
        $s|$|\\n\\n// TabSize is the distance between tab stops.\\nvar TabSize = 8|`,
      'extension/strikethrough.go': 's/before, 2,/before, 1,/',
    })}`,
  chrono: `apt-get download librust-chrono-dev=0.4.23-2 && dpkg-deb -x *.deb .
    mv usr/share/cargo/registry/chrono-0.4.23 tree
    ${withBranch({
      'src/weekday.rs': '/fn number_from_sunday/s/u32/u8/',
      'src/naive/isoweek.rs': 's/((self.ywf >> 4) & 0x3f) as u32 - 1/self.week().saturating_sub(1)/',
    })}`,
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
