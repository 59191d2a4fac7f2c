// Runs git so that the repository can't make it start a program or write a file.
// Only commands that read refs, objects, config, attributes and ignore rules are run, and none is shown the index:
// to read that, git starts the file monitor, touches a split index, and writes objects for a sparse one.
import { execFile } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { SearchError } from '@grepkit/core';
import { findProgram, gitEnvironment, osPath, trustedPath } from '@grepkit/files';
import pLimit from 'p-limit';

type Command =
  'merge-base' | 'rev-parse' | 'symbolic-ref' | 'ls-tree' | 'cat-file' | 'config' | 'check-attr' | 'check-ignore';

/** git in one work tree. Its input and output have one character for each byte, as a name need not be UTF-8. */
export interface Git {
  /** The real path of the work tree. */
  top: string;
  /** Gives `''` where git found nothing, and throws a `GitRefusal` where it failed. */
  run(command: Command, args: string[], input?: string): Promise<string>;
}

/** git ran, and said why it would not answer. */
export class GitRefusal extends Error {}

const SETTINGS = [
  // Before 2.36, git would take `false` here for the name of a program.
  'core.fsmonitor=',
  // A git that is too old for GIT_NO_LAZY_FETCH starts `git fetch` for a missing object. This value ends that at once.
  'fetch.prune=refused',
].flatMap((setting) => ['-c', setting]);

const FOUND_NOTHING = 1;
const MAX_OUTPUT_BYTES = 500 * 2 ** 20;
/** A tree may have hundreds of submodules. */
const inTurn = pLimit(8);

/** A path as git reads and prints it. */
export function gitName(path: string): string {
  return /[^\0-\x7f]/.test(path) ? Buffer.from(osPath(path)).toString('latin1') : path;
}

function environmentFor(program: string, top: string, trees: string[]): NodeJS.ProcessEnv {
  const kept = { ...gitEnvironment(), GIT_EXEC_PATH: '' };
  const inherited = Object.entries(process.env).filter(([name]) => name in kept || !/^(?:GIT_|PATH$)/i.test(name));
  // git is often a wrapper script, which looks for its own programs on PATH.
  const folders = trustedPath(trees);
  return {
    ...Object.fromEntries(inherited),
    PATH: folders.join(delimiter) || dirname(program),
    NoDefaultCurrentDirectoryInExePath: '1',
    LC_ALL: 'C',
    // git still finds the repository by itself, since only then does it check `safe.directory`.
    GIT_WORK_TREE: top,
    GIT_CEILING_DIRECTORIES: dirname(top),
    // A missing index counts as an empty one, and no tree can put a file here.
    GIT_INDEX_FILE: `${program}.no-index`,
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none',
  };
}

/** `searched` are the real paths, besides `top`, from which no program may come. */
export function gitIn(top: string, searched: readonly string[], signal: AbortSignal): Git {
  const trees = [top, ...searched];
  const program = findProgram('git', trees);
  if (!program)
    throw new SearchError('UNSUPPORTED', 'changed_since needs git on PATH, outside the searched tree.', 'Install git.');
  const options = {
    // A version manager's stand-in for git reads its config from the working folder.
    cwd: dirname(program),
    env: environmentFor(program, top, trees),
    killSignal: 'SIGKILL',
    encoding: 'latin1',
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  } as const;

  const run: Git['run'] = (command, args, input = '') =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (!top.isWellFormed()) throw new GitRefusal("git can't be started in a folder whose name is not UTF-8");
      // Node.js warns of a signal with many listeners, so each child gets its own.
      const own = { ...options, signal: AbortSignal.any([signal]) };
      const child = execFile(
        program,
        ['-C', top, '--no-pager', ...SETTINGS, command, ...args],
        own,
        (error, stdout, stderr) => {
          const said = Buffer.from(stderr, 'latin1').toString();
          // The last complaint is the one that ended the command.
          const cause = Array.from(said.matchAll(/^(?:fatal|error): (.*?)\.?$/gm)).at(-1)?.[1];
          if (!error || (error.code === FOUND_NOTHING && !cause)) resolve(stdout);
          else if (cause && typeof error.code === 'number') reject(new GitRefusal(cause));
          else
            reject(
              new SearchError(
                'BACKEND_FAILED',
                `git ${command} failed: ${error.signal ?? error.code}.`,
                `Check that ${program} runs.`,
              ),
            );
        },
      );
      // If git ends without reading, its exit code says why.
      child.stdin?.on('error', () => {}).end(input, 'latin1');
    });
  return { top, run: (...call) => inTurn(run, ...call) };
}
