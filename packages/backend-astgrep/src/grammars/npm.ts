// Runs `npm pack`, so that the user's registry, login and proxy all apply. Nothing of the searched tree does: npm is found
// outside it, runs in an empty folder of ours, and gets a PATH that doesn't lead into it.
import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { findProgram, homeFolder, trustedPath } from '@grepkit/files';

export interface Npm {
  program: string;
  /** npm starts through a script, which looks for `node` on this PATH. */
  searchPath: string;
}

const IS_WINDOWS = process.platform === 'win32';
/** Loaded into npm, to end it when grepkit does: its standard input closes then, however grepkit ended. */
const END_WITH_HOST = "process.stdin.on('end', () => process.exit(1)).resume().unref?.();";

/** `trees` are the real paths of the folders being searched. */
export function findNpm(trees: readonly string[]): Npm | undefined {
  const program = findProgram('npm', trees) ?? (IS_WINDOWS ? findProgram('npm.cmd', trees) : undefined);
  return program
    ? { program, searchPath: [...trustedPath(trees), dirname(process.execPath)].join(delimiter) }
    : undefined;
}

function canWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function environment({ searchPath }: Npm, folder: string): NodeJS.ProcessEnv {
  const home = homeFolder();
  return {
    ...process.env,
    PATH: searchPath,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ./end-with-host.cjs`,
    // npm fails without a home folder, and keeps its cache there.
    ...(!home && { HOME: folder }),
    ...(home && !canWrite(home) && { npm_config_cache: join(folder, 'cache') }),
  };
}

/** Saves the tarball of a registry package in `folder`, which must be empty. No script of the package runs. */
export async function pack(npm: Npm, spec: string, folder: string, timeout: number): Promise<void> {
  await writeFile(join(folder, 'end-with-host.cjs'), END_WITH_HOST);
  // With a manifest here and workspaces off, npm looks for no project, and so no .npmrc, in the folders above.
  await writeFile(join(folder, 'package.json'), '{}');
  const args = [
    'pack',
    spec,
    '--workspaces=false',
    '--ignore-scripts',
    '--fetch-retries=0',
    '--loglevel=error',
    '--no-update-notifier',
  ];
  // Only cmd.exe can run a .cmd file. It looks for programs in the working folder first, which is ours.
  const shell = npm.program.endsWith('.cmd');
  const options = {
    cwd: folder,
    env: environment(npm, folder),
    timeout,
    killSignal: 'SIGKILL',
    shell,
    windowsHide: true,
  } as const;
  return new Promise((resolve, reject) => {
    execFile(
      shell ? `"${npm.program}" ${args.join(' ')}` : npm.program,
      shell ? [] : args,
      options,
      (error, _stdout, stderr) => {
        if (!error) return resolve();
        if (error.killed) return reject(new Error(`the registry gave no answer in ${timeout / 1000} s`));
        reject(new Error(stderr.trim().split('\n').slice(0, 2).join('; ') || error.message));
      },
    );
  });
}
