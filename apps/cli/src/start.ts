// Runs the command line of this process: handles signals, hands over to the command, and sets the exit code.
import { constants } from 'node:os';
import { errorInfo } from '@grepkit/core';
import { visible } from '@grepkit/format';
import type { Invocation, Screen } from './arguments/invocation.js';
import { parseArguments } from './arguments/parse-arguments.js';
import { searchCommand } from './commands/search-command.js';

const stop = new AbortController();

/** The first failure decides the exit code. */
function finish(code: number): void {
  process.exitCode ||= code;
}

function thisScreen(): Screen {
  const { isTTY = false, columns } = process.stdout;
  const wantsColor = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return { isTerminal: isTTY, wantsColor, columns };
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
    case 'print':
      process.stdout.write(invocation.stdout);
      process.stderr.write(invocation.stderr);
      return invocation.exitCode;
  }
}

// The first signal cancels the work, so that no child process outlives this one. A second ends it at once.
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(name, () => {
    finish(128 + constants.signals[name]);
    stop.abort();
    setTimeout(() => process.exit(), 300).unref();
  });
}

try {
  finish(await execute(parseArguments(process.argv.slice(2), thisScreen())));
} catch (error) {
  const { message, hint } = errorInfo(error);
  if (!stop.signal.aborted) console.error(visible(`grepkit: ${message}${hint ? ` ${hint}` : ''}`));
  finish(2);
}
// A backend that hangs may hold the event loop for ever. Output that is still on its way goes first.
setTimeout(() => process.stdout.write('', () => process.exit()), 200).unref();
