// The flags of ripgrep and grep that are no request fields, for the command that stands in for those two.
import { CONTEXT_FIELDS, type Draft, type Flag, setField, storing, switching, usageError } from './flag.js';
import { SHELLS } from './invocation.js';

function passThrough({ fields, printing }: Draft): void {
  for (const name of CONTEXT_FIELDS) delete fields[name];
  printing.passthru = true;
}

function countMatches(draft: Draft): void {
  setField(draft, 'output_mode', 'count');
  draft.printing.count_matches = true;
}

function checkSort(_: Draft, order: string, name: string): void {
  if (order === 'path' || order === 'none') return;
  const remedy = 'Results are always in path order. Pipe -l -0 into xargs -0 ls -t to sort files by time.';
  throw usageError(`${name} ${order} is not supported.`, remedy);
}

export const PATTERN_FLAGS: Flag[] = [
  {
    usage: '-f, --file <file>',
    help: 'Read patterns from this file, one a line; - is standard input',
    apply: ({ patternFiles }, path) => patternFiles.push(path),
  },
  {
    usage: '-P, --pcre2, --perl-regexp',
    help: 'Allow look-around and back-references, as any pattern may',
    apply() {},
  },
  {
    usage: '--binary-files <name>',
    choices: ['text', 'without-match'],
    apply: (draft, how) => setField(draft, 'search_binary', how === 'text'),
  },
];

export const REPORT_FLAGS: Flag[] = [
  { usage: '--count-matches', help: 'Print how many matches each file has, not how many lines', apply: countMatches },
  ...switching('printing', 'include_zero', '--include-zero', 'With a count, print the files that have no match too'),
  {
    usage: '--files',
    help: 'Print the files that would be searched; every argument is a path',
    apply: (draft) => Object.assign(draft, { listsFiles: true }),
  },
  { usage: '--passthru, --passthrough', help: 'Print the lines that do not match too', apply: passThrough },
  storing('printing', 'replace', '--replace <text>', 'Print this in place of each match; $1 and $name are its groups'),
  ...switching('style', 'byte_offset', '-b, --byte-offset', 'Print where each line, or with -o each match, starts'),
  ...switching('printing', 'stats', '--stats', 'End with the totals of the search'),
  storing('printing', 'label', '--label <text>', 'The name to print for standard input'),
  { usage: '--sort <order>', help: 'path, which is the only order', suggestions: ['path', 'none'], apply: checkSort },
  {
    usage: '--generate <kind>',
    choices: SHELLS.map((shell) => `complete-${shell}`),
    apply(draft, kind) {
      draft.instead = () => ({
        command: 'completions',
        shell: SHELLS.find((one) => kind.endsWith(`-${one}`)) ?? 'bash',
      });
    },
  },
  {
    usage: '-h',
    apply(draft) {
      draft.mayWantHelp = true;
      draft.style.with_filename = false;
    },
  },
];

const accepted = (usage: string, choices?: string[]): Flag => ({ usage, choices, apply() {} });

/** These change nothing here, and so give the answer that was asked for. */
export const ACCEPTED_FLAGS: Flag[] = [
  // grep needs these for what we always do. They win over ripgrep's meanings, which have long names.
  accepted('-r, --recursive, -R, -E, --extended-regexp, -I'),
  // These only tune ripgrep.
  accepted('-j, --threads <n>'),
  accepted('--dfa-size-limit, --regex-size-limit <size>'),
  accepted('--engine <name>', ['default', 'pcre2', 'auto']),
  accepted('--no-config, --mmap, --no-mmap, --no-pcre2, --auto-hybrid-regex, --no-auto-hybrid-regex'),
  accepted('--line-buffered, --no-line-buffered, --block-buffered, --no-block-buffered'),
  // These ask for what is so already.
  accepted('--crlf, --multiline-dotall, --unicode, --pcre2-unicode, --sort-files, --no-sort-files'),
  accepted('--no-ignore-messages, --no-ignore-files, --ignore-files, --no-ignore-file-case-insensitive'),
  accepted('--no-one-file-system, --no-pre, --no-search-zip'),
];
