// Runs the command line of this process: handles signals, hands over to the command, and sets the exit code.
import { errorInfo } from '@grepkit/core';
import { causeAndRemedy, visible } from '@grepkit/format';
import manifest from '../package.json' with { type: 'json' };
import type { Invocation, Screen } from './arguments/invocation.js';
import { parseArguments } from './arguments/parse-arguments.js';
import { searchCommand } from './commands/search-command.js';
import { inFlags } from './io/flag-wording.js';
import { SIGNAL_NUMBERS, STOP_SIGNALS } from './io/signals.js';
import { openStdout } from './io/stdout.js';

const stop = new AbortController();

/** The first failure decides the exit code. */
function finish(code: number): void {
  process.exitCode ||= code;
}

function thisScreen(): Screen {
  const { isTTY = false } = process.stdout;
  const wantsColor = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return { isTerminal: isTTY, wantsColor };
}

async function print(text: string): Promise<number> {
  const stdout = openStdout();
  stdout.write(text);
  await stdout.flush();
  return 0;
}

/** Resolves to the exit code. Apart from a search, a command's code is loaded only when it runs. */
async function execute(invocation: Invocation): Promise<number> {
  switch (invocation.command) {
    case 'search':
      return searchCommand(invocation, stop.signal);
    case 'run':
      return (await import('./commands/run.js')).runCommand(invocation.host, stop.signal);
    case 'serve':
      return (await import('./commands/serve.js')).serveCommand(invocation.choices, stop.signal);
    case 'install':
      return (await import('./commands/install.js')).installCommand(invocation.languages);
    case 'doctor':
      return (await import('./commands/doctor.js')).doctorCommand(invocation.host);
    case 'clear-cache':
      return (await import('./commands/cache.js')).clearCacheCommand();
    case 'type-list':
      return print((await import('./commands/type-list.js')).typeList(invocation.changes));
    case 'completions':
      return print((await import('./help/completions.js')).completionScript(invocation.shell));
    case 'version':
      return print(`${manifest.version}\n`);
    case 'help':
      return print((await import('./help/help-text.js')).helpText(invocation.topic, process.stdout.columns));
    case 'none':
      process.stderr.write((await import('./help/help-text.js')).helpText(undefined, process.stderr.columns));
      return 2;
  }
}

// The first signal cancels the work, so that no child process outlives this one. A second ends it at once.
for (const name of STOP_SIGNALS) {
  process.once(name, () => {
    finish(128 + SIGNAL_NUMBERS[name]);
    stop.abort();
    setTimeout(() => process.exit(), 300).unref();
  });
}

async function main(): Promise<void> {
  try {
    finish(await execute(parseArguments(process.argv.slice(2), thisScreen())));
  } catch (error) {
    const { message, hint } = errorInfo(error);
    if (!stop.signal.aborted)
      console.error(visible(`grepkit: ${causeAndRemedy({ message, hint: hint && inFlags(hint) })}`));
    finish(2);
  }
  // A backend that hangs may hold the event loop for ever. Output that is still on its way goes first.
  setTimeout(() => process.stdout.write('', () => process.exit()), 200).unref();
}

// With a top-level await, the bundler could not merge this module with what the lazy ones share, and starting is slower.
void main();
