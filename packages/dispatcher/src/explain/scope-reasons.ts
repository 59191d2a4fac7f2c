// Which parts of a scope keep a file out of it.
import type { Scope } from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import type { ListedFile } from '../routing/found.js';
import { fitsSize } from '../routing/vet.js';
import { type Filter, outsideOf } from './filters.js';
import { HIDDEN, type Reason } from './reason.js';

/** The scope with its hidden files, and with no filter. */
export function widened(scope: Scope): Scope {
  const unfiltered = { globs: [], type_globs: [], only: undefined, changed_since: undefined, max_file_size: undefined };
  return {
    ...scope,
    ...unfiltered,
    type_not_globs: undefined,
    max_depth: undefined,
    include_tests: true,
    include_hidden: true,
  };
}

/** Returns a function that gives the reasons for a file of the widened scope. */
export function scopeReasons(scope: Scope): (file: ListedFile) => Reason[] {
  const { include_hidden, globs, type_globs, type_not_globs, max_depth, only, include_tests } = scope;
  const alone = (part: Partial<Scope>): ((file: ListedFile) => boolean) => {
    const narrowed = { ...widened(scope), ...part };
    return ({ path }) => scopeFilter(narrowed).admits(path);
  };
  const isVisible = alone({ include_hidden });
  const tests: [Filter, (file: ListedFile) => boolean][] = [
    ['glob', alone({ globs })],
    ['type', alone({ type_globs })],
    ['type_not', alone({ type_not_globs })],
    ['max_depth', alone({ max_depth })],
    ['max_file_size', (file) => fitsSize({ ...file, scope })],
    ['changed_since', alone({ only })],
    ['include_tests', alone({ include_tests })],
  ];

  return (file) => {
    const filters = tests.flatMap(([name, passes]) => (passes(file) ? [] : name));
    return [...(isVisible(file) ? [] : [HIDDEN]), ...(filters.length > 0 ? [outsideOf(filters, file.path)] : [])];
  };
}
