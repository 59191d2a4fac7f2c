// What an empty search covered, so that a reader can judge what the absence means, and see if it was the wrong project.
import type { Pattern, Settings } from '@grepkit/core';
import { someOf } from '@grepkit/core';
import { slashed } from '@grepkit/files';
import type { Call } from '../call.js';

function describePattern({ text, ignore_case, whole_word }: Pattern): string[] {
  return [
    text === undefined ? 'as a regex' : 'as text',
    ignore_case ? 'in any case' : 'in this case only',
    ...(whole_word ? ['as a whole word'] : []),
  ];
}

export function describeSearch({ host, scope }: Call, settings: Settings, pattern?: Pattern): string {
  const { path, glob, type, lang, role, changed_since, max_file_size } = settings;
  const roots = (host.roots ?? [slashed(host.root)]).join(' and ');
  const narrowed = [
    glob && `glob ${someOf(glob)}`,
    type && `type ${someOf(type)}`,
    settings.iglob && `iglob ${someOf(settings.iglob)}`,
    settings.type_not && `not type ${someOf(settings.type_not)}`,
    settings.max_depth !== undefined && `to depth ${settings.max_depth}`,
    lang && `lang ${lang}`,
    settings.match && `match ${settings.match}`,
    settings.symbol_kind && `symbol_kind ${someOf(settings.symbol_kind)}`,
    settings.items !== 'structure' && `items ${settings.items}`,
    role && `role ${someOf(role)}`,
    changed_since && `changed since ${changed_since}`,
    max_file_size && `at most ${max_file_size} bytes`,
    !settings.include_tests && 'no tests',
  ].filter(Boolean);
  const skipped = [
    settings.respect_ignore_files && 'ignored',
    !settings.include_hidden && 'hidden',
    !settings.search_binary && 'binary',
  ].filter(Boolean);
  // A named file is searched though it is ignored or hidden, and a binary one has a hint of its own.
  const hasFolder = scope?.targets.some(({ kind }) => kind !== 'file') ?? true;
  return [
    `${path ? someOf(path) : 'every file'} under ${roots}${narrowed.length > 0 ? ` (${narrowed.join('; ')})` : ''}`,
    ...(pattern ? describePattern(pattern) : []),
    ...(hasFolder && skipped.length > 0 ? [`leaving out ${skipped.join(', ')} files`] : []),
  ].join(', ');
}
