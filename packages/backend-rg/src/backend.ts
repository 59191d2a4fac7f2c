// The `rg` backend: which queries it takes, and which ripgrep answers them.
import type { Backend, Scope } from '@grepkit/core';
import { realPath, realPathOf, rootOf, walkFiles } from '@grepkit/files';
import { grepScope } from './grep-scope.js';
import { REMEDY, RipgrepLocator } from './locate.js';

export interface RgOptions {
  /** The ripgrep to run. Default: `GREPKIT_RG`, else the one from `@vscode/ripgrep`, else the one on PATH. */
  path?: string;
}

/** grep through ripgrep, as a child process. */
export function rgBackend({ path = process.env.GREPKIT_RG }: RgOptions = {}): Backend {
  const locator = new RipgrepLocator(path);
  /** The roots that `ready` was told of. */
  const roots = new Set<string>();
  const treesOf = (scope: Scope): string[] => [
    ...new Set([...roots, ...scope.targets.flatMap((target) => [rootOf(scope, target), realPathOf(scope, target)])]),
  ];

  return {
    name: 'rg',
    follows_symlinks: true,
    async refuse(query) {
      if (query.action !== 'grep' && query.action !== 'list') return 'it searches only text';
      if (query.action === 'grep' && query.pattern.dialect !== 'rust')
        return 'look-around and back-references need the js backend';
      const rg = (await locator.unprobed()) ?? (await locator.locate(treesOf(query.scope)));
      return typeof rg === 'string' ? rg : undefined;
    },
    async *search(query, context) {
      // Our own walk lists as fast as `rg --files`, and in order.
      if (query.action !== 'grep') return yield* walkFiles(query.scope, context);
      const unprobed = await locator.unprobed();
      try {
        // It can fail only before its one batch of results, so another ripgrep may still take over.
        if (unprobed) return yield* grepScope(unprobed, query, context);
      } catch (error) {
        if (await locator.fixed()) throw error;
      }
      const rg = await locator.locate(treesOf(query.scope));
      if (typeof rg === 'string') throw new Error(rg);
      yield* grepScope(rg, query, context);
    },
    async ready(root) {
      roots.add(realPath(root));
      // One from PATH has to wait for a search, which says what trees it must not come from.
      await locator.fixed();
    },
    async status() {
      const rg = await locator.locate([...roots]);
      return typeof rg === 'string'
        ? { ok: false, detail: rg, remedy: REMEDY }
        : { ok: true, detail: `ripgrep ${rg.version} (${rg.command})` };
    },
  };
}
