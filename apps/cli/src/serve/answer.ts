// The server's side of one connection.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { type Backend, errorInfo, type Hint } from '@grepkit/core';
import { createDispatcher, type Dispatcher } from '@grepkit/dispatcher';
import { differenceFrom, readsProcessPath } from './same-answer.js';
import type { Setup } from './setup.js';
import { type Greeting, HEARTBEAT_MS, linesFrom, type Reply, type Status } from './wire.js';

export interface Served {
  backends: Backend[];
  setup: Setup;
  status(): Promise<Status>;
  isReady(): boolean;
  stop(): void;
}

/** Far more than a command line holds. */
const MAX_REQUEST_LENGTH = 8 * 2 ** 20;
const GREETING_MS = 10_000;

async function sendResults(socket: Socket, greeting: Greeting, request: unknown, { backends }: Served): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  socket.on('close', () => controller.abort()).resume();
  const send = (reply: Reply): boolean => {
    // Replies that are ready together go in one write.
    if (!socket.writableCorked) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    return socket.write(`${JSON.stringify(reply)}\n`);
  };
  const heartbeat = setInterval(() => socket.writableNeedDrain || socket.write('\n'), HEARTBEAT_MS);
  try {
    const { root, confined, deny, for_agent, whole_lines, texts } = greeting;
    const dispatcher = createDispatcher({ root, confined, deny, backends, warm_up: false });
    const onProgress = (progress: { done: number; message: string }): void => void send({ progress });
    if (greeting.call === 'run') return void send(await dispatcher.run(request, { signal, onProgress, for_agent }));
    const hints: Hint[] = [];
    for await (const file of dispatcher.stream(request as Parameters<Dispatcher['stream']>[0], {
      signal,
      onProgress,
      whole_lines,
      texts,
      onHint: (hint) => hints.push(hint),
    })) {
      if (!send(file)) await once(socket, 'drain', { signal });
    }
    send({ success: true, hints });
  } catch (error) {
    send({ success: false, error: errorInfo(error) });
  } finally {
    clearInterval(heartbeat);
  }
}

/** The greeting, and the request that follows it if the call is a search. */
async function readCall(socket: Socket): Promise<[Greeting, request?: unknown]> {
  const messages: unknown[] = [];
  for await (const lines of linesFrom(socket, MAX_REQUEST_LENGTH)) {
    messages.push(...lines.slice(0, 2).map((line) => JSON.parse(line)));
    const [greeting, request] = messages as [Greeting, unknown];
    if (messages.length > 1 || (messages.length === 1 && !isSearch(greeting))) return [greeting, request];
  }
  throw new Error('the call was cut short');
}

function isSearch({ call }: Greeting): boolean {
  return call === 'run' || call === 'stream';
}

/** Why the command must search by itself, if it must. */
function refusalOf(greeting: Greeting, request: unknown, served: Served): string | undefined {
  if (!isSearch(greeting) || !greeting.root) return 'it is not a search';
  if (!served.isReady()) return 'the index is still being built';
  const difference = differenceFrom(served.setup, greeting);
  if (difference) return `the command differs in its ${difference}`;
  return readsProcessPath(greeting.root, request) ? "a path depends on the command's process" : undefined;
}

export async function answer(socket: Socket, served: Served): Promise<void> {
  const finish = (reply?: Reply): void => void socket.end(reply ? `${JSON.stringify(reply)}\n` : '');
  socket.on('error', () => socket.destroy()).setTimeout(GREETING_MS, () => socket.destroy());
  try {
    const [greeting, request] = await readCall(socket);
    if (greeting.call === 'status' || greeting.call === 'stop') {
      finish({ ...(await served.status()), difference: differenceFrom(served.setup, greeting) });
      if (greeting.call === 'stop') socket.once('finish', served.stop);
    } else {
      const refused = refusalOf(greeting, request, served);
      if (!refused) await sendResults(socket.setTimeout(0), greeting, request, served);
      finish(refused ? { refused } : undefined);
    }
  } catch (error) {
    finish({ refused: errorInfo(error).message });
  }
  // The socket closes only once all that the command sent has been read.
  socket.resume();
}
