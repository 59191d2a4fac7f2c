// Fetches one grammar into the cache, and checks it against its pin.
import { createHash } from 'node:crypto';
import { access, constants, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, SearchError } from '@grepkit/core';
import type { Pin } from '../rules/language.js';
import { cachedLibrary, PREBUILD } from './locate.js';
import { findNpm, type Npm, pack } from './npm.js';

const TIME_LIMIT_MS = 60_000;
const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

export interface DownloadOptions {
  /** The real paths of the folders being searched, in which no program may be run. */
  trees: readonly string[];
  /** Try even if a recent attempt failed. */
  force?: boolean;
  timeLimitMs?: number;
}

async function fetchLibrary(npm: Npm, name: string, pin: Pin, library: string, timeLimitMs: number): Promise<void> {
  const folder = await mkdtemp(`${library}.part-`);
  try {
    await pack(npm, `@ast-grep/lang-${name}@${pin.version}`, folder, timeLimitMs);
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

/** Resolves to the path that the library will have, in a folder that can be written. */
async function prepareCache(name: string, pin: Pin): Promise<string> {
  try {
    const library = cachedLibrary(name, pin);
    if (!library) throw new Error('there is no home folder to keep it in');
    await mkdir(dirname(library), { recursive: true });
    await access(dirname(library), constants.W_OK);
    return library;
  } catch (error) {
    throw new SearchError(
      'UNSUPPORTED',
      messageOf(error),
      'Set XDG_CACHE_HOME to the absolute path of a folder that you can write.',
    );
  }
}

/** Resolves to the library's path. A failure is remembered, so that an offline machine doesn't wait on every request. */
export async function downloadGrammar(name: string, pin: Pin, options: DownloadOptions): Promise<string> {
  const library = await prepareCache(name, pin);
  const npm = findNpm(options.trees);
  if (!npm) {
    const remedy = `Put npm on the PATH, or install @ast-grep/lang-${name} beside grepkit.`;
    throw new SearchError('UNSUPPORTED', 'npm is not on the PATH, outside the searched folder.', remedy);
  }
  const failure = `${library}.failed`;
  const failed = await stat(failure).catch(() => undefined);
  if (failed && !options.force && Date.now() - failed.mtimeMs < RETRY_AFTER_MS) {
    throw new Error(`an attempt in the last 24 hours failed: ${await readFile(failure, 'utf8')}`);
  }
  try {
    await fetchLibrary(npm, name, pin, library, options.timeLimitMs ?? TIME_LIMIT_MS);
  } catch (error) {
    await writeFile(failure, messageOf(error));
    throw error;
  }
  await rm(failure, { force: true });
  return library;
}
