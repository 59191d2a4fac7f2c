// All of git's config for one repository, with its includes. It is read from the files, as git may be missing, and
// starting it would take longer than most searches.
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { realPath, slashed } from '../disk/real-path.js';
import { environmentSettings, isGitTrue, parseGitConfig, type Setting } from './git-config-syntax.js';
import { gitHome, systemConfigPath, xdgPath } from './git-environment.js';
import { type GitFolders, gitFolders, type ReadConfig } from './git-layout.js';
import { parseIgnoreFile } from './ignore-file.js';

/** git's own limit. */
const MAX_INCLUDE_DEPTH = 10;
/** Files that each include the next many times would otherwise take for ever. */
const MAX_INCLUDES = 200;

/** What the condition of an `includeIf` can ask about. */
interface Repository extends GitFolders {
  top: string;
  read: ReadConfig;
  remoteUrls(): string[];
}

/** A path with `~` or `~user` written out, or nothing if there is no such home. */
function expandHome(path: string, read: ReadConfig): string | undefined {
  const [tilde, user] = /^~([^/]*)/.exec(path) ?? [];
  if (tilde === undefined) return path;
  const accounts = user ? read('/etc/passwd')?.split('\n') : undefined;
  const home = user ? accounts?.find((line) => line.startsWith(`${user}:`))?.split(':')[5] : gitHome();
  return home && slashed(home).replace(/\/$/, '') + path.slice(tilde.length);
}

/** git's globs are those of an ignore file, less the braces. A final `/` stands for all that is below. */
function globMatches(glob: string, text: string): boolean {
  const rule = `/${glob.replace(/\\.|([{}])/gs, (all, brace) => (brace ? `\\${brace}` : all)).replace(/\/$/, '/**')}`;
  return glob !== '' && parseIgnoreFile(rule)('', text, false) === true;
}

/** The whole glob that a `gitdir:` pattern in the config file `from` stands for. */
function folderGlob(pattern: string, from: string | undefined, read: ReadConfig): string {
  const escaped = (folder: string): string => folder.replace(/[*?[\\]/g, '\\$&');
  if (pattern.startsWith('./')) return from ? escaped(dirname(realPath(from))) + pattern.slice(1) : '';
  const glob = pattern.replace(/^~[^/]*/, (tilde) => {
    const home = expandHome(tilde, read);
    return home ? escaped(realPath(home)) : tilde;
  });
  return isAbsolute(glob) ? glob : `**/${glob}`;
}

function holds(condition: string, from: string | undefined, repository: Repository): boolean {
  const { top, own, read } = repository;
  const [, kind, anyCase, pattern = ''] =
    /^(gitdir|worktree|onbranch|hasconfig:remote\.\*\.url)(\/i)?:(.*)/s.exec(condition) ?? [];
  if (kind === 'gitdir' || kind === 'worktree') {
    const folded = (text: string): string => (anyCase ? text.toLowerCase() : text);
    const glob = folded(folderGlob(pattern, from, read));
    const folders = kind === 'gitdir' ? [realPath(own), slashed(own)] : [top];
    return folders.some((folder) => globMatches(glob, folded(folder)));
  }
  if (!kind || anyCase) return false;
  if (kind !== 'onbranch') return repository.remoteUrls().some((url) => globMatches(pattern, url));
  const branch = /^ref: refs\/heads\/(.+)/.exec(read(join(own, 'HEAD')) ?? '')?.[1];
  return branch !== undefined && globMatches(pattern, branch);
}

/** Each config file that git reads by itself, with its settings, from the lowest precedence to the highest. */
function configFiles(top: string, folders: GitFolders | undefined, read: ReadConfig): [string, Setting[]][] {
  const { GIT_CONFIG_NOSYSTEM = '', GIT_CONFIG_GLOBAL } = process.env;
  const load = (path: string | undefined): [string, Setting[]][] =>
    path ? [[resolve(top, path), parseGitConfig(read(resolve(top, path)) ?? '')]] : [];
  const system = isGitTrue(GIT_CONFIG_NOSYSTEM) ? [] : [systemConfigPath(read)];
  const user =
    GIT_CONFIG_GLOBAL === undefined ? [xdgPath('config'), expandHome('~/.gitconfig', read)] : [GIT_CONFIG_GLOBAL];
  const local = load(folders && join(folders.common, 'config'));
  const perWorkTree = local[0]?.[1].findLast(({ key }) => key === 'extensions.worktreeconfig');
  const workTree =
    folders && perWorkTree && isGitTrue(perWorkTree.value) ? load(join(folders.own, 'config.worktree')) : [];
  return [...[...system, ...user].flatMap(load), ...local, ...workTree];
}

/** The settings in force in the work tree at `top`, which need not be a repository. The last of a key wins. */
function gitSettings(top: string, read: ReadConfig, remoteUrls?: string[]): Setting[] {
  const folders = gitFolders(top, read);
  const repository: Repository | undefined = folders && {
    ...folders,
    top,
    read,
    // A condition may ask for a remote that a later file names, so those are found in a pass of their own.
    remoteUrls: () =>
      (remoteUrls ??= gitSettings(top, read, []).flatMap(({ key, value }) =>
        value && /^remote\..+\.url$/s.test(key) ? value : [],
      )),
  };
  const all: Setting[] = [];
  let includes = 0;
  const add = (settings: Setting[], from: string | undefined, depth: number): void => {
    for (const setting of settings) {
      all.push(setting);
      const [isInclude, condition] = /^(?:include|includeif\.(.*))\.path$/s.exec(setting.key) ?? [];
      if (!isInclude || !setting.value || depth === MAX_INCLUDE_DEPTH || includes === MAX_INCLUDES) continue;
      if (condition !== undefined && !(repository && holds(condition, from, repository))) continue;
      const path = expandHome(setting.value, read);
      if (!path) continue;
      // The path is not tidied, since `..` after a linked folder leads to that folder's real parent.
      const file = isAbsolute(path) ? path : `${from ? dirname(from) : top}/${path}`;
      includes++;
      add(parseGitConfig(read(file) ?? ''), file, depth + 1);
    }
  };
  for (const [file, settings] of configFiles(top, folders, read)) add(settings, file, 0);
  add(environmentSettings(process.env), undefined, 0);
  return all;
}

/** The file of global excludes for the work tree at `top`, or nothing if there can be none. */
export function globalExcludesPath(top: string, read: ReadConfig): string | undefined {
  const setting = gitSettings(top, read).findLast(({ key }) => key === 'core.excludesfile');
  const path = setting ? setting.value && expandHome(setting.value, read) : xdgPath('ignore');
  return path ? resolve(top, path) : undefined;
}
