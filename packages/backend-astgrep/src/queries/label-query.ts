// Answers a label query, in the host. Source code that can't be labelled is reported, and other files are left out silently.
import type { FoundFile, LabelQuery, SearchContext } from '@grepkit/core';
import { isSupportCode } from '../languages/other-source.js';
import type { Pool } from '../parsers/pool.js';
import { FileRun } from './file-run.js';

export async function* labelFiles(query: LabelQuery, context: SearchContext, pool: Pool): AsyncGenerator<FoundFile[]> {
  const run = new FileRun(pool, query.scope, context);
  for (const language of query.is_optional ? [] : run.namedLanguages()) {
    // A grep goes on without the grammar, and its files are reported below.
    if (language.loadRules) await run.install(language).catch(() => {});
  }
  yield* run.each([query.files], (file) => {
    const { path, spots } = file;
    const language = run.languageOf(file);
    if (!language) return isSupportCode(path) ? run.skipForKind(path) : undefined;
    if (!run.canOutline(path, language)) return undefined;
    return run.parse(path, 'label', { ...run.source(file, language), spots }, language.data).then((labels) => {
      if (!labels) return undefined;
      // In source code, only a syntax error leaves a spot without a role.
      if (!language.data) run.doubt(path, spots[labels.findIndex(({ role }) => !role)]?.line);
      return { path, labels };
    });
  });
}
