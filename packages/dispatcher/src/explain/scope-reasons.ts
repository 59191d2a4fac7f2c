// Which parts of a scope keep a file out of it.
import type { Scope } from '@grepkit/core';
import { scopeFilter, typeOf } from '@grepkit/files';
import type { ListedFile } from '../routing/found.js';
import { sizeOf } from '../routing/found-text.js';
import type { Reason, Removals } from './reason.js';

export const IGNORED: Reason = {
  code: 'matches_in_ignored',
  how: 'in an ignored file',
  set: { respect_ignore_files: false },
};
const HIDDEN: Reason = { code: 'matches_in_hidden', how: 'in a hidden file', set: { include_hidden: true } };

/** The scope with its hidden files, and with no filter. */
export function widened(scope: Scope): Scope {
  const unfiltered = { globs: [], type_globs: [], only: undefined, changed_since: undefined, max_file_size: undefined };
  return { ...scope, ...unfiltered, include_hidden: true };
}

/** Returns a function that gives the reasons for a file of the widened scope. */
export function scopeReasons(scope: Scope): (file: ListedFile) => Reason[] {
  const passing = (part: Partial<Scope>): ((path: string) => boolean) =>
    scopeFilter({ ...widened(scope), ...part }).admits;
  const isVisible = passing({ include_hidden: scope.include_hidden });
  const passesGlobs = passing({ globs: scope.globs });
  const passesTypes = passing({ type_globs: scope.type_globs });
  const hasChanged = passing({ only: scope.only });

  return (file) => {
    const { path } = file;
    const isTooLarge = scope.max_file_size !== undefined && sizeOf(file) > scope.max_file_size;
    const remove: Removals = {
      ...(!passesGlobs(path) && { glob: '*' }),
      ...(!passesTypes(path) && { type: typeOf(path) }),
      ...(isTooLarge && { max_file_size: Number.MAX_SAFE_INTEGER }),
      ...(!hasChanged(path) && { changed_since: undefined }),
    };
    const filters = Object.keys(remove);
    const outside: Reason = { code: 'matches_outside_filter', how: `outside ${filters.join(' and ')}`, remove };
    return [...(isVisible(path) ? [] : [HIDDEN]), ...(filters.length > 0 ? [outside] : [])];
  };
}
