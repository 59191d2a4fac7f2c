// Turns a command line into an invocation. It is a pure function: it prints nothing, and reads nothing but its arguments.
import { allFlagsOf, COMMANDS, type Command } from './command-table.js';
import { usageError } from './flag.js';
import type { Invocation, Screen } from './invocation.js';
import { readFlags } from './read-flags.js';

function commandNamed(name: string): Command {
  const command = COMMANDS.find((one) => one.name === name);
  if (command) return command;
  const remedy = `Start with one of ${COMMANDS.map((one) => one.name).join(', ')}.`;
  throw usageError(`unknown ${name.startsWith('-') ? 'option' : 'command'} '${name}'.`, remedy);
}

/** `args` are those after the program's name. It throws a `SearchError` for a line that can't be obeyed. */
export function parseArguments([first, ...args]: readonly string[], screen: Screen): Invocation {
  if (first === undefined) return { command: 'none' };
  if (first === '-V' || first === '--version') return { command: 'version' };
  if (first === '-h' || first === '--help') return { command: 'help' };
  if (first === 'help') return { command: 'help', topic: args[0] && commandNamed(args[0]).name };

  const command = commandNamed(first);
  const { draft, rest } = readFlags(args, () => allFlagsOf(command));
  if (draft.instead) return draft.instead(draft);
  if (!command.args && rest.length > 0) throw usageError(`${first} takes no arguments, and got '${rest[0]}'.`);
  return command.resolve(draft, rest, screen);
}
