import type { Backend, Scope, SearchContext } from '@grepkit/core';
import { preparePattern } from '@grepkit/pattern';

/** One pattern for each path through the planner and the matcher. */
const PATTERNS = ['warm_up_name', 'Warm[A-Z]\\w+\\(', 'warm_up|up_warm', '\\bwarm\\w*up\\b', 'return'];
const FILES_EACH = 600;

/** Runs a few searches and throws them away, so that the first real one meets loaded and compiled code. */
export async function warmUp(backend: Backend, root: string): Promise<void> {
  const targets: Scope['targets'] = [{ path: '', real: root, kind: 'folder' }];
  const scope: Scope = {
    root,
    targets,
    globs: [],
    type_globs: [],
    deny: [],
    respect_ignore_files: true,
    include_hidden: false,
  };
  const ignore = (): void => {};
  const context = {
    signal: AbortSignal.any([]),
    report: ignore,
    hint: ignore,
    progress: ignore,
  } as unknown as SearchContext;
  for (const written of PATTERNS) {
    const { pattern } = preparePattern(written);
    const query = {
      action: 'grep',
      scope,
      pattern,
      invert_match: false,
      search_binary: false,
      include_zero: false,
      first_matches: 100,
      stops_early: true,
    } as const;
    if (await backend.refuse(query)) continue;
    let files = 0;
    for await (const found of backend.search(query, context)) {
      files += [found].flat().length;
      if (files > FILES_EACH) break;
    }
  }
}
