// Answers a label query, in the host. Source code that can't be labelled is reported, and other files are left out silently.

import type { FoundFile, LabelQuery, SearchContext } from '@grepkit/core';
import { Facts } from '../facts/facts.js';
import { labelAt } from '../labels/label-table.js';
import { isSupportCode } from '../languages/other-source.js';
import { isTooLarge, TOO_LARGE } from '../parsers/jobs.js';
import { hasKeys } from '../rules/language.js';
import type { Place } from '../tree/places.js';
import { FileRun } from './file-run.js';
import { type FactSources, queryFacts } from './query-facts.js';
import type { Answer } from './query-jobs.js';

/** A larger data file is nearly always a lock file or a dump, and is labelled only if the request names it. */
const MAX_KEYS_BYTES = 128 * 1024;

export async function* labelFiles(
  query: LabelQuery,
  context: SearchContext,
  sources: FactSources,
): AsyncGenerator<FoundFile[]> {
  const run = new FileRun(sources.store.pool, query.scope, context);
  for (const language of query.is_optional ? [] : run.namedLanguages()) {
    // A grep goes on without the grammar, and its files are reported below.
    if (language.loadRules) await run.install(language).catch(() => {});
  }
  const { lookUp, parse, hurry } = await queryFacts(sources, run, query.scope);
  let bytesLeft = query.max_parsed_bytes ?? Infinity;
  // Data has a smaller allowance of its own, so that it never costs source code its labels.
  let keyBytesLeft = bytesLeft / 4;
  let passedOver = 0;

  function labelFile(file: LabelQuery['files'][number]): Answer {
    const { path, spots } = file;
    const language = run.languageOf(file);
    if (!language) return isSupportCode(path) ? run.skipForKind(path) : undefined;
    if ((hasKeys(language) && !run.hasGrammar(language)) || !run.canOutline(path, language)) return undefined;
    const fail = (reason: string): undefined => (language.data ? undefined : run.skip(path, reason));
    const answer = (facts: Facts | undefined): FoundFile | undefined => {
      if (!facts || facts.failure) return facts && fail(facts.failure);
      const labels = spots.map((spot) => labelAt(facts, spot));
      // In source code, only a syntax error leaves a spot without a role.
      if (!language.data) run.doubt(path, spots[labels.findIndex(({ role }) => !role)]?.line);
      return { path, labels };
    };

    const lookup = lookUp(run.source(file, language));
    if (lookup.facts?.isWhole) return answer(lookup.facts);
    if (isTooLarge(lookup.size)) return fail(TOO_LARGE);
    if (hasKeys(language)) {
      const isWorthIt = lookup.size <= Math.min(keyBytesLeft, run.named.includes(path) ? Infinity : MAX_KEYS_BYTES);
      if (!isWorthIt) return undefined;
      keyBytesLeft -= lookup.size;
      return parse(path, lookup, { hasLabels: true }).then((parsed) => answer(parsed?.facts));
    }
    const isComing = hurry(lookup.source);
    if (lookup.size > bytesLeft) return void passedOver++;
    bytesLeft -= lookup.size;
    if (!isComing) return parse(path, lookup, { hasLabels: true }).then((parsed) => answer(parsed?.facts));
    const places = spots.map(({ line, column }): Place => [line - 1, column - 1]).sort((a, b) => a[0] - b[0]);
    return run.jobs
      .parse(path, 'labelsAt', { ...lookup.source, places }, language.data)
      .then((facts) => answer(facts === undefined ? undefined : new Facts(Buffer.from(facts, 'base64'))));
  }

  yield* run.jobs.each([query.files], labelFile);
  if (passedOver === 0) return;
  const message = `${passedOver} of these files have no symbols shown; symbols: true labels them all.`;
  context.hint({ code: 'not_labelled', message });
}
