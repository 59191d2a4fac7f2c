// `grepkit serve`, and its --detach, --status and --stop.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SearchError } from '@grepkit/core';
import { realRoot } from '@grepkit/files';
import { visible } from '@grepkit/format';
import type { ServeChoices } from '../arguments/invocation.js';
import { progressLine } from '../io/progress-line.js';
import { type Address, addressesOver, addressOf } from '../serve/address.js';
import { askStatus } from '../serve/connection.js';
import { runServer } from '../serve/server.js';
import { type Status, VERSION } from '../serve/wire.js';

const DETACHED_IDLE_MINUTES = '60';
const POLL_MS = 50;
const STOP_MS = 3000;

function describe({ root }: Address, status: Status | 'hung'): string {
  if (status === 'hung') return visible(`The server for ${root} does not answer. End it with: grepkit serve --stop`);
  const difference = status.version === VERSION ? status.difference : `version (${status.version})`;
  const unused = difference
    ? ` It differs from this command in its ${difference}, so commands from here do not use it.`
    : '';
  return visible(`${status.ready ? 'Serving' : 'Warming up'} ${root} (pid ${status.pid}): ${status.detail}.${unused}`);
}

async function nearestServer(folder: string): Promise<[Address, Status | 'hung'] | undefined> {
  for (const address of addressesOver(folder)) {
    const status = await askStatus(address);
    if (status) return [address, status];
  }
  return undefined;
}

async function stopServer(address: Address): Promise<void> {
  await askStatus(address, 'stop');
  for (const deadline = AbortSignal.timeout(STOP_MS); !deadline.aborted; await setTimeout(POLL_MS)) {
    const status = await askStatus(address);
    if (!status) return;
    if (status === 'hung') process.kill(Number(readFileSync(address.pidFile, 'utf8')), 'SIGKILL');
  }
  throw new SearchError('BACKEND_FAILED', 'The server did not stop.', `End the process named in ${address.pidFile}.`);
}

/** Resolves once the new server is warm, so that the next command finds it so. */
async function detach(address: Address, idleMinutes: string, stop: AbortSignal): Promise<number> {
  // A needless second server would still be starting when this returns, and could take the root after a `--stop`.
  const running = await askStatus(address);
  if (typeof running === 'object' && running.ready) {
    console.log(describe(address, running));
    return 0;
  }
  const args = [resolve(process.argv[1] as string), 'serve', '--root', address.root, '--idle-minutes', idleMinutes];
  // It runs in no folder of the user's, which it would keep busy.
  const child = spawn(process.execPath, args, {
    cwd: resolve('/'),
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    windowsHide: true,
  });
  let said = '';
  let exitCode: number | null | undefined;
  child.stderr.on('data', (chunk) => (said += chunk));
  child.on('close', (code) => (exitCode = code)).unref();
  const progress = progressLine();
  try {
    for (; !stop.aborted; await setTimeout(POLL_MS)) {
      const hasExited = exitCode !== undefined;
      const status = await askStatus(address);
      if (!status && hasExited)
        throw new SearchError('BACKEND_FAILED', /^grepkit: (.*)/m.exec(said)?.[1] ?? 'The server ended at once.');
      if (status === 'hung' ? hasExited : status?.ready) {
        // Another server got there first.
        if (typeof status === 'object' && status.pid !== child.pid) child.kill();
        progress.clear();
        console.log(describe(address, status ?? 'hung'));
        return status === 'hung' ? 2 : 0;
      }
      if (typeof status === 'object') progress.show?.({ done: 0, message: status.detail });
    }
    return 2;
  } finally {
    progress.clear();
    child.stderr.destroy();
  }
}

export async function serveCommand(choices: ServeChoices, stop: AbortSignal): Promise<number> {
  const root = resolve(realRoot(resolve(choices.root ?? '.')));
  if (choices.status || choices.stop) {
    const [address, status] = (await nearestServer(root)) ?? [];
    if (address && choices.stop) await stopServer(address);
    if (!address || !status) console.log(visible(`No server is running for ${root}.`));
    else console.log(choices.stop ? visible(`Stopped the server for ${address.root}.`) : describe(address, status));
    return choices.stop || typeof status === 'object' ? 0 : 1;
  }

  const idleMs = Number(choices.idleMinutes ?? Infinity) * 60_000;
  if (!(idleMs > 0))
    throw new SearchError('INVALID_REQUEST', '--idle-minutes must be a number above 0.', 'Correct it or leave it out.');
  const address = addressOf(root);
  if (choices.detach) return detach(address, choices.idleMinutes ?? DETACHED_IDLE_MINUTES, stop);

  // A detached server outlives the reader of its messages.
  process.stderr.on('error', () => {});
  let shown = '';
  const onStatus = (status: Status): void => {
    const line = describe(address, status);
    if (line !== shown) console.error(line);
    shown = line;
  };
  if (await runServer(address, { idleMs, stop, onStatus })) return 0;
  console.error(`Another server has this root. ${describe(address, (await askStatus(address)) ?? 'hung')}`);
  return 0;
}
