// The flags of ripgrep and grep that grepkit lacks. Each is refused by name, with the nearest thing that it has.
import { type Flag, usageError } from './flag.js';

const ALL_IGNORES = 'Ignore files are obeyed all together, or with -u not at all. Add -g !NAME to leave more out.';

const REMEDIES: [names: string, remedy: string][] = [
  ['--pre, --pre-glob', 'A search runs no program. Pipe its output in: COMMAND FILE | grepkit grep PATTERN'],
  ['-z', 'For compressed files, use zcat FILE | grepkit grep PATTERN. To match across lines, use -U.'],
  ['--search-zip', 'Pipe the text in: zcat FILE | grepkit grep PATTERN'],
  ['--null-data', "Lines end at a newline. Pipe the text through tr '\\0' '\\n', or use -U to match across lines."],
  ['--no-crlf', 'The CR of a CRLF is no part of a line, unless the pattern names it, as \\r$ does.'],
  ['--no-multiline-dotall', 'Start the pattern with (?-s), or write \\n in it and leave out -U.'],
  ['--no-unicode, --no-pcre2-unicode', 'Write an ASCII class, such as [0-9A-Za-z_] or (?-u:\\w).'],
  ['--stop-on-nonmatch', 'To stop after some matches in each file, use -m.'],
  ['--ignore-file, --exclude-from', 'Put the rules in a .ignore file, or give each as -g !GLOB.'],
  ['--ignore-file-case-insensitive', 'To leave out a name in any case, use --iglob !GLOB.'],
  ['--no-ignore-dot, --no-ignore-exclude, --no-ignore-global, --no-ignore-parent, --no-ignore-vcs', ALL_IGNORES],
  ['--ignore-dot, --ignore-exclude, --ignore-global, --ignore-parent, --ignore-vcs', ALL_IGNORES],
  ['--require-git, --no-require-git', 'Outside a repository, .gitignore applies from the root down. -u turns it off.'],
  ['--ignore-messages', 'A rule that is not valid is passed over, as in git. --files shows what is left.'],
  ['--one-file-system', 'Leave out the mounted folder with --exclude-dir.'],
  ['--colors', 'The colours are fixed. --color turns them on or off.'],
  ['--hyperlink-format, --hostname-bin', 'Most terminals and editors make links of what --vimgrep prints.'],
  ['--sortr', 'Results are always in path order. Pipe -l into sort -r.'],
  ['--debug, --trace', '--explain says why nothing matched, and --files lists what is searched.'],
  ['--pcre2-version', "Look-around runs on JavaScript's engine. grepkit doctor gives the versions in use."],
  ['-G, --basic-regexp', 'Patterns are extended: write | ( ) + ? with no backslash. For plain text, use -F.'],
  ['-D, --devices', 'Only regular files are searched. Pipe the text in: cat DEVICE | grepkit grep PATTERN'],
  ['--directories', 'Folders are always searched. To skip them, use --max-depth 0.'],
  ['--dereference-recursive', 'To follow symlinks, use --follow.'],
  ['--initial-tab', "Use --field-match-separator '\\t'."],
  ['-y', 'Use -i.'],
];

function refused(usage: string, complaint: string, remedy: string): Flag {
  return {
    usage,
    isRefused: true,
    apply(_, __, name) {
      throw usageError(`${name} ${complaint}.`, remedy);
    },
  };
}

export function refusedFlags(): Flag[] {
  return [
    refused('-L', 'means one thing in ripgrep and another in grep', 'Write --follow or --files-without-match.'),
    ...REMEDIES.map(([names, remedy]) => refused(names, 'is not supported', remedy)),
  ];
}
