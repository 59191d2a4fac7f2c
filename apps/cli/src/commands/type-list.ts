// `--type-list`: each file type and its globs, as ripgrep prints them.
import type { Settings } from '@grepkit/core';
import { fileTypes } from '@grepkit/files';

export function typeList(changes: Pick<Settings, 'type_add' | 'type_clear'>): string {
  const types = fileTypes(changes);
  return [...types.keys()]
    .sort()
    .map((name) => `${name}: ${types.get(name)?.toSorted().join(', ')}\n`)
    .join('');
}
