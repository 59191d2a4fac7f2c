// Which flags each search command has, in the groups that `--help` shows.
import { COLD_BACKENDS } from '@grepkit/built-ins';
import { type Action, type FieldName, fieldsOf, type Settings, specOf } from '@grepkit/core';
import type { UnixStyle } from '@grepkit/format';
import { flagsOfField } from './field-flags.js';
import { CONTEXT_FIELDS, type Draft, type Flag, type FlagGroup, setField, storing, switching } from './flag.js';
import { countFrom, unescaped } from './flag-values.js';
import { ACCEPTED_FLAGS, PATTERN_FLAGS, REPORT_FLAGS } from './grep-flags.js';
import { refusedFlags } from './refused-flags.js';

/** These four sort the fields into the groups of `--help`. A field in none of them says what to search for. */
const FILE_FIELD =
  /^(?:path|i?glob|type.*|max_depth|max_file_size|follow_.*|respect_.*|include_.*|changed_since|encoding)$/;
const REPORT_FIELDS: FieldName[] = [
  'output_mode',
  'only_matching',
  'explain',
  'symbols',
  'definitions',
  ...CONTEXT_FIELDS,
];
const LAYOUT_FIELDS: FieldName[] = ['line_number', 'column', 'trim'];
const PAGE_FIELDS: FieldName[] = ['max_results', 'offset', 'max_bytes', 'exact_total', 'timeout_ms', 'response_format'];

export function hostFlags(): FlagGroup {
  return {
    title: 'Where to search',
    flags: [
      storing(
        'host',
        'root',
        '--root <dir>',
        'Search only under this folder (default: the working folder, and any path outside it)',
      ),
      storing(
        'host',
        'backend',
        '--backend <a,b>',
        `Backends to try in order: names, modules or packages (default: ${COLD_BACKENDS.join()})`,
      ),
      {
        usage: '--deny <glob>',
        help: 'Never search or show these files',
        apply: ({ host }, glob) => Object.assign(host, { deny: [...(host.deny ?? []), glob] }),
      },
    ],
  };
}

function outputFlags(): Flag[] {
  return [
    storing('printing', 'concise', '--concise', 'Print the page that an agent gets'),
    ...switching('printing', 'json', '--json', "Print a page's result object"),
    storing('printing', 'quiet', '-q, --quiet, --silent', 'Print nothing, and stop at the first match'),
    storing('printing', 'no_messages', '--no-messages', 'Say nothing of files that are missing or unreadable'),
    { usage: '--messages', apply: ({ printing }) => Object.assign(printing, { no_messages: false }) },
    {
      ...storing(
        'printing',
        'color',
        '--color, --colour <when>',
        'Colour the output: auto (the default), always, ansi or never',
      ),
      choices: ['auto', 'always', 'ansi', 'never'],
      implied: 'auto',
    },
  ];
}

function separatorFlag(usage: string, key: keyof UnixStyle, help: string): Flag {
  return { usage, help, apply: ({ style }, text) => Object.assign(style, { [key]: unescaped(text) }) };
}

function styleFlag(usage: string, style: UnixStyle, help?: string): Flag {
  return { usage, help, apply: (draft) => Object.assign(draft.style, style) };
}

function prettify(draft: Draft): void {
  draft.printing.color = 'always';
  draft.style.heading = true;
  setField(draft, 'line_number', true);
}

/** For a command that prints lines as grep does. */
function layoutFlags(): Flag[] {
  return [
    styleFlag('-H, --with-filename', { with_filename: true }, 'Print paths (default, except for standard input alone)'),
    styleFlag('--no-filename', { with_filename: false }, 'Print no paths'),
    ...switching('style', 'heading', '--heading', 'Group lines under their path (default on a terminal)'),
    styleFlag('--vimgrep', { vimgrep: true }, 'Print path:line:column:text for every match'),
    {
      usage: '-M, --max-columns <n>',
      help: 'Leave out lines of more bytes than this',
      apply: ({ style }, bytes, name) => Object.assign(style, { max_columns: countFrom(bytes, name) }),
    },
    ...switching('style', 'max_columns_preview', '--max-columns-preview', 'Print the start of such a line'),
    separatorFlag(
      '--context-separator, --group-separator <text>',
      'context_separator',
      'Between runs of lines (default: --)',
    ),
    styleFlag('--no-context-separator, --no-group-separator', { context_separator: false }),
    separatorFlag('--field-match-separator <text>', 'field_match_separator', 'In a matching line (default: a colon)'),
    separatorFlag('--field-context-separator <text>', 'field_context_separator', 'In a line of context (default: -)'),
    separatorFlag('--path-separator <text>', 'path_separator', 'Between the folders of a path (default: /)'),
  ];
}

const TYPE_LIST: Flag = {
  usage: '--type-list',
  help: 'Print the file types and their globs',
  apply(draft) {
    draft.instead = ({ fields }) => ({
      command: 'type-list',
      changes: fields as Pick<Settings, 'type_add' | 'type_clear'>,
    });
  },
};

/** Every flag of an action's command. The paths are arguments, so their field has no flag. */
export function flagsOf(action: Action): FlagGroup[] {
  const { fields, operand, operandFlag, argumentsFill, streams, layout, standsInForGrep } = specOf(action);
  const [what, files, report, lines, page]: [Flag[], Flag[], Flag[], Flag[], Flag[]] = [[], [], [], [], []];
  const groupOf = (name: FieldName): Flag[] => {
    if (REPORT_FIELDS.includes(name)) return report;
    if (LAYOUT_FIELDS.includes(name)) return lines;
    if (PAGE_FIELDS.includes(name)) return page;
    return FILE_FIELD.test(name) ? files : what;
  };
  if (operandFlag) what.push({ ...operandFlag, apply: ({ operands }, value) => operands.push(value) });
  for (const [name, field] of fieldsOf(action)) {
    if ((name === operand && operandFlag) || (name === 'path' && !argumentsFill)) continue;
    groupOf(name).push(...flagsOfField(name, field));
  }
  if (fields.includes('type')) files.push(TYPE_LIST);
  if (fields.includes('rewrite'))
    report.push(storing('printing', 'diff', '--diff', 'Print every replacement as one patch for git apply'));
  if (streams) report.push(storing('style', 'null', '-0, -Z, --null', 'End each path with a NUL'));
  if (streams && layout === 'matches') lines.push(...layoutFlags());
  if (standsInForGrep) {
    what.push(...PATTERN_FLAGS, ...ACCEPTED_FLAGS);
    report.push(...REPORT_FLAGS);
    lines.push({ usage: '-p, --pretty', help: 'Colour, groups and line numbers, even in a pipe', apply: prettify });
  }
  return [
    { title: 'What to search for', flags: what },
    { title: 'Which files', flags: files },
    { title: 'What to print', flags: [...report, ...outputFlags()] },
    { title: 'Layout of lines', flags: lines },
    { title: 'One page', flags: page },
    hostFlags(),
    { title: 'Refused', flags: refusedFlags() },
  ];
}
