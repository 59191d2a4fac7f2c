// Keeps one root warm until it is told to stop.
import { existsSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { BUILT_IN_BACKENDS, WARM_BACKENDS } from '@grepkit/built-ins';
import { SearchError } from '@grepkit/core';
import { createDispatcher, loadBackends } from '@grepkit/dispatcher';
import type { Address } from './address.js';
import { answer, type Served } from './answer.js';
import { claim } from './claim.js';
import { setupOfThisProcess } from './setup.js';
import { type Status, VERSION } from './wire.js';

export interface ServerOptions {
  idleMs: number;
  stop: AbortSignal;
  onStatus(status: Status): void;
}

const TICK_MS = 250;

/** Resolves to true when the server has stopped, or at once to false if another has the root. */
export async function runServer(address: Address, { idleMs, stop, onStatus }: ServerOptions): Promise<boolean> {
  const { root } = address;
  // A process whose working folder is deleted can start no thread or parser, so the server runs in none of the user's.
  process.chdir('/');
  const setup = setupOfThisProcess();
  const backends = await loadBackends(WARM_BACKENDS.join(), BUILT_IN_BACKENDS, root);
  const dispatcher = createDispatcher({ root, backends, warm_up: false });
  const sockets = new Set<Socket>();
  let ready = false;
  let lastUse = performance.now();
  let finish = (): void => {};
  let fail = (_: unknown): void => {};
  const finished = new Promise<void>((resolve, reject) => {
    finish = resolve;
    fail = reject;
  });

  const served: Served = {
    backends,
    setup,
    isReady: () => ready,
    stop: finish,
    status: async () => ({
      root,
      pid: process.pid,
      version: VERSION,
      ready,
      detail: (await backends[0]?.status?.())?.detail ?? '',
    }),
  };
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on('close', () => {
      sockets.delete(socket);
      lastUse = performance.now();
    });
    void answer(socket, served);
  });
  let ticker: NodeJS.Timeout | undefined;
  const held = await claim(server, address).catch((error) => {
    server.close();
    throw error;
  });
  try {
    if (!held) return false;
    // A connection that can't be accepted is its client's cue to search by itself.
    server.on('error', () => {});
    if (stop.aborted) finish();
    stop.addEventListener('abort', finish);
    ticker = setInterval(async () => {
      const isIdle = ready && sockets.size === 0 && performance.now() - lastUse > idleMs;
      if (isIdle || !held.holds() || !existsSync(root)) finish();
      else if (!ready) onStatus(await served.status());
    }, TICK_MS);
    void dispatcher.ready().then(async () => {
      const index = await backends[0]?.status?.();
      if (!index?.ok)
        return fail(new SearchError('UNSUPPORTED', `${root} can't be kept warm: ${index?.detail}.`, index?.remedy));
      ready = true;
      lastUse = performance.now();
      onStatus(await served.status());
      await dispatcher.rehearse();
    });
    await finished;
    return true;
  } finally {
    clearInterval(ticker);
    held?.release();
    server.close();
    for (const socket of sockets) socket.destroy();
    await dispatcher.close();
  }
}
