// Structural search, outlines and labels. The text backends supply the files, and child processes parse them.
import type { Backend } from '@grepkit/core';
import { isInstalled } from './grammars/install.js';
import { hasParserBinary } from './grammars/locate.js';
import { LANGUAGES } from './languages.js';
import type { OutlineCache } from './outline/cache.js';
import { Pool } from './parsers/pool.js';

const NO_BINARY = '@ast-grep/napi has no binary for this system';
const REINSTALL = 'Reinstall grepkit with its optional dependencies.';

export function astGrepBackend(): Backend {
  const pool = new Pool();
  let cache: OutlineCache | undefined;
  let hasBinary = false;
  const usable = (): boolean => {
    hasBinary ||= hasParserBinary();
    return hasBinary;
  };

  return {
    name: 'astgrep',

    refuse({ action }) {
      if (action === 'grep' || action === 'list') return 'it searches syntax, not text';
      return usable() ? undefined : `${NO_BINARY}. ${REINSTALL}`;
    },

    async *search(query, context) {
      // The processes start while the files are being listed.
      void pool.start(query.scope.targets.every((target) => target.kind === 'file') ? 1 : undefined);
      if (query.action === 'structural') {
        const { searchStructure } = await import('./structural/search.js');
        yield* searchStructure(query, context, pool);
      } else if (query.action === 'outline' || query.action === 'label') {
        const { labelFiles, OutlineCache, outlineFiles } = await import('./outline/search.js');
        cache ??= new OutlineCache();
        yield* query.action === 'label' ? labelFiles(query, context, pool) : outlineFiles(query, context, pool, cache);
      }
    },

    async ready() {
      if (!usable()) return;
      // Loading a grammar later would restart the processes.
      for (const language of LANGUAGES) pool.load(language);
      await Promise.all([pool.start(), import('./outline/search.js')]);
    },

    async status() {
      if (!usable()) return { ok: false, detail: NO_BINARY, remedy: REINSTALL };
      const names = LANGUAGES.filter(isInstalled).map((language) => language.name);
      return { ok: true, detail: `grammars: ${names.join(', ')}` };
    },

    async close() {
      cache = undefined;
      await pool.close();
    },
  };
}
