// Why a search found nothing. One scan looks for the pattern and its rewordings in every file that is not ignored,
// a second reads only the ignored files, and each file found is then sorted by what it would take to reach it.
import {
  byPath,
  type FieldName,
  type FoundFile,
  type Hint,
  isOnDisk,
  isSearchError,
  type ParsedRequest,
  type Query,
  type Scope,
  type Target,
} from '@grepkit/core';
import { scopeFilter, walkFiles } from '@grepkit/files';
import { preparePattern, Scanner } from '@grepkit/pattern';
import type { Call } from './call.js';
import { find } from './find.js';
import { hasText, scanFile } from './read-found.js';
import { type Rewording, rewordingsOf } from './rewordings.js';
import { sizeOf } from './vet.js';

type Reason = Omit<Rewording, 'pattern' | 'retry'> & { retry: Record<string, unknown> };

const MIN_BUDGET_MS = 500;
/** Left for the probes to wind down in. */
const MARGIN_MS = 30;
/** Once this many files have given a reason, more are unlikely to give another. */
const ENOUGH_FILES = 50;
const FILTERS = ['glob', 'type', 'max_file_size', 'changed_since'] as const;

const IGNORED: Reason = {
  code: 'matches_in_ignored',
  how: 'in an ignored file',
  retry: { respect_ignore_files: false },
};
const HIDDEN: Reason = { code: 'matches_in_hidden', how: 'in a hidden file', retry: { include_hidden: true } };
const BINARY: Reason = { code: 'matches_in_binary', how: 'in a binary file', retry: { search_binary: true } };

async function ignoredEntries(call: Call, scope: Scope): Promise<Target[] | undefined> {
  for (const backend of call.host.backends) {
    const known = await call.wait(backend.ignored?.(scope));
    if (known) return known;
  }
  if (!isOnDisk(scope)) return undefined;
  const entries: Target[] = [];
  const context = { report: () => {}, signal: new AbortController().signal };
  for await (const _ of walkFiles(scope, context, (entry) => entries.push(entry)))
    if (call.timedOut || call.isOver) break;
  return entries;
}

export async function explain(call: Call, { settings, aliases }: ParsedRequest, query: Query): Promise<void> {
  if (query.action === 'list' || settings.output_mode === 'files_without_match') return;
  if (call.hints.some(({ code }) => code === 'roles_dropped')) return;
  const { scope } = query;
  const filters = FILTERS.filter((name) => settings[name] !== undefined);
  const outsideFilter: Reason = {
    code: 'matches_outside_filter',
    how: `outside ${filters.join(' and ')}`,
    retry: Object.fromEntries(filters.map((name) => [name, null])),
  };
  const wide: Scope = {
    ...scope,
    globs: [],
    type_globs: [],
    only: undefined,
    max_file_size: undefined,
    include_hidden: true,
  };
  const passesFilters = scopeFilter({ ...scope, include_hidden: true });
  const isVisible = scopeFilter({ ...wide, include_hidden: scope.include_hidden });

  const text = query.action === 'grep' && query.pattern.dialect === 'rust' ? query : undefined;
  const rewordings =
    text && settings.action === 'grep' && !text.invert_match ? rewordingsOf(settings, text.pattern) : [];
  let probe: Query =
    query.action === 'grep'
      ? { ...query, first_matches: 0, stops_early: true, search_binary: text ? true : query.search_binary }
      : { ...query, ...(query.action === 'structural' && { is_probe: true }) };
  if (text && probe.action === 'grep' && rewordings.length > 0) {
    const any = [text, ...rewordings]
      .map(({ pattern }) => `(?${pattern.ignore_case ? 'i' : ''}:${pattern.source})`)
      .join('|');
    const { pattern, unparsed } = preparePattern(any, { case_sensitive: true, multiline: settings.multiline });
    if (!unparsed) probe = { ...probe, pattern };
  }

  /** Everything that must change for `file` to be found, the most telling first; or nothing if no change will do. */
  async function reasonsFor(aside: Call, within: Scope, file: FoundFile): Promise<Reason[] | undefined> {
    const reasons: Reason[] = [];
    if (text && hasText(within, file)) {
      const count = (pattern: Rewording['pattern'], search_binary: boolean): Promise<number | undefined> =>
        scanFile(aside, within, file, new Scanner({ ...text, pattern, search_binary }));
      let { pattern } = text;
      for (let next = 0; !(await count(pattern, true)); next++) {
        const rewording = rewordings[next];
        if (!rewording) return undefined;
        ({ pattern } = rewording);
        reasons[0] = rewording;
      }
      if (!(await count(pattern, text.search_binary))) reasons.push(BINARY);
    }
    if (!isVisible.admits(file.path)) reasons.push(HIDDEN);
    const isTooLarge =
      scope.max_file_size !== undefined &&
      hasText(within, file) &&
      sizeOf(file, { scope: within }) > scope.max_file_size;
    if (isTooLarge || !passesFilters.admits(file.path)) reasons.push(outsideFilter);
    return reasons;
  }

  const best = new Map<string, { hint: Hint; changes: number }>();
  async function look(aside: Call, within: Scope, given: Reason[]): Promise<void> {
    let explained = 0;
    for await (const batch of find(aside, { ...probe, scope: within })) {
      for (const file of batch) {
        const own = await reasonsFor(aside, within, file);
        if (aside.timedOut && (aside.isOver || explained > 0)) return;
        const reasons = own && [...given, ...own];
        if (!reasons?.[0]) continue;
        if (reasons.length < (best.get(reasons[0].code)?.changes ?? Infinity)) {
          best.set(reasons[0].code, { hint: hintFor(reasons, file.path), changes: reasons.length });
        }
        if (++explained === ENOUGH_FILES) return;
      }
    }
  }

  function hintFor(reasons: Reason[], path: string): Hint {
    const retry: Record<string, unknown> = Object.assign({}, ...reasons.map((reason) => reason.retry));
    for (const name of Object.keys(retry)) for (const alias of aliases[name as FieldName] ?? []) retry[alias] = null;
    // The probes ignore roles and offsets, so only without them is the retry sure to find something.
    if (settings.role) retry.role = null;
    if (settings.offset > 0) retry.offset = 0;
    const message = `It matches ${reasons.map(({ how }) => how).join(', ')}: see ${JSON.stringify(path.toWellFormed())}.`;
    return { code: (reasons[0] as Reason).code, message, retry };
  }

  const steps: [what: string, run: (aside: Call) => Promise<void>][] = [];
  // A remote backend's paths were never looked up, and may name nothing.
  const selectors = [...(settings.path && !scope.targets[0]?.kind ? ['path'] : []), ...filters];
  if (selectors.length > 0) {
    steps.push([
      'whether the filters select any file',
      async (aside) => {
        for await (const _ of find(aside, { action: 'list', scope })) return;
        if (!aside.timedOut)
          call.hint({
            code: 'no_files_selected',
            message: `${selectors.join(' with ')} selects no file, so nothing was searched.`,
          });
      },
    ]);
  }
  steps.push(['other spellings, and hidden, binary or filtered files', (aside) => look(aside, wide, [])]);
  if (scope.respect_ignore_files) {
    steps.push([
      'ignored files',
      async (aside) => {
        const allowed = scopeFilter(wide);
        const targets = (await ignoredEntries(aside, wide))
          ?.filter(({ path, kind }) => allowed.admits(path, kind === 'folder'))
          .sort(byPath);
        // Without a list of them, the files that were just explained would pass for ignored ones.
        if (targets ? targets.length > 0 : best.size === 0)
          await look(aside, { ...wide, targets: targets ?? wide.targets, respect_ignore_files: false }, [IGNORED]);
      },
    ]);
  }

  const now = performance.now();
  const end = now + Math.min(call.remainingMs, Math.max(MIN_BUDGET_MS, 2 * (now - call.started))) - MARGIN_MS;
  const unchecked: string[] = [];
  for (const [what, run] of steps) {
    const left = end - performance.now();
    const finished =
      left > 0 &&
      (await call
        .aside(left, async (aside) => {
          // A probe has nothing to hand over, so it gets no grace.
          aside.onAbort(aside.stop);
          await run(aside);
          return !aside.timedOut;
        })
        .catch((error) => (isSearchError(error) ? false : Promise.reject(error))));
    if (!finished) unchecked.push(what);
  }
  for (const { hint } of [...best.values()].sort((a, b) => a.changes - b.changes)) call.hint(hint);
  if (unchecked.length > 0)
    call.hint({ code: 'not_checked', message: `There was no time to check ${unchecked.join('; ')}.` });
}
