// Turns a command line into an invocation. It is a pure function: it prints nothing, and reads nothing but its arguments.
import { ACTION_NAMES, type Action, specOf } from '@grepkit/core';
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type Draft, type FlagGroup, flagsOf, HOST_FLAGS } from './flag-table.js';
import type { Invocation, Screen, ServeChoices } from './invocation.js';
import { resolveSearch } from './resolve-search.js';

/** A command calls this once its arguments are parsed. */
type Choose = (invocation: Invocation) => void;

const EXIT_CODES = 'Exits 0 on a match, 1 on none, and 2 on an error or an incomplete search.';

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  grepkit ${line}`).join('\n')}`;
}

/** Declares the flags, and returns the draft that they fill in as they are parsed. */
function addFlags(command: Command, groups: FlagGroup[]): Draft {
  const draft: Draft = { fields: {}, operands: [], host: {}, printing: {} };
  for (const { title, flags } of groups) {
    command.optionsGroup(title);
    for (const { usage, help, choices, apply } of flags) {
      const option = new Option(usage, help).hideHelp(help === undefined);
      if (choices) option.choices(choices);
      command.addOption(option).on(`option:${option.name()}`, (value?: string) => apply(draft, value ?? ''));
    }
  }
  return draft;
}

function addSearchCommand(
  program: Command,
  action: Action,
  args: readonly string[],
  screen: Screen,
  choose: Choose,
): void {
  const spec = specOf(action);
  const command = program.command(action).description(spec.summary);
  if (spec.operand) command.argument('[args...]').usage(`[options] ${spec.operand.toUpperCase()} [PATH...]`);
  else command.argument(`[${spec.argumentsFill ?? 'path'}...]`);
  // Declaring every command's flags would take longer than a warm search.
  const draft = addFlags(command, args.includes(action) ? flagsOf(action) : []);
  command
    .addHelpText('after', `${examples(spec.examples)}\n\n${EXIT_CODES}`)
    .action(() => choose(resolveSearch(action, draft, command.args, screen)));
}

function addHostCommand(program: Command, name: 'run' | 'doctor', summary: string, choose: Choose): Command {
  const command = program.command(name).description(summary);
  const { host } = addFlags(command, [HOST_FLAGS]);
  return command.action(() => choose({ command: name, host }));
}

function addOtherCommands(program: Command, choose: Choose): void {
  addHostCommand(program, 'run', 'Answer JSON requests from stdin, one a line', choose).addHelpText(
    'after',
    '\nExample:\n  echo \'{"pattern": "TODO"}\' | grepkit run',
  );

  program
    .command('serve')
    .description('Keep a folder warm, so that commands run in or under it use the index')
    .option('--root <dir>', 'The folder (default: the working folder)')
    .addOption(
      new Option('--detach', 'Run in the background, and return once it is warm').conflicts(['status', 'stop']),
    )
    .addOption(
      new Option('--status', 'Say whether a server covers this folder; exits 1 if none does').conflicts('stop'),
    )
    .option('--stop', 'Stop the server that covers this folder')
    .option('--idle-minutes <n>', 'Exit after this long with no command (default: 60 if detached, else never)')
    .addHelpText('after', examples(['serve --detach', 'serve --stop']))
    .action((choices: ServeChoices) => choose({ command: 'serve', choices }));

  program
    .command('install')
    .description('Install grammars now, not on their first use')
    .argument('<lang...>')
    .addHelpText('after', examples(['install kotlin ruby']))
    .action((languages: string[]) => choose({ command: 'install', languages }));

  addHostCommand(program, 'doctor', 'Say which backends work here, and how large the cache is', choose);

  program
    .command('clear-cache')
    .description('Remove the cache of parsed files; installed grammars stay')
    .action(() => choose({ command: 'clear-cache' }));
}

/** `args` are those after the program's name. It throws a `SearchError` for flags that can't go together. */
export function parseArguments(args: readonly string[], screen: Screen): Invocation {
  const printed = { command: 'print' as const, stdout: '', stderr: '', exitCode: 0 };
  let invocation: Invocation = printed;
  const choose: Choose = (chosen) => {
    invocation = chosen;
  };
  const program = new Command('grepkit')
    .description('Code search for AI coding agents and the people who build them.')
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', examples(['grep TODO src', "list -g '*.test.ts'", 'grep --help']))
    // Left to itself, commander would look at the process's streams, write to them and exit.
    .exitOverride()
    .configureOutput({
      writeOut: (text) => (printed.stdout += text),
      writeErr: (text) => (printed.stderr += text),
      getOutHelpWidth: () => screen.columns ?? 80,
      getErrHelpWidth: () => screen.columns ?? 80,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    });
  for (const action of ACTION_NAMES) addSearchCommand(program, action, args, screen, choose);
  addOtherCommands(program, choose);

  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    printed.exitCode = error.exitCode === 0 ? 0 : 2;
  }
  return invocation;
}
