// What a page gets beside its matches: labels, whole definitions, and context around a few matches. A tool call gets
// each of them unless its request says otherwise, since the agent's next call would be to read just those lines.
import { type Definition, type Match, type ParsedRequest, type ResultFile, type Settings, specOf } from '@grepkit/core';
import type { Call } from '../call.js';
import { lazily } from '../lazily.js';
import { bytesOf, matchBytes } from '../page/budget.js';
import type { FilledPage } from '../page/pager.js';
import type { CountedFile } from '../routing/found.js';
import { withContext } from './context-lines.js';
import { labelPage } from './label-page.js';
import { needsEveryLabel } from './selection.js';

type MatchPage = FilledPage<CountedFile, ResultFile>;

const FEW_MATCHES = 3;
const CONTEXT_FOR_FEW = 10;

const loadDefinitions = lazily(() => import('./whole-definitions.js'));

export function pageBytes(files: ResultFile[]): number {
  return files.reduce(
    (sum, { path, matches = [] }) => matches.reduce((more, match) => more + matchBytes(match), sum + bytesOf([path])),
    0,
  );
}

function isSilentOnContext({ context_lines, before_lines, after_lines, only_matching }: Settings): boolean {
  return (context_lines ?? before_lines ?? after_lines) === undefined && !only_matching;
}

function wantsDefinitions(settings: Settings, forAgent: boolean): boolean {
  const { action, definitions, symbols, response_format } = settings;
  // ripgrep's envelope has no lines but the matches and their context.
  const isDefault = forAgent && symbols !== false && isSilentOnContext(settings) && response_format !== 'ripgrep';
  return definitions ?? (isDefault && specOf(action).fields.includes('definitions'));
}

/** The page's files with context around the matches that no definition covers. */
async function withContextForFew(
  call: Call,
  settings: Settings,
  page: MatchPage,
  definitions: Definition[],
): Promise<ResultFile[]> {
  const fields = {
    trim: settings.trim,
    context_lines: Math.min(CONTEXT_FOR_FEW, call.host.limits?.context_lines ?? Infinity),
  };
  const files: ResultFile[] = [];
  for (const [i, file] of page.files.entries()) {
    const { path, matches = [] } = file;
    const isCovered = ({ line }: Match): boolean =>
      definitions.some((one) => one.path === path && one.lineRange.start <= line && line <= one.lineRange.end);
    const bare = matches.filter((match) => !isCovered(match));
    const wide: Match[] = [];
    if (bare.length > 0)
      for await (const batch of withContext(call, page.sources[i] as CountedFile, [bare], fields)) wide.push(...batch);
    files.push({ ...file, matches: matches.map((match) => wide[bare.indexOf(match)] ?? match) });
  }
  return files;
}

/** `page` has lines. */
export async function withExtras(
  call: Call,
  request: ParsedRequest,
  page: MatchPage,
): Promise<{ files: ResultFile[]; definitions?: Definition[] }> {
  const { settings } = request;
  const forAgent = call.options.for_agent ?? false;
  const showsLabels = settings.symbols ?? forAgent;
  const showsDefinitions = wantsDefinitions(settings, forAgent);
  let labelled = page;
  if (!needsEveryLabel(settings) && (showsLabels || showsDefinitions)) {
    // Definitions need the labels even where those are not shown.
    if (!showsLabels) labelled = { ...page, files: page.files.map((file) => ({ ...file })) };
    await labelPage(call, labelled, settings.symbols === true || settings.definitions === true);
  }

  let definitions: Definition[] = [];
  if (showsDefinitions && labelled.files.some(({ matches }) => matches?.some(({ role }) => role === 'definition')))
    definitions = await (await loadDefinitions()).wholeDefinitions(
      call,
      request,
      labelled,
      settings.max_bytes - pageBytes(page.files),
    );

  let { files } = page;
  const isFew = !page.truncated && settings.offset === 0 && (page.total.matches ?? 0) <= FEW_MATCHES;
  // A use of a known symbol is told by its line and its label, so the lines around it would save no read.
  const isOfUses = specOf(settings.action).layout === 'uses';
  if (forAgent && isFew && !isOfUses && isSilentOnContext(settings)) {
    const wider = await withContextForFew(call, settings, page, definitions);
    if (pageBytes(wider) + bytesOf(definitions.map(({ text }) => text)) <= settings.max_bytes) files = wider;
  }
  return { files, ...(definitions.length > 0 && { definitions }) };
}
