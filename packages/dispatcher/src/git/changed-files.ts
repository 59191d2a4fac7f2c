// What differs from a git ref. A repository's config can name programs for git to run: each way is shut off here.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { childPath, parentPath, type Scope, type SearchContext, SearchError } from '@grepkit/core';
import { pathFromBytes, realPathOf } from '@grepkit/files';

type Config = [key: string, value: string][];
type Git = (args: string[], config?: Config) => Promise<string[]>;

const NO_PROGRAMS: Config = [
  ['core.fsmonitor', 'false'],
  ['core.hooksPath', devNull],
];

function gitIn(cwd: string, signal: AbortSignal): Git {
  return (args, more = []) => {
    const config = [...NO_PROGRAMS, ...more];
    const env = {
      ...Object.fromEntries(
        Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/.test(name)),
      ),
      ...Object.fromEntries(
        config.flatMap(([key, value], i) => [
          [`GIT_CONFIG_KEY_${i}`, key],
          [`GIT_CONFIG_VALUE_${i}`, value],
        ]),
      ),
      GIT_CONFIG_COUNT: String(config.length),
      // A partial clone would fetch through its own ssh command.
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_NO_LAZY_FETCH: '1',
      GIT_OPTIONAL_LOCKS: '0',
    };
    return new Promise((resolve, reject) => {
      const options = {
        cwd,
        env,
        signal,
        killSignal: 'SIGKILL',
        encoding: 'buffer',
        maxBuffer: 2 ** 28,
        windowsHide: true,
      } as const;
      execFile('git', ['--no-pager', ...args], options, (error, stdout, stderr) => {
        // 1 is git's "none found".
        if (error && error.code !== 1)
          return reject(Object.assign(error, { message: stderr.toString().split('\n')[0] || error.message }));
        resolve(
          stdout
            .toString('latin1')
            .split('\0')
            .filter(Boolean)
            .map((row) => pathFromBytes(Buffer.from(row, 'latin1'))),
        );
      });
    });
  };
}

async function commitOf(git: Git, name: string): Promise<string | undefined> {
  return (await git(['rev-parse', '--verify', '--quiet', '--end-of-options', name]))[0]?.trim();
}

/** Paths relative to `folder`. A repository inside it that the commit knows nothing of is listed whole. */
async function changedIn(
  folder: string,
  ref: string,
  scope: Scope,
  signal: AbortSignal,
): Promise<string[] | undefined> {
  const git = gitIn(folder, signal);
  const [commit, filters, [top = '']] = await Promise.all([
    commitOf(git, `${ref}^{commit}`),
    git(['config', '--null', '--name-only', '--get-regexp', '^filter\\.']),
    git(['rev-parse', '--show-toplevel']),
  ]);
  if (!commit || !/^[\da-f]+$/.test(commit)) return undefined;
  const noFilters: Config = filters.map((key) => [key, key.endsWith('.required') ? 'false' : '']);
  const [edited, untracked, staged] = await Promise.all([
    git(
      [
        'diff',
        '--name-only',
        '-z',
        '--relative',
        '--no-renames',
        '--no-ext-diff',
        '--no-textconv',
        '--ignore-submodules=all',
        commit,
        '--',
      ],
      [...noFilters, ['diff.autoRefreshIndex', 'true']],
    ),
    git(['ls-files', '-z', '--others', ...(scope.respect_ignore_files ? ['--exclude-standard'] : [])]),
    existsSync(join(top.trimEnd(), '.gitmodules')) ? git(['ls-files', '-z', '--stage']) : [],
  ]);
  const changed = [...edited, ...untracked.map((path) => path.replace(/\/$/, ''))];
  // git would look into a submodule under that one's own config, so each is asked apart.
  for (const row of staged.filter((one) => one.startsWith('160000 '))) {
    const submodule = row.slice(row.indexOf('\t') + 1);
    if (!existsSync(join(folder, submodule, '.git'))) continue;
    const pinned = await commitOf(git, `${commit}:./${submodule}`);
    const inside = pinned ? await changedIn(join(folder, submodule), pinned, scope, signal) : undefined;
    for (const path of inside?.map((one) => childPath(submodule, one)) ?? [submodule]) changed.push(path);
  }
  return changed;
}

export async function changedFiles(
  scope: Scope,
  ref: string,
  context: Pick<SearchContext, 'signal' | 'report' | 'hint'>,
): Promise<string[]> {
  const wrong = (cause: string): SearchError =>
    new SearchError(
      'INVALID_REQUEST',
      `changed_since ${JSON.stringify(ref.slice(0, 80))}: ${cause}.`,
      'Give a branch, tag or commit of the repository that holds path, such as HEAD.',
    );
  if (/^-|\0/.test(ref)) throw wrong('not a git ref');
  const folders = new Map<string, string>();
  for (const target of scope.targets) {
    const { path, kind } = target;
    const real = realPathOf(scope, target);
    folders.set(kind === 'file' ? parentPath(path) : path, kind === 'file' ? dirname(real) : real);
  }
  const only: string[][] = [];
  for (const [path, real] of folders) {
    const changed = await changedIn(real, ref, scope, context.signal).catch((error: NodeJS.ErrnoException) => {
      if (context.signal.aborted) return [];
      if (error.code === 'ENOENT')
        throw new SearchError('UNSUPPORTED', 'changed_since needs git, which is not on PATH.', 'Install git.');
      throw wrong(`in ${path || '.'}, ${error.message}`);
    });
    if (!changed) throw wrong(`in ${path || '.'}, git knows no such commit`);
    only.push(changed.map((one) => childPath(path, one)));
  }
  return only.flat();
}
