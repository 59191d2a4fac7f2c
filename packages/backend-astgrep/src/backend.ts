// Structural search, outlines and labels. The text backends supply the files, and child processes parse them.
import { type Backend, type BackendStatus, errorInfo } from '@grepkit/core';
import { hasParserBinary, REINSTALL } from './grammars/locate.js';
import { LANGUAGES } from './languages/list.js';
import { Pool } from './parsers/pool.js';
import type { OutlineCache } from './queries/outline-cache.js';

const NO_BINARY = '@ast-grep/napi has no binary for this system';

/** A library can be on disk and still fail to load, so a parser process tries each installed grammar. */
async function statusOf(pool: Pool): Promise<BackendStatus> {
  const langs = LANGUAGES.filter((language) => pool.load(language)).map((language) => language.name);
  try {
    const rules = await pool.compile({ rule: { kind: 'ERROR' } }, langs, new AbortController().signal);
    const broken = rules.find((rule) => rule.error);
    if (broken) return { ok: false, detail: `the ${broken.lang} grammar fails: ${broken.error}`, remedy: REINSTALL };
    return { ok: true, detail: `grammars: ${langs.join(', ')}` };
  } catch (error) {
    const { message, hint } = errorInfo(error);
    return { ok: false, detail: message, remedy: hint };
  }
}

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
        const { searchStructure } = await import('./queries/structural-query.js');
        yield* searchStructure(query, context, pool);
      } else if (query.action === 'label') {
        const { labelFiles } = await import('./queries/label-query.js');
        yield* labelFiles(query, context, pool);
      } else if (query.action === 'outline') {
        const { OutlineCache, outlineFiles } = await import('./queries/outline-query.js');
        cache ??= new OutlineCache();
        yield* outlineFiles(query, context, pool, cache);
      }
    },

    async ready() {
      if (!usable()) return;
      // Loading a grammar later would restart the processes.
      for (const language of LANGUAGES) pool.load(language);
      await Promise.all([pool.start(), import('./queries/label-query.js'), import('./queries/outline-query.js')]);
    },

    async status() {
      return usable() ? statusOf(pool) : { ok: false, detail: NO_BINARY, remedy: REINSTALL };
    },

    async close() {
      cache = undefined;
      await pool.close();
    },
  };
}
