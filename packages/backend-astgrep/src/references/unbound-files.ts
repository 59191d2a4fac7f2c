// Files that have no bindings, as in a language with no rules for them. Their labels say which mentions of a name are
// code, and which are definitions, but not what any of them means.
import type { FoundDefinition, FoundFile, Label, LabelQuery, Spot } from '@grepkit/core';
import { giveWay, isGone, mustGiveWay, unreadable } from '@grepkit/files';
import { preparePattern, Scanner } from '@grepkit/pattern';
import { pastEscape, withEscapedEdges } from '../embedded/escaped-edges.js';
import type { FileRun } from '../queries/file-run.js';
import { labelFiles } from '../queries/label-query.js';
import type { FactSources } from '../queries/query-facts.js';
import type { Use } from './found-uses.js';
import type { SourceTree } from './source-tree.js';

interface Mentions {
  uses: Use[];
  definitions: { definition: FoundDefinition; spot: Spot }[];
}

/** A file with more matching lines, or more matches in a line, is not written by hand. Each takes about 1 KB to list. */
const LISTED = { skip: 0, take: 200_000, ranges: 10_000 };

export async function spotsIn(
  run: FileRun,
  found: FoundFile[],
  regex: string,
  only?: RegExp,
): Promise<LabelQuery['files']> {
  const { context } = run;
  const { pattern } = preparePattern(withEscapedEdges(regex), { case_sensitive: true });
  const scanner = new Scanner({ pattern, invert_match: false, search_binary: false });
  const files: LabelQuery['files'] = [];
  for (const { path, content } of found) {
    if (mustGiveWay()) await giveWay();
    if (context.signal.aborted) break;
    try {
      scanner.reset(LISTED);
      for (const chunk of run.chunksOf({ path, content })) {
        scanner.add(chunk);
        if (scanner.count > LISTED.take) break;
      }
      scanner.end();
      if (scanner.count > LISTED.take) run.skip(path, `over ${LISTED.take} of its lines hold the name`);
      const spots = scanner.take().flatMap(({ line, text, ranges }) =>
        ranges
          .map(([start, end]): [number, number] => [pastEscape(text, start), end])
          .filter((range) => only?.test(text.slice(...range)) ?? true)
          .map(([start, end]): Spot => ({ line, column: start + 1, length: end - start })),
      );
      if (spots.length > 0) files.push({ path, content, spots });
    } catch (error) {
      if (!isGone(error)) context.report(unreadable(path, error));
    }
  }
  return files;
}

/**
 * The mentions of `regex` in code, by path; with `only`, those whose text it matches.
 * Where a file's labels can't be had, all are kept, and the file is reported.
 */
export async function mentionsIn(
  tree: SourceTree,
  sources: FactSources,
  paths: string[],
  regex: string,
  only?: RegExp,
): Promise<Map<string, Mentions>> {
  const mentions = new Map<string, Mentions>();
  const { scope, context } = tree.run;
  if (paths.length === 0 || context.signal.aborted) return mentions;
  const files = await spotsIn(
    tree.run,
    paths.map((path) => tree.found(path)),
    regex,
    only,
  );
  const labelled = new Map<string, Label[] | undefined>();
  for await (const batch of labelFiles({ action: 'label', scope, is_optional: false, files }, context, sources))
    for (const { path, labels } of batch) labelled.set(path, labels);
  const isName = new RegExp(`(?:^|[.:#])(?:${regex})$`);
  for (const { path, spots } of files) {
    if (context.signal.aborted && !labelled.has(path)) continue;
    const found: Mentions = { uses: [], definitions: [] };
    for (const [i, spot] of spots.entries()) {
      const { role, symbol } = labelled.get(path)?.[i] ?? {};
      if (role === 'definition' && symbol && isName.test(symbol.name))
        found.definitions.push({ definition: { ...symbol, key: `${path} ${symbol.name}` }, spot });
      else if (role !== 'comment' && role !== 'string' && role !== 'definition')
        found.uses.push({ ...spot, role, verdict: 'perhaps' });
    }
    mentions.set(path, found);
  }
  return mentions;
}
