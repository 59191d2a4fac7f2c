// Fetches one grammar into the cache. npm does the fetching, so the user's registry, login and proxy all apply.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '@grepkit/core';
import { cachedLibrary, PREBUILD } from './locate.js';
import type { Pin } from './pins.js';

const TIME_LIMIT_MS = 60_000;
const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

export interface DownloadOptions {
  /** Try even if a recent attempt failed. */
  force?: boolean;
  timeLimitMs?: number;
}

/** `npm pack` of a registry package only downloads it. */
function pack(spec: string, cwd: string, timeout: number): Promise<void> {
  const args = ['pack', spec, '--ignore-scripts', '--fetch-retries=0', '--loglevel=error', '--no-update-notifier'];
  const options = { cwd, timeout, killSignal: 'SIGKILL', shell: process.platform === 'win32' } as const;
  return new Promise((resolve, reject) => {
    execFile('npm', args, options, (error, _stdout, stderr) => {
      if (!error) return resolve();
      if (error.killed) return reject(new Error(`the registry gave no answer in ${timeout / 1000} s`));
      if (error.code === 'ENOENT') return reject(new Error('npm is not on the PATH'));
      reject(new Error(stderr.trim().split('\n').slice(0, 2).join('; ') || error.message));
    });
  });
}

async function fetchLibrary(name: string, pin: Pin, library: string, timeLimitMs: number): Promise<void> {
  const folder = await mkdtemp(`${library}.part-`);
  try {
    // A manifest stops npm from looking for a project, and its settings, in the folders above.
    await writeFile(join(folder, 'package.json'), '{}');
    await pack(`@ast-grep/lang-${name}@${pin.version}`, folder, timeLimitMs);
    const tarball = (await readdir(folder)).find((file) => file.endsWith('.tgz'));
    if (!tarball) throw new Error('npm saved no package');
    const file = join(folder, tarball);
    const hash = createHash('sha512').update(await readFile(file));
    if (`sha512-${hash.digest('base64')}` !== pin.integrity) throw new Error('the package has the wrong hash');
    const { extract } = await import('tar');
    await extract({ file, cwd: folder, strip: 1, preserveOwner: false }, [`package/${PREBUILD}`]);
    await stat(join(folder, PREBUILD)).catch(() => Promise.reject(new Error(`the package has no ${PREBUILD}`)));
    // The rename is atomic and every racing process has the same bytes, so no lock is needed.
    await rename(join(folder, PREBUILD), library);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Resolves to the library's path. A failure is remembered, so that an offline machine doesn't wait on every request. */
export async function downloadGrammar(name: string, pin: Pin, options: DownloadOptions = {}): Promise<string> {
  const library = cachedLibrary(name, pin);
  const failure = `${library}.failed`;
  const failed = await stat(failure).catch(() => undefined);
  if (failed && !options.force && Date.now() - failed.mtimeMs < RETRY_AFTER_MS) {
    throw new Error(`an attempt in the last 24 hours failed: ${await readFile(failure, 'utf8')}`);
  }
  await mkdir(dirname(library), { recursive: true });
  try {
    await fetchLibrary(name, pin, library, options.timeLimitMs ?? TIME_LIMIT_MS);
  } catch (error) {
    await writeFile(failure, messageOf(error));
    throw error;
  }
  await rm(failure, { force: true });
  return library;
}
