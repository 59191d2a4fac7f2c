// Why a search for matches found nothing. One probe reads every file that is not ignored, and a second only the ignored
// ones. Each file that they find is sorted by what it would take to reach it, and the simplest changes become hints.
import { type Hint, type HintCode, isOnDisk, type ParsedRequest, type Scope } from '@grepkit/core';
import type { Call } from '../call.js';
import type { CountedFile } from '../routing/found.js';
import { firstFound, route } from '../routing/route.js';
import { filtersOf, outsideOf } from './filters.js';
import { filesIfFew, ignoredEntries, ignoredScope } from './ignored-files.js';
import { tryWithout } from './loosenings.js';
import { previewBySearch, previewFrom, scopeAfter } from './preview.js';
import { firstMatches, PREVIEW_MATCHES, type Probe, type Reading, type Sighting } from './probe.js';
import { ProbeBudget } from './probe-budget.js';
import { BINARY, HIDDEN, hintFor, IGNORED, type Reason } from './reason.js';
import { scopeReasons, widened } from './scope-reasons.js';
import { checkSymlinks } from './symlinks.js';
import { tryFind } from './try-find.js';

/** A way to change the request so that it finds a file. */
interface Lead {
  reading: Reading;
  reasons: Reason[];
  path: string;
}

/** Once this many files have been read for a reason, or this many met, more are unlikely to give another. */
const ENOUGH_READ = 20;
const ENOUGH_MET = 500;

/** The text of such a file is never shown unasked. */
const isWithheld = (reason: Reason): boolean => reason === HIDDEN || reason === IGNORED || reason === BINARY;

class Explainer {
  /** The simplest lead for each code. */
  readonly leads = new Map<HintCode, Lead>();
  /** The files that were read, and are not ignored. */
  readonly sightings = new Map<CountedFile, Sighting>();
  readonly #reasonsInScope: (file: CountedFile) => Reason[];

  constructor(
    readonly probe: Probe,
    readonly scope: Scope,
  ) {
    this.#reasonsInScope = scopeReasons(scope);
  }

  /** Resolves to whether it saw all that `query` finds. */
  async look(side: Call, query: Probe['query'], given: Reason[]): Promise<boolean> {
    let [met, read] = [0, 0];
    for await (const batch of route(side, query)) {
      for (const file of batch) {
        const inScope = this.#reasonsInScope(file);
        const outside = [...given, ...inScope];
        const isOldNews = outside.some(isWithheld) && !this.#isSimplest(outside);
        if (!isOldNews && (await this.#examine(side, file, given, inScope))) read++;
        if (side.timedOut || read === ENOUGH_READ || ++met === ENOUGH_MET) return false;
      }
    }
    return true;
  }

  #isSimplest(reasons: Reason[]): boolean {
    const [first] = reasons;
    return first !== undefined && reasons.length < (this.leads.get(first.code)?.reasons.length ?? Infinity);
  }

  /** Resolves to whether some reading matches the file. */
  async #examine(side: Call, file: CountedFile, given: Reason[], inScope: Reason[]): Promise<boolean> {
    const sighting = (await this.probe.examine?.(side, file)) ?? {
      matches: new Map([['as written' as const, await firstMatches(side, file)]]),
      isBinary: false,
    };
    const [reading] = sighting.matches.keys();
    if (!reading || side.timedOut) return false;
    if (given.length === 0) this.sightings.set(file, sighting);
    const inText = [...(reading === 'as written' ? [] : [reading]), ...(sighting.isBinary ? [BINARY] : [])];
    const reasons = [...given, ...inText, ...inScope];
    if (this.#isSimplest(reasons)) this.leads.set((reasons[0] as Reason).code, { reading, reasons, path: file.path });
    return true;
  }

  async lookInIgnored(side: Call): Promise<void> {
    const entries = await ignoredEntries(side, widened(this.scope));
    // Without a list of them, the files that were just explained would pass for ignored ones.
    if (entries ? entries.length === 0 : this.leads.size > 0) return;
    const ignored = ignoredScope(this.scope, entries);
    const few = entries && filesIfFew(ignored);
    // Dependencies and builds can outweigh the whole project, so those are read only while nothing better is known.
    if (few ? few.length === 0 : this.best().some(({ reasons }) => reasons.length === 1)) return;
    const { query, searched } = this.probe;
    const skipsBinaries = !few && 'search_binary' in searched && { search_binary: searched.search_binary };
    await this.look(side, { ...query, ...skipsBinaries, scope: { ...ignored, targets: few ?? ignored.targets } }, [
      IGNORED,
    ]);
  }

  /** Simplest first. A rewording that also needs other changes is a long shot, and is given only for want of better. */
  best(): Lead[] {
    const leads = [...this.leads.values()].sort((a, b) => a.reasons.length - b.reasons.length);
    const isLongShot = ({ reading, reasons }: Lead): boolean => reading !== 'as written' && reasons.length > 1;
    return leads.every(isLongShot) ? leads : leads.filter((lead) => !isLongShot(lead));
  }
}

/** Whether the probe could find only what the search itself would have. That is so for most searches in one file. */
function isNoWider(call: Call, { settings }: ParsedRequest, { query, searched }: Probe, scope: Scope): boolean {
  return (
    query.pattern === searched.pattern &&
    scope.targets.every(({ kind }) => kind === 'file') &&
    filtersOf(settings).length === 0 &&
    !call.hints.some(({ code }) => code === 'binary_skipped')
  );
}

/** Filters that select nothing would empty the next search too. A remote backend's paths were never looked up. */
async function checkForAnyFile(budget: ProbeBudget, { settings }: ParsedRequest, scope: Scope): Promise<void> {
  const selectors = [...(settings.path && !isOnDisk(scope) ? ['path'] : []), ...filtersOf(settings)];
  if (selectors.length === 0) return;
  await budget.run('whether the filters select any file', async (side) => {
    if ((await firstFound(side, { action: 'list', scope })) || side.timedOut) return;
    const message = `${selectors.join(' with ')} selects no file, so nothing was searched.`;
    budget.call.hint({ code: 'no_files_selected', message });
  });
}

async function hintsOf(
  budget: ProbeBudget,
  request: ParsedRequest,
  explainer: Explainer,
  sawAll: boolean,
): Promise<Hint[]> {
  const leads = explainer.best();
  const hints = leads.map(({ reasons, path }) => hintFor(request, reasons, path));
  const at = leads.findIndex(({ reasons }, i) => hints[i]?.retry && !reasons.some(isWithheld));
  const [lead, hint] = [leads[at], hints[at]];
  if (!lead || !hint?.retry) return hints;
  const scope = scopeAfter(explainer.scope, hint.retry);
  let preview = previewFrom(explainer.sightings, lead.reading, scope);
  if (preview.length === 0 || (preview.length < PREVIEW_MATCHES && !sawAll)) {
    await budget.run("the retry's first matches", async (side) => {
      const found = await previewBySearch(side, explainer.probe, lead.reading, scope);
      if (found.length > preview.length) preview = found;
    });
  }
  return preview.length > 0 ? hints.with(at, { ...hint, preview }) : hints;
}

export async function explain(call: Call, request: ParsedRequest, probe: Probe): Promise<void> {
  const { settings } = request;
  if (settings.output_mode === 'files_without_match' || call.hints.some(({ code }) => code === 'roles_dropped')) return;
  const scope = call.scope ?? probe.query.scope;
  const budget = new ProbeBudget(call);
  const explainer = new Explainer(probe, scope);
  let sawAll = false;
  if (!isNoWider(call, request, probe, scope)) {
    await budget.run('other spellings, and hidden, binary or filtered files', async (side) => {
      sawAll = await explainer.look(side, { ...probe.query, scope: widened(scope) }, []);
    });
  }
  if (scope.respect_ignore_files && scope.targets.some(({ kind }) => kind !== 'file'))
    await budget.run('ignored files', (side) => explainer.lookInIgnored(side));
  const hints = await hintsOf(budget, request, explainer, sawAll);

  const { firstPath } = probe;
  if (hints.length === 0 && settings.lang !== undefined && firstPath) {
    await budget.run('other languages', async (side) => {
      const hint = await tryWithout(side, request, { firstPath }, (path) => [outsideOf(['lang'], path)]);
      if (hint) hints.push(hint);
    });
  }
  if (hints.length === 0) await checkForAnyFile(budget, request, scope);
  // A pattern that matches once the scope is wider was read as it was meant.
  const parsedAs = call.hints.findIndex(({ code }) => code === 'pattern_parsed_as');
  if (hints.length > 0 && parsedAs >= 0) call.hints.splice(parsedAs, 1);
  hints.forEach(call.hint);
  await checkSymlinks(budget, request, probe, scope, sawAll && explainer.leads.size === 0);
  const byMeaning = probe.query.action === 'grep' && tryFind(request);
  if (byMeaning) call.hint(byMeaning);
  budget.finish();
}
