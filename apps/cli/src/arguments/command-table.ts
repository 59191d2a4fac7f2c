// The commands: one for each action, and those that look after grepkit itself.
import { ACTION_NAMES, type Action, specOf } from '@grepkit/core';
import { type Draft, type Flag, type FlagGroup, storing, usageError } from './flag.js';
import { flagsOf, hostFlags } from './flag-table.js';
import { type Invocation, type Screen, SHELLS } from './invocation.js';
import { resolveSearch } from './resolve-search.js';

export interface Command {
  name: string;
  summary: string;
  /** Its arguments, as `--help` shows them. A command with none takes none. */
  args?: string;
  /** The words that a shell should offer as arguments, in place of paths. */
  words?: readonly string[];
  /** Each follows the program's name. */
  examples: readonly string[];
  note?: string;
  flags(): FlagGroup[];
  resolve(draft: Draft, args: string[], screen: Screen): Invocation;
}

const EXIT_CODES = 'Exits 0 on a match, 1 on none, and 2 on an error or an incomplete search.';
const FILTERS =
  "With no PATH it searches piped input, or else the working folder. grep's -r, -R, -E and -I change nothing.";

function searchCommand(action: Action): Command {
  const { summary, examples, operand, argumentsFill = 'path', standsInForGrep } = specOf(action);
  return {
    name: action,
    summary,
    args: `${operand ? `${operand} ` : ''}[${argumentsFill}...]`.toUpperCase(),
    examples,
    note: standsInForGrep ? `${FILTERS}\n${EXIT_CODES}` : EXIT_CODES,
    flags: () => flagsOf(action),
    resolve: (draft, args, screen) => resolveSearch(action, draft, args, screen),
  };
}

function serveFlags(): FlagGroup[] {
  const flags = [
    storing('serve', 'root', '--root <dir>', 'The folder (default: the working folder)'),
    storing('serve', 'detach', '--detach', 'Run in the background, and return once it is warm'),
    storing('serve', 'status', '--status', 'Say whether a server covers this folder; exits 1 if none does'),
    storing('serve', 'stop', '--stop', 'Stop the server that covers this folder'),
    storing(
      'serve',
      'idleMinutes',
      '--idle-minutes <n>',
      'Exit after this long with no command (default: 60 if detached, else never)',
    ),
  ];
  return [{ title: 'The server', flags }];
}

export const COMMANDS: readonly Command[] = [
  ...ACTION_NAMES.map(searchCommand),
  {
    name: 'run',
    summary: 'Answer JSON requests from stdin, one a line',
    examples: [`run <<< '{"pattern": "TODO"}'`],
    flags: () => [hostFlags()],
    resolve: ({ host }) => ({ command: 'run', host }),
  },
  {
    name: 'serve',
    summary: 'Keep a folder warm, so that commands run in or under it use the index',
    examples: ['serve --detach', 'serve --stop'],
    flags: serveFlags,
    resolve({ serve }) {
      const [first, second] = (['detach', 'status', 'stop'] as const).filter((name) => serve[name]);
      if (second) throw usageError(`--${first} cannot be used with --${second}.`);
      if (serve.idleMinutes !== undefined && (serve.status || serve.stop))
        throw usageError(`--idle-minutes cannot be used with --${first}.`);
      return { command: 'serve', choices: serve };
    },
  },
  {
    name: 'install',
    summary: 'Install grammars now, not on their first use',
    args: 'LANG...',
    words: [],
    examples: ['install kotlin ruby'],
    flags: () => [],
    resolve(_, languages) {
      if (languages.length === 0) throw usageError('install needs a language.', 'Try: grepkit install kotlin');
      return { command: 'install', languages };
    },
  },
  {
    name: 'doctor',
    summary: 'Say which backends work here, and how large the cache is',
    examples: ['doctor'],
    flags: () => [hostFlags()],
    resolve: ({ host }) => ({ command: 'doctor', host }),
  },
  {
    name: 'clear-cache',
    summary: 'Remove the cache of parsed files; installed grammars stay',
    examples: ['clear-cache'],
    flags: () => [],
    resolve: () => ({ command: 'clear-cache' }),
  },
  {
    name: 'completions',
    summary: 'Print the script that completes commands and flags in bash, zsh or fish',
    args: 'SHELL',
    words: SHELLS,
    examples: ['completions fish > ~/.config/fish/completions/grepkit.fish'],
    flags: () => [],
    resolve(_, args) {
      const shell = SHELLS.find((one) => one === args.join(' '));
      if (!shell) throw usageError('completions needs one shell.', `Name one of ${SHELLS.join(', ')}.`);
      return { command: 'completions', shell };
    },
  },
];

/** A command's own flags, and then those that every command has. */
export function allFlagsOf({ name, flags }: Command): FlagGroup[] {
  const instead = (usage: string, help: string, invocation: Invocation): Flag => ({
    usage,
    help,
    apply: (draft) => Object.assign(draft, { instead: () => invocation }),
  });
  const own = flags();
  const hasOwnLetter = own.some((group) => group.flags.some(({ usage }) => usage === '-h'));
  const common = [
    instead(hasOwnLetter ? '--help' : '-h, --help', 'Print this text', { command: 'help', topic: name }),
    instead('-V, --version', 'Print the version', { command: 'version' }),
  ];
  return [...own, { title: 'Help', flags: common }];
}
