// The flags of the search commands. A flag is a row that says how it is spelled and what it does to a draft.
// Flags are applied in the order typed, so of two that clash, the last wins.
import { COLD_BACKENDS } from '@grepkit/built-ins';
import { type Action, type Field, type FieldName, fieldsOf, specOf } from '@grepkit/core';
import type { HostChoices } from './invocation.js';

/** What the flags have said so far. */
export interface Draft {
  fields: Record<string, unknown>;
  /** Values for the action's operand that came by its flag, and not as the first argument. */
  operands: string[];
  host: HostChoices;
  printing: { concise?: boolean; json?: boolean; diff?: boolean; null?: boolean; quiet?: boolean; color?: string };
}

export interface Flag {
  /** Such as `-g, --glob <text>`. */
  usage: string;
  /** A flag with none is left out of `--help`. */
  help?: string;
  choices?: string[];
  /** `value` is empty for a flag that takes none. */
  apply(draft: Draft, value: string): void;
}

export interface FlagGroup {
  title: string;
  flags: Flag[];
}

/** ripgrep's letters for fields. */
const SHORT_NAMES: Partial<Record<FieldName, string>> = {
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

/** ripgrep's letters for turning a field off. */
const SHORT_OPPOSITES: Partial<Record<FieldName, string>> = { line_number: 'N' };

/** ripgrep's long names for fields. */
const SYNONYMS: Partial<Record<FieldName, string>> = {
  literal: 'fixed-strings',
  word_boundaries: 'word-regexp',
  search_binary: 'text',
  context_lines: 'context',
  before_lines: 'before-context',
  after_lines: 'after-context',
  max_file_size: 'max-filesize',
};

/** ripgrep's flags that set a field to one value. A command has those whose field it has. */
const PRESETS: [usage: string, field: FieldName, value: unknown, help: string][] = [
  ['-i, --ignore-case', 'case_sensitive', false, 'Match any case'],
  ['-S, --smart-case', 'case_sensitive', undefined, 'Match any case unless the pattern has a capital (default)'],
  ['-l, --files-with-matches', 'output_mode', 'files_with_matches', 'Print only the files that match'],
  ['--files-without-match', 'output_mode', 'files_without_match', 'Print only the files that do not'],
  ['-c, --count', 'output_mode', 'count', 'Print how many matches each file has'],
  ['--hidden', 'include_hidden', true, 'Same as --include-hidden'],
  ['--no-ignore', 'respect_ignore_files', false, 'Same as --no-respect-ignore-files'],
];

export const HOST_FLAGS: FlagGroup = {
  title: 'Where to search:',
  flags: [
    {
      usage: '--root <dir>',
      help: 'Search only under this folder (default: the working folder, and any path outside it)',
      apply: ({ host }, root) => Object.assign(host, { root }),
    },
    {
      usage: '--backend <a,b>',
      help: `Backends to try in order: names, modules or packages (default: ${COLD_BACKENDS.join()})`,
      apply: ({ host }, backend) => Object.assign(host, { backend }),
    },
    {
      usage: '--deny <glob>',
      help: 'Never search or show these files',
      apply: ({ host }, glob) => Object.assign(host, { deny: [...(host.deny ?? []), glob] }),
    },
  ],
};

const OUTPUT_FLAGS: FlagGroup = {
  title: 'Output:',
  flags: [
    printingFlag('--concise', 'concise', 'Print the page that an agent gets'),
    printingFlag('--json', 'json', "Print a page's result object"),
    printingFlag('-0, --null', 'null', 'End each path with a NUL'),
    printingFlag('-q, --quiet', 'quiet', 'Print nothing, and stop at the first match'),
    {
      ...printingFlag('--color <when>', 'color', 'Colour the output (default: auto)'),
      choices: ['auto', 'always', 'never'],
    },
  ],
};

function printingFlag(usage: string, name: keyof Draft['printing'], help: string): Flag {
  return { usage, help, apply: ({ printing }, value) => Object.assign(printing, { [name]: value || true }) };
}

function presetFlag(usage: string, name: FieldName, value: unknown, help: string | undefined): Flag {
  return { usage, help, apply: ({ fields }) => Object.assign(fields, { [name]: value }) };
}

/** A field's name as a flag, without the dashes in front. */
export function kebabCase(name: string): string {
  return name.replaceAll('_', '-');
}

function spelled(short: string | undefined, long: string, { kind, values }: Field): string {
  const placeholder = kind === 'boolean' ? '' : kind === 'integer' ? ' <n>' : values ? ' <name>' : ' <text>';
  return `${short ? `-${short}, ` : ''}--${long}${placeholder}`;
}

/** The field's own flag, and the other flags that stand for it. */
function flagsOfField(name: FieldName, field: Field): Flag[] {
  const long = kebabCase(name);
  const apply: Flag['apply'] = ({ fields }, value) => {
    // A glob or a path may hold a comma, so only a list of known names is split at them.
    const items = field.values ? value.split(',') : [value];
    if (field.kind === 'list') fields[name] = [...((fields[name] as string[] | undefined) ?? []), ...items];
    else fields[name] = field.kind === 'boolean' ? true : value;
  };
  const values = field.values ? `: ${field.values.join(', ')}` : '';
  const help = `${field.help}${values}${field.default ? ` (default: ${field.default})` : ''}`;
  const flags: Flag[] = [{ usage: spelled(SHORT_NAMES[name], long, field), help, apply }];

  const synonym = SYNONYMS[name];
  if (synonym) flags.push({ usage: spelled(undefined, synonym, field), apply });
  if (field.kind === 'boolean' && field.default !== false) {
    const usage = spelled(SHORT_OPPOSITES[name], `no-${long}`, field);
    flags.push(presetFlag(usage, name, false, field.default ? `The opposite of --${long}` : undefined));
  }
  return [...flags, ...PRESETS.filter(([, target]) => target === name).map((preset) => presetFlag(...preset))];
}

/** Every flag of an action's command. The operand and the paths are arguments, so their fields have no flag of that kind. */
export function flagsOf(action: Action): FlagGroup[] {
  const { operand, operandFlag, argumentsFill = 'path' } = specOf(action);
  const flags = fieldsOf(action)
    .filter(([name]) => name !== operand && name !== argumentsFill)
    .flatMap(([name, field]) => flagsOfField(name, field));
  if (operandFlag) flags.push({ ...operandFlag, apply: ({ operands }, value) => operands.push(value) });
  if (specOf(action).fields.includes('rewrite'))
    flags.push(printingFlag('--diff', 'diff', 'Print every replacement as one patch for git apply'));
  return [{ title: 'What to search:', flags }, HOST_FLAGS, OUTPUT_FLAGS];
}
