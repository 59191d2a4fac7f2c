// Command-line flags. Each request field is one, in kebab-case, and ripgrep's everyday flags stand for some of them.

import { COLD_BACKENDS } from '@grepkit/built-ins';
import { type Action, type Field, type FieldName, fieldsOf } from '@grepkit/core';
import { type Command, Option } from 'commander';

export interface HostFlags {
  root?: string;
  backend?: string;
  deny?: string[];
}

export interface OutputFlags {
  json?: boolean;
  concise?: boolean;
  null?: boolean;
  quiet?: boolean;
  color?: 'auto' | 'always' | 'never';
}

export type Request = Record<string, unknown>;

const SHORT: Partial<Record<FieldName, string>> = {
  glob: 'g',
  type: 't',
  literal: 'F',
  case_sensitive: 's',
  word_boundaries: 'w',
  invert_match: 'v',
  multiline: 'U',
  only_matching: 'o',
  search_binary: 'a',
  context_lines: 'C',
  before_lines: 'B',
  after_lines: 'A',
  line_number: 'n',
};

/** ripgrep's flags that set a field to one value. */
const SETTERS: [flags: string, field: FieldName, value: unknown, help?: string][] = [
  ['-i, --ignore-case', 'case_sensitive', false, 'Match any case'],
  ['-S, --smart-case', 'case_sensitive', undefined, 'Match any case unless the pattern has a capital (default)'],
  ['-l, --files-with-matches', 'output_mode', 'files_with_matches', 'Print only the files that match'],
  ['--files-without-match', 'output_mode', 'files_without_match', 'Print only the files that do not'],
  ['-c, --count', 'output_mode', 'count', 'Print how many matches each file has'],
  ['--hidden', 'include_hidden', true, 'Same as --include-hidden'],
  ['--no-ignore', 'respect_ignore_files', false, 'Same as --no-respect-ignore-files'],
  ['--fixed-strings', 'literal', true],
  ['--word-regexp', 'word_boundaries', true],
  ['--text', 'search_binary', true],
];

/** ripgrep's long names for fields that take a value. */
const SYNONYMS: Partial<Record<FieldName, string>> = {
  context_lines: 'context',
  before_lines: 'before-context',
  after_lines: 'after-context',
  max_file_size: 'max-filesize',
};

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addHostFlags(command: Command): Command {
  return command
    .optionsGroup('Where to search:')
    .option('--root <dir>', 'Search only under this folder (default: the working folder, and any path outside it)')
    .option(
      '--backend <a,b>',
      `Backends to try in order: names, modules or packages (default: ${COLD_BACKENDS.join()})`,
    )
    .option('--deny <glob>', 'Never search or show these files', collect);
}

export function addOutputFlags(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .option('--concise', 'Print the page that an agent gets')
    .option('--json', "Print a page's result object")
    .option('-0, --null', 'End each path with a NUL')
    .option('-q, --quiet', 'Print nothing, and stop at the first match')
    .addOption(new Option('--color <when>', 'Colour the output (default: auto)').choices(['auto', 'always', 'never']));
}

function placeholder({ kind, values }: Field): string {
  if (kind === 'boolean') return '';
  return kind === 'integer' ? ' <n>' : ` <${values ? 'name' : 'text'}>`;
}

/** Adds a flag for each field of `action`, and returns the request that they fill in. Of two that clash, the last wins. */
export function addFieldFlags(command: Command, action: Action): Request {
  const request: Request = { action };
  const add = (flags: string, help: string | undefined, set: (value: string) => void): void => {
    const option = new Option(flags, help).hideHelp(help === undefined);
    command.addOption(option).on(`option:${option.name()}`, set);
  };
  command.optionsGroup('What to search:');
  for (const [name, field] of fieldsOf(action)) {
    if (name === 'pattern' || name === 'path') continue;
    const long = name.replaceAll('_', '-');
    const help = `${field.help}${field.values ? `: ${field.values.join(', ')}` : ''}${field.default ? ` (default: ${field.default})` : ''}`;
    const set = (value: string): void => {
      request[name] =
        field.kind === 'list'
          ? [...((request[name] as string[]) ?? []), ...(field.values ? value.split(',') : [value])]
          : (value ?? true);
    };
    add(`${SHORT[name] ? `-${SHORT[name]}, ` : ''}--${long}${placeholder(field)}`, help, set);
    if (SYNONYMS[name]) add(`--${SYNONYMS[name]} <n>`, undefined, set);
    if (field.kind === 'boolean' && field.default !== false) {
      add(
        `${name === 'line_number' ? '-N, ' : ''}--no-${long}`,
        field.default ? `The opposite of --${long}` : undefined,
        () => {
          request[name] = false;
        },
      );
    }
    for (const [flags, target, value, about] of SETTERS) {
      if (target !== name) continue;
      add(flags, about, () => {
        request[name] = value;
      });
    }
  }
  return request;
}

/** A hint's `retry` as the flags to add or drop. */
export function retryAsFlags(retry: Request): string {
  const flag = (name: string): string => name.replaceAll('_', '-');
  return Object.entries(retry)
    .map(([name, value]) => {
      if (value === null) return `without --${flag(name)}`;
      if (name === 'pattern') return `with the pattern ${JSON.stringify(value)}`;
      if (value === false && name === 'literal') return 'without -F';
      return typeof value === 'boolean' ? `with --${value ? '' : 'no-'}${flag(name)}` : `with --${flag(name)} ${value}`;
    })
    .join(', ');
}
