// Structural search, outlines, labels and references. The text backends supply the files, and child processes parse them.
import { type Backend, type BackendStatus, errorInfo } from '@grepkit/core';
import { cacheSettings, isCacheOff } from './facts/cache-settings.js';
import { parserBinaries, REINSTALL } from './grammars/locate.js';
import { LANGUAGES } from './languages/list.js';
import { Pool } from './parsers/pool.js';
import type { FactQueries } from './queries/fact-queries.js';

export interface AstGrepOptions {
  /**
   * Keeps what was parsed on disk, for later processes: `true` in the user's cache folder, or in the given folder.
   * Default: nothing is written. `GREPKIT_NO_CACHE=1` outranks it.
   */
  cache?: boolean | string;
}

const NO_BINARY = '@ast-grep/napi has no binary for this system';

/** A library can be on disk and still fail to load, so a parser process tries each installed grammar. */
async function statusOf(pool: Pool, isParsing: boolean): Promise<BackendStatus> {
  const langs = LANGUAGES.filter((each) => each.grammar !== 'none' && pool.load(each)).map((language) => language.name);
  try {
    const rules = await pool.compile({ rule: { kind: 'ERROR' } }, langs, new AbortController().signal);
    const broken = rules.find((rule) => rule.error);
    if (broken) return { ok: false, detail: `the ${broken.lang} grammar fails: ${broken.error}`, remedy: REINSTALL };
    return { ok: true, detail: `grammars: ${langs.join(', ')}${isParsing ? '; parsing in the background' : ''}` };
  } catch (error) {
    const { message, hint } = errorInfo(error);
    return { ok: false, detail: message, remedy: hint };
  }
}

export function astGrepBackend({ cache }: AstGrepOptions = {}): Backend {
  const pool = new Pool();
  const settings = cache && !isCacheOff() ? cacheSettings(cache === true ? undefined : cache) : undefined;
  let loading: Promise<FactQueries> | undefined;
  const factQueries = (): Promise<FactQueries> => {
    loading ??= import('./queries/fact-queries.js').then(({ FactQueries }) => new FactQueries(pool, settings));
    return loading;
  };
  let hasBinary = false;
  const usable = (): boolean => {
    hasBinary ||= parserBinaries().length > 0;
    return hasBinary;
  };

  return {
    name: 'astgrep',

    refuse({ action }) {
      if (action === 'grep' || action === 'list') return 'it searches syntax, not text';
      return usable() ? undefined : `${NO_BINARY}. ${REINSTALL}`;
    },

    async *search(query, context) {
      if (query.action === 'structural') {
        // The processes start while the files are being listed.
        void pool.start(query.scope.targets.every((target) => target.kind === 'file') ? 1 : undefined);
        const { searchStructure } = await import('./queries/structural-query.js');
        yield* searchStructure(query, context, pool);
      } else if (query.action !== 'grep' && query.action !== 'list') {
        yield* (await factQueries()).answer(query, context);
      }
    },

    async ready(root, warmUp) {
      if (!usable()) return;
      // Loading a grammar later would restart the processes.
      for (const language of LANGUAGES) pool.load(language);
      await Promise.all([pool.start(), factQueries().then((facts) => warmUp && facts.warmUp(root, warmUp))]);
    },

    async status() {
      if (!usable()) return { ok: false, detail: NO_BINARY, remedy: REINSTALL };
      return statusOf(pool, (await loading)?.isParsing ?? false);
    },

    async close() {
      const closing = loading;
      loading = undefined;
      await Promise.all([pool.close(), closing?.then((facts) => facts.close())]);
    },
  };
}
