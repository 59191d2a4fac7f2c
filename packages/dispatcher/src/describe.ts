import type { Query, Settings } from '@grepkit/core';

const listed = (items: string[]): string => `${items.slice(0, 5).join(', ')}${items.length > 5 ? ', …' : ''}`;

/** What an empty search covered, so that a reader can judge what the absence means. */
export function describeSearch(settings: Settings, query: Query): string {
  const { path, glob, type, lang, role, changed_since, max_file_size } = settings;
  const how = query.action === 'grep' && [
    query.pattern.text === undefined ? 'as a regex' : 'as text',
    query.pattern.ignore_case ? 'in any case' : 'in this case only',
    ...(query.pattern.whole_word ? ['as a whole word'] : []),
  ];
  const narrowed = [
    glob && `glob ${listed(glob)}`,
    type && `type ${listed(type)}`,
    lang && `lang ${lang}`,
    role && `role ${listed(role)}`,
    changed_since && `changed since ${changed_since}`,
    max_file_size && `at most ${max_file_size} bytes`,
  ].filter(Boolean);
  const skipped = [
    settings.respect_ignore_files && 'ignored',
    !settings.include_hidden && 'hidden',
    query.action !== 'list' && !settings.search_binary && 'binary',
  ].filter(Boolean);
  return [
    `${path ? listed(path) : 'every file under the root'}${narrowed.length > 0 ? ` (${narrowed.join('; ')})` : ''}`,
    ...(how || []),
    ...(skipped.length > 0 ? [`leaving out ${skipped.join(', ')} files`] : []),
  ].join(', ');
}
