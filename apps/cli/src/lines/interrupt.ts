// Look-around and back-references can run for ever. Where they run on the command's own thread, no handler of a signal
// or timer would get its turn, so both have to work without one.
import { createContext, Script } from 'node:vm';
import type { Pattern } from '@grepkit/core';
import { STOP_SIGNALS } from '../io/signals.js';

/** Runs some matching, and gives nothing if the deadline passes first. */
export type Guard = (work: () => string) => string | undefined;

export function guardFor({ dialect }: Pattern, timeoutMs: number | undefined): Guard {
  if (dialect === 'rust') return (work) => work();
  for (const name of STOP_SIGNALS) process.removeAllListeners(name);
  if (timeoutMs === undefined) return (work) => work();

  const deadline = performance.now() + timeoutMs;
  const script = new Script('work()');
  const context = createContext({});
  return (work) => {
    const timeout = Math.max(1, Math.ceil(deadline - performance.now()));
    try {
      return script.runInContext(Object.assign(context, { work }), { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
      throw error;
    }
  };
}
