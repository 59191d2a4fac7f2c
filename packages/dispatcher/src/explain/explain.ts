// Why a search found nothing. One probe reads every file that is not ignored, and a second only the ignored ones.
// Each file that they find is then sorted by what it would take to reach it, and the simplest changes become hints.
import {
  byPath,
  type Hint,
  type HintCode,
  isOnDisk,
  isSearchError,
  type ParsedRequest,
  type Scope,
  type Target,
} from '@grepkit/core';
import { scopeFilter, walkFiles } from '@grepkit/files';
import type { Call } from '../call.js';
import { firstFound, route } from '../routing/route.js';
import type { Probe, Reason } from './reason.js';
import { retryOf } from './retry.js';
import { IGNORED, scopeReasons, widened } from './scope-reasons.js';

interface Check {
  /** Completes "… to check". */
  what: string;
  run(side: Call): Promise<void>;
}

const MIN_BUDGET_MS = 500;
/** Left for the probes to wind down in. */
const MARGIN_MS = 30;
/** Once this many files have given a reason, more are unlikely to give another. */
const ENOUGH_FILES = 50;
const FILTERS = ['glob', 'type', 'max_file_size', 'changed_since'] as const;

/** The outermost ignored files and folders of a scope. Nothing if they can't be told. */
async function ignoredEntries(call: Call, scope: Scope): Promise<Target[] | undefined> {
  if (!isOnDisk(scope)) return undefined;
  for (const backend of call.host.backends) {
    const known = await call.wait(backend.ignored?.(scope));
    if (known) return known;
  }
  const entries: Target[] = [];
  for await (const _ of walkFiles(scope, call, (entry) => entries.push(entry)));
  return entries;
}

function hintFor(request: ParsedRequest, reasons: Reason[], path: string): Hint {
  const { role, offset } = request.settings;
  // The probes ignore roles and offsets, so only without them is the retry sure to find something.
  const set = Object.assign(offset > 0 ? { offset: 0 } : {}, ...reasons.map((reason) => reason.set));
  const remove = Object.assign(role ? { role: undefined } : {}, ...reasons.map((reason) => reason.remove));
  const retry = retryOf(request, set, remove);
  const message = `It matches ${reasons.map(({ how }) => how).join(', ')}: see ${JSON.stringify(path.toWellFormed())}.`;
  return { code: (reasons[0] as Reason).code, message, ...(retry && { retry }) };
}

/** Runs the checks within the time that they share, and returns a sentence about each that was not finished. */
async function runChecks(call: Call, checks: Check[]): Promise<string[]> {
  const now = performance.now();
  const end = now + Math.min(call.remainingMs, Math.max(MIN_BUDGET_MS, 2 * (now - call.started))) - MARGIN_MS;
  const late: string[] = [];
  const failures: string[] = [];
  for (const { what, run } of checks) {
    const msLeft = end - performance.now();
    try {
      const isInTime = msLeft > 0 && (await call.sideCall(msLeft, (side) => run(side).then(() => !side.timedOut)));
      if (!isInTime) late.push(what);
    } catch (error) {
      if (!isSearchError(error)) throw error;
      failures.push(`Could not check ${what}: ${error.message}`);
    }
  }
  return late.length > 0 ? [...failures, `There was no time to check ${late.join('; ')}.`] : failures;
}

export async function explain(call: Call, request: ParsedRequest, probe: Probe): Promise<void> {
  const { settings } = request;
  if (settings.output_mode === 'files_without_match' || call.hints.some(({ code }) => code === 'roles_dropped')) return;
  const scope = call.scope ?? probe.query.scope;
  const wide = widened(scope);
  const reasonsInScope = scopeReasons(scope);
  const simplest = new Map<HintCode, { hint: Hint; changes: number }>();

  async function look(side: Call, within: Scope, given: Reason[]): Promise<void> {
    let explained = 0;
    for await (const batch of route(side, { ...probe.query, scope: within })) {
      for (const file of batch) {
        const inText = probe.reasonsInText ? await probe.reasonsInText(side, file) : [];
        if (side.timedOut) return;
        const reasons = inText ? [...given, ...inText, ...reasonsInScope(file)] : [];
        const code = reasons[0]?.code;
        if (!code) continue;
        if (reasons.length < (simplest.get(code)?.changes ?? Infinity))
          simplest.set(code, { hint: hintFor(request, reasons, file.path), changes: reasons.length });
        if (++explained === ENOUGH_FILES) return;
      }
    }
  }

  async function lookInIgnored(side: Call): Promise<void> {
    const { admits } = scopeFilter(wide);
    const targets = (await ignoredEntries(side, wide))?.filter(({ path, kind }) => admits(path, kind === 'folder'));
    // Without a list of them, the files that were just explained would pass for ignored ones.
    if (targets ? targets.length === 0 : simplest.size > 0) return;
    await look(side, { ...wide, targets: targets?.sort(byPath) ?? wide.targets, respect_ignore_files: false }, [
      IGNORED,
    ]);
  }

  // A remote backend's paths were never looked up, and may name nothing.
  const selectors = [
    ...(settings.path && !isOnDisk(scope) ? ['path'] : []),
    ...FILTERS.filter((name) => settings[name] !== undefined),
  ];
  async function lookForAnyFile(side: Call): Promise<void> {
    if ((await firstFound(side, { action: 'list', scope })) || side.timedOut) return;
    call.hint({
      code: 'no_files_selected',
      message: `${selectors.join(' with ')} selects no file, so nothing was searched.`,
    });
  }

  const unfinished = await runChecks(call, [
    ...(selectors.length > 0 ? [{ what: 'whether the filters select any file', run: lookForAnyFile }] : []),
    { what: 'other spellings, and hidden, binary or filtered files', run: (side) => look(side, wide, []) },
    ...(scope.respect_ignore_files ? [{ what: 'ignored files', run: lookInIgnored }] : []),
  ]);
  for (const { hint } of [...simplest.values()].sort((a, b) => a.changes - b.changes)) call.hint(hint);
  if (unfinished.length > 0) call.hint({ code: 'not_checked', message: unfinished.join(' ') });
}
