import { constants } from 'node:os';
import { errorInfo } from '@grepkit/core';
import { visible } from '@grepkit/format';
import { CommanderError } from 'commander';
import { createProgram } from './commands.js';

const stop = new AbortController();
const finish = (code: number): void => {
  process.exitCode ||= code;
};

// The first signal cancels the work, so that no child process outlives this one. A second ends it at once.
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(name, () => {
    finish(128 + constants.signals[name]);
    stop.abort();
    setTimeout(() => process.exit(), 300).unref();
  });
}

try {
  await createProgram(finish, stop.signal).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) finish(error.exitCode === 0 ? 0 : 2);
  else {
    const { message, hint } = errorInfo(error);
    if (!stop.signal.aborted) console.error(visible(`grepkit: ${message}${hint ? ` ${hint}` : ''}`));
    finish(2);
  }
}
// A backend that hangs may hold the event loop for ever. Output that is still on its way goes first.
setTimeout(() => process.stdout.write('', () => process.exit()), 200).unref();
