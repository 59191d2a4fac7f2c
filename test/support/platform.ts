// What this machine can do. A test that needs more uses `skipIf` or `runIf`, so that the report shows it as skipped.
import { spawnSync } from 'node:child_process';

export const IS_LINUX = process.platform === 'linux';
export const IS_WINDOWS = process.platform === 'win32';

/** Whether a Linux tool works here. Containers often forbid new namespaces. */
export const canRun = (command: string, ...args: string[]) => IS_LINUX && spawnSync(command, args).status === 0;
