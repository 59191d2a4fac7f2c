// The part of the backend that answers from facts. It is loaded when a query first needs it.
import type { FoundFile, LabelQuery, OutlineQuery, ReferencesQuery, SearchContext, WarmUp } from '@grepkit/core';
import { isHomeOrAbove, realRoot } from '@grepkit/files';
import { BackgroundParsing } from '../facts/background.js';
import type { CacheSettings } from '../facts/cache-settings.js';
import { FactStore } from '../facts/fact-store.js';
import type { Pool } from '../parsers/pool.js';
import { labelFiles } from './label-query.js';
import { outlineFiles } from './outline-query.js';
import type { FactSources } from './query-facts.js';

export class FactQueries implements FactSources {
  readonly store: FactStore;
  readonly backgrounds: BackgroundParsing[] = [];
  #binding: Promise<typeof import('../references/references-query.js')> | undefined;

  constructor(pool: Pool, cache: CacheSettings | undefined) {
    this.store = new FactStore(pool, cache);
  }

  answer(query: LabelQuery | OutlineQuery | ReferencesQuery, context: SearchContext): AsyncGenerator<FoundFile[]> {
    if (query.action === 'references') return this.#references(query, context);
    return query.action === 'label' ? labelFiles(query, context, this) : outlineFiles(query, context, this);
  }

  /** Starts to parse a root in the background. A home folder is not one project, and is left alone. */
  warmUp(given: string, warmUp: WarmUp): void {
    const root = realRoot(given);
    if (isHomeOrAbove(root) || this.backgrounds.some((one) => one.root === root)) return;
    this.backgrounds.push(new BackgroundParsing(root, this.store, warmUp));
  }

  get isParsing(): boolean {
    return this.backgrounds.some(({ isBusy }) => isBusy);
  }

  async *#references(query: ReferencesQuery, context: SearchContext): AsyncGenerator<FoundFile[]> {
    this.#binding ??= import('../references/references-query.js');
    yield await (await this.#binding).findReferences(query, context, this);
  }

  async close(): Promise<void> {
    await Promise.all(this.backgrounds.splice(0).map((one) => one.close()));
  }
}
