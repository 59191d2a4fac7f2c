// All that a server must share with a command to give the answer that the command would give by itself.
// Each served command runs this, so it loads nothing heavy and makes only a few system calls.
import { closeSync, openSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { isGitVariable } from '@grepkit/core';

/** Two processes that agree on one of these texts agree on what it is named for. */
export type Setup = Record<'build' | 'environment' | 'rights' | 'file system', string>;

/** grepkit's own settings, and those that decide where grammars are kept and whether one can be installed. */
const OTHER_VARIABLE = /^(?:GREPKIT_.*|XDG_CACHE_HOME|LOCALAPPDATA|npm_config_registry|https?_proxy)$/i;
/** These tune a server, and change no answer. A user sets them for the server alone. */
const SERVER_VARIABLES = ['GREPKIT_INDEX_MB', 'GREPKIT_CACHE_MB', 'GREPKIT_FRESHNESS', 'GREPKIT_MCP_TOKEN'];
const PATH_VARIABLES = ['HOME', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME', 'GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM'];

/** The files and folders that the environment tells a search to read. */
export function pathsInEnvironment(): string[] {
  // A bare name in GREPKIT_RG is looked up on PATH.
  const ripgrep = /[\\/]/.test(process.env.GREPKIT_RG ?? '') ? ['GREPKIT_RG'] : [];
  return [...PATH_VARIABLES, ...ripgrep].flatMap((name) => process.env[name] || []);
}

/** Nothing where `read` fails, as it does with no /proc. */
function ifKnown(read: () => string | undefined): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A build or an install writes every file anew, this one included, whether or not the version changes. */
function build(): unknown[] {
  const { ino, mtimeMs } = statSync(new URL(import.meta.url));
  return [import.meta.url, ino, mtimeMs, process.version];
}

function environment(): unknown[] {
  const variables = Object.keys(process.env)
    .filter((name) => isGitVariable(name) || (OTHER_VARIABLE.test(name) && !SERVER_VARIABLES.includes(name)))
    .sort()
    .map((name) => [name, process.env[name]]);
  // The same relative path names another file from another folder.
  return [variables, pathsInEnvironment().every(isAbsolute) || ifKnown(process.cwd)];
}

/** What decides which files can be read. A sandbox that a process sets on itself shows as `NoNewPrivs`. */
function rights(): unknown[] {
  return [
    process.geteuid?.(),
    process.getegid?.(),
    process.getgroups?.().sort(),
    ifKnown(() =>
      readFileSync('/proc/self/status', 'utf8')
        .match(/^(?:CapEff|NoNewPrivs):.*/gm)
        ?.join(),
    ),
    ifKnown(() => readFileSync('/proc/self/attr/current', 'utf8')),
    ifKnown(() => readlinkSync('/proc/self/ns/user')),
  ];
}

/** A chroot into a second mount of `/` has the same top folder, and only the mount's number tells them apart. */
function topMount(): string | undefined {
  const descriptor = openSync('/', 'r');
  try {
    return /^mnt_id:.*/m.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, 'utf8'))?.[0];
  } finally {
    closeSync(descriptor);
  }
}

/** What decides which file a path names. On Windows, `/` is only the current drive. */
function fileSystem(): unknown[] {
  if (process.platform === 'win32') return [];
  const { dev, ino } = statSync('/');
  return [dev, ino, ifKnown(topMount), ifKnown(() => readlinkSync('/proc/self/ns/mnt'))];
}

export function setupOfThisProcess(): Setup {
  return {
    build: JSON.stringify(build()),
    environment: JSON.stringify(environment()),
    rights: JSON.stringify(rights()),
    'file system': JSON.stringify(fileSystem()),
  };
}
