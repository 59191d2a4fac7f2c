import type { Backend } from '@grepkit/core';
import { walkFiles } from '@grepkit/files';
import { locateRipgrep, packagedRipgrep, REMEDY, type Ripgrep } from './locate.js';
import { search } from './search.js';

export interface RgOptions {
  /** The ripgrep to run. Default: `GREPKIT_RG`, else the one from `@vscode/ripgrep`, else the one on PATH. */
  path?: string;
}

/** grep through ripgrep, as a child process. */
export function rgBackend({ path = process.env.GREPKIT_RG }: RgOptions = {}): Backend {
  let located: Promise<Ripgrep | string> | undefined;
  const ripgrep = async (): Promise<Ripgrep | string> => {
    located ??= locateRipgrep(path);
    const rg = await located;
    // The cause may pass, as when file descriptors ran out.
    if (typeof rg === 'string') located = undefined;
    return rg;
  };
  /** For the packaged binary, a first search stands in for the probe, which would take as long again in a small tree. */
  const unprobed = async (): Promise<Ripgrep | undefined> => (path || located ? undefined : packagedRipgrep());

  return {
    name: 'rg',
    async refuse(query) {
      if (query.action !== 'grep' && query.action !== 'list') return 'it searches only text';
      if (query.action === 'grep' && query.pattern.dialect !== 'rust')
        return 'look-around and back-references need the js backend';
      const rg = (await unprobed()) ?? (await ripgrep());
      return typeof rg === 'string' ? rg : undefined;
    },
    async *search(query, context) {
      // Our own walk lists as fast as `rg --files`, and in order.
      if (query.action !== 'grep') return yield* walkFiles(query.scope, context);
      const hopeful = await unprobed();
      try {
        // It can fail only before its one batch of results.
        if (hopeful) return yield* search(hopeful, query, context);
      } catch (error) {
        const found = await ripgrep();
        if (typeof found === 'object' && found.command === hopeful?.command) throw error;
      }
      const rg = await ripgrep();
      if (typeof rg === 'string') throw new Error(rg);
      yield* search(rg, query, context);
    },
    ready: async () => void (await ripgrep()),
    async status() {
      const rg = await ripgrep();
      return typeof rg === 'string'
        ? { ok: false, detail: rg, remedy: REMEDY }
        : { ok: true, detail: `ripgrep ${rg.version} (${rg.command})` };
    },
  };
}
