import { basename, resolve } from 'node:path';
import { messageOf } from '@grepkit/core';
import { runToEnd } from './process.js';

export interface Ripgrep {
  command: string;
  version: string;
  major: number;
}

/** Older ones lack the half word boundaries of `-w`. */
const OLDEST_MAJOR = 14;
const PROBE_MS = 2000;

export const REMEDY = `Install ripgrep ${OLDEST_MAJOR} or later on PATH, or set GREPKIT_RG to its path. The js backend gives the same answers without it.`;

async function probe(command: string): Promise<Ripgrep | string> {
  try {
    const { code, stdout } = await runToEnd(command, ['--no-config', '--version'], AbortSignal.timeout(PROBE_MS));
    const version = code === 0 ? /^ripgrep (\d+\.\S+)/.exec(stdout.toString())?.[1] : undefined;
    if (!version) return `${command} did not run as ripgrep`;
    const major = Number.parseInt(version, 10);
    return major < OLDEST_MAJOR ? `${command} is ripgrep ${version}, which is too old` : { command, version, major };
  } catch (error) {
    return `${command} could not be started (${messageOf(error)})`;
  }
}

/** The optional package's binary, which is version 15 or later. The package throws where it has none. */
export function packagedRipgrep(): Promise<Ripgrep | undefined> {
  return import('@vscode/ripgrep').then(
    ({ rgPath }) => ({ command: rgPath, version: '15', major: 15 }),
    () => undefined,
  );
}

/** A ripgrep that works, or why there is none. One that was chosen is never swapped for another. */
export async function locateRipgrep(chosen: string | undefined): Promise<Ripgrep | string> {
  // A search runs in the folder that it searches, where a relative path would name something else.
  if (chosen) return probe(basename(chosen) === chosen ? chosen : resolve(chosen));
  const packaged = await packagedRipgrep();
  const probed = packaged && (await probe(packaged.command));
  return typeof probed === 'object' ? probed : probe('rg');
}
