// How many lines hold a name in a comment or a string. A rename has to look at those, though they are no uses.
import type { Spot } from '@grepkit/core';
import { FileRun } from '../queries/file-run.js';
import { labelFiles } from '../queries/label-query.js';
import type { FactSources } from '../queries/query-facts.js';
import type { BoundFile } from '../resolving/meanings.js';
import { wordPattern } from './aliases.js';
import type { SourceTree } from './source-tree.js';
import { sitesNamed } from './targets.js';
import { spotsIn } from './unbound-files.js';

/** The spots at which the file's bindings have no such name. Most files have none, and so need no labels. */
function outsideCode(file: BoundFile, name: string, spots: Spot[]): Spot[] {
  const { bindings } = file;
  const named = [
    ...bindings.usesOf(name).map((id) => bindings.term(id)),
    ...sitesNamed(file, name).map(({ declaration }) => declaration),
  ];
  const places = new Set(named.map(({ at }) => `${bindings.lineOf(at)}:${bindings.columnOf(at, bindings.lineOf(at))}`));
  return spots.filter(({ line, column }) => !places.has(`${line}:${column}`));
}

/** The count for each of `paths` that has any. `bound` are the files that have bindings. */
export async function linesInText(
  tree: SourceTree,
  sources: FactSources,
  paths: string[],
  bound: BoundFile[],
  name: string,
): Promise<Map<string, number>> {
  const { pool, scope } = tree.run;
  // A file that can't be labelled hides no use, so it must not make the answer inexact.
  const context = { ...tree.run.context, report: (): void => {} };
  const byPath = new Map(bound.map((file) => [file.path, file]));
  const found = paths.map((path) => tree.found(path));
  const files = (await spotsIn(new FileRun(pool, scope, context), found, wordPattern(name))).flatMap((one) => {
    const file = byPath.get(one.path);
    const spots = file ? outsideCode(file, name, one.spots) : one.spots;
    return spots.length > 0 ? { ...one, spots } : [];
  });
  const counts = new Map<string, number>();
  if (files.length === 0 || context.signal.aborted) return counts;
  const spotsOf = new Map(files.map(({ path, spots }) => [path, spots]));
  for await (const batch of labelFiles({ action: 'label', scope, is_optional: true, files }, context, sources)) {
    for (const { path, labels = [] } of batch) {
      const inText = spotsOf.get(path)?.filter((_, i) => labels[i]?.role === 'comment' || labels[i]?.role === 'string');
      if (inText?.length) counts.set(path, new Set(inText.map(({ line }) => line)).size);
    }
  }
  return counts;
}
