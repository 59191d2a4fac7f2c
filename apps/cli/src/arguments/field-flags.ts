// The flags that set request fields. Each field has one of its own name, and many have ripgrep's and grep's names too.
import type { Field, FieldName } from '@grepkit/core';
import { addToField, type Draft, type Flag, kebabCase, presetFlag, setField, usageError } from './flag.js';
import { sizeFrom } from './flag-values.js';
import { HOW_TO_DELETE } from './invocation.js';
import { DIGITS_FLAG } from './read-flags.js';

/** Other names for a field's own flag. */
const SYNONYMS: Partial<Record<FieldName, string>> = {
  glob: '-g, --include',
  type: '-t',
  type_not: '-T',
  max_depth: '-d, --maxdepth',
  max_file_size: '--max-filesize',
  follow_symlinks: '--follow',
  include_hidden: '-., --hidden',
  respect_ignore_files: '--ignore',
  literal: '-F, --fixed-strings',
  case_sensitive: '-s',
  word_boundaries: '-w, --word-regexp',
  line_regexp: '-x',
  max_count: '-m',
  invert_match: '-v',
  multiline: '-U',
  only_matching: '-o',
  search_binary: '-a, --text, --binary',
  context_lines: '-C, --context',
  before_lines: '-B, --before-context',
  after_lines: '-A, --after-context',
  line_number: '-n',
};

/** Each `-u` lifts the next of these. */
const RESTRICTIONS = [
  ['respect_ignore_files', false],
  ['include_hidden', true],
  ['search_binary', true],
] as const;

function unrestrict(draft: Draft, _: string, typed: string): void {
  const [name, value] = RESTRICTIONS[draft.timesUnrestricted++] ?? [];
  if (!name) throw usageError(`${typed} can be given at most three times.`);
  setField(draft, name, value);
}

/** A type of our own for `--exclude`, since an excluding glob would drop folders of that name too. */
const EXCLUDED_TYPE = 'excluded';

/** Commas separate globs, and a `!` in front would reach only the first. In braces, they stay one glob. */
const asOneGlob = (globs: string): string => (globs.includes(',') ? `{${globs}}` : globs);

function excludeFolders(draft: Draft, globs: string): void {
  // As in grep, an empty name leaves nothing out.
  if (globs !== '') addToField(draft, 'glob', `!${asOneGlob(globs).replace(/\/*$/, '/')}`);
}

function excludeFiles(draft: Draft, globs: string): void {
  if (globs === '') return;
  const glob = asOneGlob(globs);
  if (/[/:]/.test(glob)) addToField(draft, 'glob', `!${glob}`);
  else {
    addToField(draft, 'type_add', `${EXCLUDED_TYPE}:${glob}`);
    addToField(draft, 'type_not', EXCLUDED_TYPE);
  }
}

/** Flags that set a field in a way of their own. A command has those whose field it has. */
function relativesOf(name: FieldName): Flag[] {
  switch (name) {
    case 'case_sensitive':
      return [
        presetFlag('-i, --ignore-case', name, false, 'Match any case'),
        presetFlag('-S, --smart-case', name, undefined, 'Match any case unless the pattern has a capital (default)'),
        presetFlag('--no-ignore-case', name, true),
      ];
    case 'output_mode':
      return [
        presetFlag('-l, --files-with-matches', name, 'files_with_matches', 'Print only the files that match'),
        presetFlag('--files-without-match', name, 'files_without_match', 'Print only the files that do not'),
        presetFlag('-c, --count', name, 'count', 'Print how many matches each file has'),
      ];
    case 'line_number':
      return [presetFlag('-N', name, false)];
    case 'encoding':
      return [presetFlag('--no-encoding', name, undefined)];
    case 'context_lines':
      return [{ usage: `${DIGITS_FLAG} <n>`, apply: (draft, lines) => setField(draft, name, lines) }];
    case 'respect_ignore_files':
      return [
        {
          usage: '-u, --unrestricted',
          help: 'Search ignored files too; -uu adds hidden ones, and -uuu binary ones',
          apply: unrestrict,
        },
      ];
    case 'glob':
      return [
        {
          usage: '--exclude-dir <glob>',
          help: 'Leave out the folders that match',
          apply: excludeFolders,
        },
      ];
    case 'type_not':
      return [{ usage: '--exclude <glob>', help: 'Leave out the files that match', apply: excludeFiles }];
    case 'iglob':
      return [true, false].map((on) => ({
        usage: `--${on ? '' : 'no-'}glob-case-insensitive`,
        apply: (draft) => Object.assign(draft, { globsIgnoreCase: on }),
      }));
    default:
      return [];
  }
}

function applyField(draft: Draft, name: FieldName, field: Field, value: string, typed: string): void {
  // A request takes an empty value for none, so `--changed-since "$UNSET"` would search everything without a word.
  if (value === '' && field.kind !== 'boolean' && field.kind !== 'list')
    throw usageError(`${typed} can't be empty.`, name === 'rewrite' ? HOW_TO_DELETE : 'Give a value, or leave it out.');
  if (name === 'type_clear') {
    const added = draft.fields.type_add as string[] | undefined;
    draft.fields.type_add = added?.filter((definition) => !definition.startsWith(`${value}:`));
  }
  // A glob or a path may hold a comma, so only a list of known names is split at them.
  if (field.kind === 'list') addToField(draft, name, ...(field.values ? value.split(',') : [value]));
  else if (name === 'max_file_size') setField(draft, name, sizeFrom(value, typed));
  else if (name === 'encoding' && value === 'auto') setField(draft, name, undefined);
  else setField(draft, name, field.kind === 'boolean' || value);
}

function placeholderFor(name: FieldName, { kind, values }: Field): string {
  if (kind === 'boolean') return '';
  if (name === 'max_file_size') return ' <size>';
  if (name === 'type' || name === 'type_not' || name === 'type_clear') return ' <type>';
  return kind === 'integer' ? ' <n>' : values ? ' <name>' : ' <text>';
}

export function flagsOfField(name: FieldName, field: Field): Flag[] {
  const names = [...(SYNONYMS[name]?.split(', ') ?? []), `--${kebabCase(name)}`];
  const values = field.values ? `: ${field.values.join(', ')}` : '';
  const own: Flag = {
    usage: names.join(', ') + placeholderFor(name, field),
    help: `${field.help}${values}${field.default ? ` (default: ${field.default})` : ''}`,
    suggestions: field.values,
    apply: (draft, value, typed) => applyField(draft, name, field, value, typed),
  };
  if (field.kind !== 'boolean') return [own, ...relativesOf(name)];
  const opposites = names.flatMap((one) => (one.startsWith('--') ? `--no-${one.slice(2)}` : [])).join(', ');
  const help = field.default ? `The opposite of --${kebabCase(name)}` : undefined;
  return [own, presetFlag(opposites, name, false, help), ...relativesOf(name)];
}
