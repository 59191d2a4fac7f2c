// The references action: the uses of some symbols, or the lines that import some files.
import type {
  DefinitionPlace,
  ParsedRequest,
  ReferencesQuery,
  ReferencesResult,
  ResultFile,
  Settings,
} from '@grepkit/core';
import type { Call } from '../../call.js';
import { describeSearch } from '../../explain/describe.js';
import { tryLoosenings } from '../../explain/loosenings.js';
import { ProbeBudget } from '../../explain/probe-budget.js';
import { matchPage } from '../../matches/match-page.js';
import { presentLine } from '../../page/clip.js';
import type { ReferringFile } from '../../routing/found.js';
import { route } from '../../routing/route.js';
import { fitsSize } from '../../routing/vet.js';
import type { Handler } from '../handler.js';
import { mergeUses } from './merge-uses.js';
import { overridePage } from './override-page.js';
import { type Answered, noteInText, noteLeftOut, noteNoDefinition, noteSeveralDefinitions } from './reference-hints.js';
import { type Subject, subjectsOf } from './subjects.js';

/** A name such as `new` may have thousands. The hint `several_definitions` gives the whole count. */
const MAX_DEFINITIONS = 20;

const NOTHING_SHOWN = { count: 0, left_out: {}, overrides: undefined, in_text: undefined };

async function filesFor(call: Call, query: ReferencesQuery, role?: 'main'): Promise<ReferringFile[]> {
  const { max_file_size } = query.within;
  const files: ReferringFile[] = [];
  for await (const batch of route(call, query, role))
    for (const file of batch)
      files.push(fitsSize({ ...file, scope: { ...file.scope, max_file_size } }) ? file : { ...file, ...NOTHING_SHOWN });
  return files;
}

async function firstPath(side: Call, settings: Settings, only?: string[]): Promise<string | undefined> {
  for (const { query } of await subjectsOf(side, settings, only)) {
    const used = (await filesFor(side, { ...query, is_probe: true })).find(({ count }) => count > 0);
    if (used) return used.path;
  }
  return undefined;
}

async function answerOne(call: Call, subject: Subject): Promise<Answered> {
  const files = await filesFor(call, subject.query, 'main');
  const definitions = files.flatMap(({ path, definitions }) =>
    definitions.map((one) => ({ path: path.toWellFormed(), ...one })),
  );
  return { ...subject, files, definitions };
}

/** The lines of the page that are certain uses of each symbol, by its key and then by path. */
function linesByOwner(answers: Answered[], page: ResultFile[]): Map<string, Map<string, Set<number>>> {
  const shown = new Map(page.map(({ path, matches = [] }) => [path, new Set(matches.map(({ line }) => line))]));
  const byOwner = new Map<string, Map<string, Set<number>>>();
  for (const { path, owners = {} } of answers.flatMap(({ files }) => files)) {
    const name = path.toWellFormed();
    for (const line of shown.get(name) ?? []) {
      for (const key of owners[line] ?? []) {
        const byPath = byOwner.get(key) ?? new Map<string, Set<number>>();
        byOwner.set(key, byPath.set(name, (byPath.get(name) ?? new Set<number>()).add(line)));
      }
    }
  }
  return byOwner;
}

function definitionPlaces(answers: Answered[], page: ResultFile[]): DefinitionPlace[] {
  const all = answers.flatMap(({ definitions }) => definitions);
  const distinct = [...new Map(all.map((one) => [`${one.path} ${one.key}`, one])).values()];
  const isSeveral = answers.length > 1 || all.some(({ key }) => key !== all[0]?.key);
  const byOwner = isSeveral ? linesByOwner(answers, page) : undefined;
  return distinct.slice(0, MAX_DEFINITIONS).map(({ key, ...place }) => {
    const byPath = byOwner?.get(key);
    // Of a symbol's twins, only the first gets the uses.
    byOwner?.delete(key);
    return byPath ? { ...place, uses: [...byPath].map(([path, lines]) => ({ path, lines: [...lines] })) } : place;
  });
}

async function answer(call: Call, request: ParsedRequest): Promise<ReferencesResult> {
  const { settings } = request;
  const subjects = await subjectsOf(call, settings);
  const { within } = subjects[0].query;
  const answers: Answered[] = [];
  for (const subject of subjects) answers.push(await answerOne(call, subject));
  const files = answers.flatMap((one) => one.files);
  const used = await mergeUses(call, files);
  const budget = new ProbeBudget(call);
  const undefinedOnes = answers.filter(
    ({ query, definitions }) =>
      definitions.length === 0 && (query.symbol ?? query.at?.line) !== undefined && !call.timedOut,
  );
  for (const one of undefinedOnes) await noteNoDefinition(budget, request, one, answers.length > 1);
  for (const one of answers) noteSeveralDefinitions(call, request, one, answers.length > 1);
  noteLeftOut(call, request, answers);
  noteInText(call, request, files);
  if (used.length === 0 && settings.explain && !call.timedOut) {
    // A symbol that was found and is unused is a common answer, and is not worth parsing every dependency for.
    await tryLoosenings(budget, request, { scope: within, firstPath, triesOnlyFilters: undefinedOnes.length === 0 });
  }
  budget.finish();
  // The backend has applied the roles, and each match has its own already.
  const paged = { ...request, settings: { ...settings, role: undefined, symbols: settings.symbols ?? true } };
  const page = await matchPage(call, paged, {
    scope: within,
    found: [used],
    present: (match, whole) => presentLine(match, settings, whole),
    needsUtf8: subjects.some(({ query }) => /[^\0-\x7f]/.test(query.symbol?.name ?? '')),
  });
  const overrides = await overridePage(call, request, files, page.files);
  const hasCertain = new Set(files.filter(({ certain }) => certain).map(({ path }) => path.toWellFormed()));
  return {
    ...page,
    action: 'references',
    query: (settings.symbol ?? settings.at)?.join(', '),
    files: page.files.map((file) => (file.matches ? file : { ...file, certain: hasCertain.has(file.path) })),
    definitions: definitionPlaces(answers, page.files),
    ...overrides,
    ...(page.searched && { searched: describeSearch(call, settings) }),
    hints: call.hints,
  };
}

export const references: Handler<ReferencesResult> = { answer };
