// One query's way to its files' facts: from the store where they are at hand, and from a parser otherwise.
import { isWithin, type Scope } from '@grepkit/core';
import { pathBelow } from '@grepkit/files';
import type { BackgroundParsing } from '../facts/background.js';
import type { FactLookUp, FactStore, Lookup } from '../facts/fact-store.js';
import type { Facts } from '../facts/facts.js';
import type { Jobs, Source } from '../parsers/jobs.js';
import type { FileRun } from './file-run.js';

export interface FactSources {
  store: FactStore;
  backgrounds: BackgroundParsing[];
}

export interface QueryFacts {
  lookUp: FactLookUp;
  /** Parses a file now, and keeps its facts. There are none if the file is gone, binary or unreadable, or lacks the word. */
  parse(
    path: string,
    lookup: Lookup,
    wanted: Pick<Jobs['facts']['input'], 'hasLabels' | 'word'>,
  ): Promise<{ key: string; facts: Facts | undefined } | undefined>;
  /** Has the background do a file next. False if it is not one that the background does. */
  hurry(source: Source): boolean;
}

export async function queryFacts({ store, backgrounds }: FactSources, run: FileRun, scope: Scope): Promise<QueryFacts> {
  const { cache, lookUp } = await store.open(scope);
  return {
    lookUp,
    async parse(path, { source, stamp }, wanted) {
      const output = await run.jobs.parse(path, 'facts', { ...source, ...wanted, cache, sendsBack: true });
      if (!output) return undefined;
      const { key, facts } = output;
      store.remember(source, stamp, key, output.words);
      return { key, facts: facts === undefined ? undefined : store.keep(key, Buffer.from(facts, 'base64')) };
    },
    hurry: ({ file, text, encoding }) =>
      text === undefined &&
      encoding === undefined &&
      backgrounds.some((one) => isWithin(file, one.root) && one.hurry(pathBelow(file, one.root))),
  };
}
