// Chooses the ripgrep to run, and checks that it works. One that is found on PATH is never one from a searched tree.
import { basename, dirname, resolve } from 'node:path';
import { messageOf } from '@grepkit/core';
import { findProgram } from '@grepkit/files';
import { runToEnd } from './run-program.js';

export interface Ripgrep {
  /** An absolute path. */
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
    // Our own working folder may have been deleted.
    const options = { cwd: dirname(command), signal: AbortSignal.timeout(PROBE_MS) };
    const { code, stdout } = await runToEnd(command, ['--no-config', '--version'], options);
    const version = code === 0 ? /^ripgrep (\d+\.\S+)/.exec(stdout.toString())?.[1] : undefined;
    if (!version) return `${command} did not run as ripgrep`;
    const major = Number.parseInt(version, 10);
    return major < OLDEST_MAJOR ? `${command} is ripgrep ${version}, which is too old` : { command, version, major };
  } catch (error) {
    return `${command} could not be started (${messageOf(error)})`;
  }
}

/** The optional package's binary, which is version 15 or later. The package throws where it has none. */
function packagedRipgrep(): Promise<Ripgrep | undefined> {
  return import('@vscode/ripgrep').then(
    ({ rgPath }) => ({ command: rgPath, version: '15', major: 15 }),
    () => undefined,
  );
}

/** Its methods give a ripgrep, or a string that says why there is none. One that was chosen is never swapped for another. */
export class RipgrepLocator {
  private readonly probes = new Map<string, Promise<Ripgrep | string>>();
  /** Absolute, since a search runs in the folder that it searches, where a relative path would name something else. */
  private readonly chosenPath: string | undefined;

  /** `chosen` is a path, or a name to find on PATH. */
  constructor(private readonly chosen: string | undefined) {
    this.chosenPath = chosen && basename(chosen) !== chosen ? resolve(chosen) : undefined;
  }

  /** The packaged binary, until it has been probed. A first search stands in for the probe, which takes as long in a small tree. */
  async unprobed(): Promise<Ripgrep | undefined> {
    return this.chosen || this.probes.size > 0 ? undefined : packagedRipgrep();
  }

  /** The ripgrep at a path that the host chose or the package gave, which is safe whatever is searched. */
  async fixed(): Promise<Ripgrep | string | undefined> {
    if (this.chosen) return this.chosenPath ? this.probed(this.chosenPath) : undefined;
    const packaged = await packagedRipgrep();
    const rg = packaged && (await this.probed(packaged.command));
    return typeof rg === 'object' ? rg : undefined;
  }

  /** The ripgrep for a search of the real paths `trees`. */
  async locate(trees: readonly string[]): Promise<Ripgrep | string> {
    const fixed = await this.fixed();
    if (fixed) return fixed;
    const name = this.chosen || 'rg';
    const command = findProgram(name, trees);
    return command ? this.probed(command) : `${name} is not on PATH, outside the searched tree`;
  }

  private async probed(command: string): Promise<Ripgrep | string> {
    const probing = this.probes.get(command) ?? probe(command);
    this.probes.set(command, probing);
    const rg = await probing;
    // The cause may pass, as when file descriptors ran out.
    if (typeof rg === 'string') this.probes.delete(command);
    return rg;
  }
}
