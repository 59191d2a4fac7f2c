// The fields that narrow a scope, and how a retry gets past each.
import type { RequestFields, Settings } from '@grepkit/core';
import { typeOf } from '@grepkit/files';
import type { Reason } from './reason.js';

const SCOPE_FILTERS = ['glob', 'iglob', 'type', 'type_not', 'max_depth', 'max_file_size', 'changed_since'] as const;

export type Filter = (typeof SCOPE_FILTERS)[number] | 'include_tests' | 'lang' | 'symbol_kind' | 'items';

/** The filters of its scope that a request uses. */
export function filtersOf(settings: Settings): Filter[] {
  const given = SCOPE_FILTERS.filter((name) => settings[name] !== undefined);
  return settings.include_tests ? given : [...given, 'include_tests'];
}

/** The reason that `filters` keep the file at `path` from being found. */
export function outsideOf(filters: Filter[], path: string): Reason {
  const undoing: RequestFields = {
    glob: '*',
    iglob: '*',
    max_depth: Number.MAX_SAFE_INTEGER,
    type: typeOf(path),
    max_file_size: Number.MAX_SAFE_INTEGER,
    items: 'structure',
  };
  const removed = filters.filter((name) => name !== 'include_tests');
  const leavesOutTests = removed.length < filters.length;
  return {
    code: 'matches_outside_filter',
    how: [
      ...(leavesOutTests ? ['in a test'] : []),
      ...(removed.length > 0 ? [`outside ${removed.join(' and ')}`] : []),
    ].join(', '),
    ...(leavesOutTests && { set: { include_tests: true } }),
    remove: Object.fromEntries(removed.map((name) => [name, undoing[name]])),
  };
}
