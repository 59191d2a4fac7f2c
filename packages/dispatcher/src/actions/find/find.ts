// The find action: the files most worth reading for a question, a name or a pasted report. The order comes from the text
// alone, by the same code on every backend.
import {
  type Hint,
  type ParsedRequest,
  type RankedFile,
  type RankingResult,
  type Scope,
  SearchError,
  someOf,
} from '@grepkit/core';
import type { Call } from '../../call.js';
import { describeSearch } from '../../explain/describe.js';
import { explainByLoosening } from '../../explain/loosenings.js';
import { noteNamedBinaries } from '../../explain/named-binaries.js';
import { reportOtherEncodings } from '../../explain/other-encodings.js';
import { noteLoneReturns } from '../../matches/shown-matches.js';
import { type Budget, bytesOf } from '../../page/budget.js';
import { fillPage } from '../../page/pager.js';
import { pathEntry } from '../../page/paths.js';
import { countQuery } from '../../routing/count-query.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { firstFound } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import { Corpus } from './corpus.js';
import { placesIn } from './places.js';
import { focusOf, questionOf } from './question.js';
import { Reader } from './reading.js';
import { READ_FILES, rerank } from './rerank.js';
import { countedGroups } from './scan.js';
import { type Candidate, shortlist } from './shortlist.js';
import { guessedSpans, parsedSpans } from './spans.js';
import { topicOf } from './topic.js';

const MAX_NAMED_WORDS = 20;
const MAX_WORD_LENGTH = 40;

function wordsNotFound(call: Call, missing: string[]): Hint {
  const named = someOf(
    missing.map((word) => word.slice(0, MAX_WORD_LENGTH)),
    MAX_NAMED_WORDS,
  );
  const where = call.isComplete ? 'in scope' : 'that was read';
  return { code: 'words_not_found', message: `No file ${where} has these words: ${named}.` };
}

/** Says which filter keeps the query's words from being found, if one does. */
async function explainNothing(call: Call, request: ParsedRequest, scope: Scope, words: string[]): Promise<void> {
  const regex = `(?i)\\b(?:${words.slice(0, MAX_NAMED_WORDS).join('|')})\\b`;
  await explainByLoosening(call, request, {
    scope,
    firstPath: async (side, settings, only) =>
      (await firstFound(side, countQuery(await resolveScope(side, settings, only), regex)))?.path,
  });
}

async function answer(call: Call, request: ParsedRequest): Promise<RankingResult> {
  const { settings } = request;
  const { query = '', offset, max_results } = settings;
  const question = questionOf(query.normalize());
  if (question.words.length === 0)
    throw new SearchError('INVALID_REQUEST', 'query has no letter or digit.', 'To search for punctuation, use grep.');
  const wanted = await resolveScope(call, settings);
  const corpus = await Corpus.of(countedGroups(call, wanted, focusOf(question)));
  const scope = call.scope ?? wanted;
  const topic = await topicOf(call, question, corpus);
  const reader = new Reader(call, topic);
  // One more than the page holds tells whether more follows.
  const ranked = await rerank(shortlist(corpus, topic, Math.max(READ_FILES, offset + max_results + 1)), reader);
  const outlines = await parsedSpans(call, scope, ranked.slice(offset, offset + max_results));

  async function read(file: Candidate, budget: Budget): Promise<RankedFile | undefined> {
    const reading = await reader.read(file);
    if (!reading) return undefined;
    const spans = outlines.get(file.path) ?? (file.isProse ? [] : guessedSpans(reading.lines));
    const places = await placesIn(file, reading, spans, reader);
    const bytes = bytesOf([
      file.path,
      ...places.flatMap(({ name = '', text, best_line }) => [name, text, best_line?.text ?? '']),
    ]);
    if (!budget.admit(bytes)) return undefined;
    noteLoneReturns(call, file.path, reading.lines[0]);
    return { ...pathEntry(file), places };
  }

  const { files, truncated, next_offset } = await fillPage(call, settings, [ranked], { read });
  await noteNamedBinaries(call, scope, new Set(scope.targets.map(({ path }) => path)));
  if (topic.missing.some((word) => /\P{ASCII}/u.test(word))) await reportOtherEncodings(call, scope);
  call.settle();
  if (topic.missing.length > 0) call.hint(wordsNotFound(call, topic.missing));
  if (ranked.length === 0 && !call.timedOut) await explainNothing(call, request, scope, topic.missing);
  return {
    success: true,
    action: 'find',
    query,
    backend: call.backend,
    files,
    ...(files.length > 0 && topic.missing.length > question.words.length / 2 && { most_words_missing: true }),
    truncated,
    ...(next_offset !== undefined && { next_offset }),
    ...(files.length === 0 && (ranked.length === 0 || offset === 0) && { searched: describeSearch(call, settings) }),
    hints: call.hints,
  };
}

export const find: Handler<RankingResult> = { answer };
