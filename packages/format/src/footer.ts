// The last line of a page: how much was found, how much of it is shown, and the next call.
import { ACTIONS, type ReferencesResult, type SearchResult } from '@grepkit/core';
import { counted, note, nothingFound } from './notes.js';

export function footer({
  action,
  files,
  total,
  truncated,
  next_offset,
  rest,
  searched,
}: SearchResult | ReferencesResult): string {
  if (total.files === 0) {
    const nothing = ACTIONS[action].layout === 'paths' ? 'No files' : 'No matches';
    return note(nothingFound(nothing, { total, searched }));
  }
  const inFiles = counted(total.files, 'file');
  const found = total.matches === undefined ? inFiles : `${counted(total.matches, 'match', 'matches')} in ${inFiles}`;
  const all = `${total.exact ? '' : 'at least '}${found}`;
  const shown = files.reduce((sum, { matches }) => sum + (matches?.length ?? 1), 0);
  if (shown === 0) return note(truncated ? `Found ${all}.` : `offset is past the end of ${all}.`);
  const byMatch = files[0]?.matches !== undefined;
  if (!truncated && shown === (byMatch ? total.matches : total.files)) return note(all);
  const showing = `Showing ${truncated ? '' : 'the last '}${byMatch ? shown : counted(shown, 'file')} of ${all}.`;
  if (next_offset === undefined) return note(showing);
  const where = rest
    ? ` The rest: ${rest.map(({ path, count }) => `${/[\s,\]"]/.test(path) ? JSON.stringify(path) : path} ${count}`).join(', ')}.`
    : '';
  const narrow = rest && rest.length > 1 ? `, as with ${JSON.stringify({ path: rest[0]?.path })}` : '';
  return note(`${showing}${where} Narrow the search${narrow}, or go on with {"offset":${next_offset}}`);
}
