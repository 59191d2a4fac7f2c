// The server's side of one connection.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { type Backend, errorInfo, type Hint } from '@grepkit/core';
import { createDispatcher } from '@grepkit/dispatcher';
import { type Greeting, HEARTBEAT_MS, linesFrom, type Reply, type Status, setupOf } from './wire.js';

export interface Served {
  backends: Backend[];
  status(): Promise<Status>;
  isReady(): boolean;
  stop(): void;
}

/** Far more than a command line holds. */
const MAX_REQUEST_LENGTH = 8 * 2 ** 20;
const GREETING_MS = 10_000;

async function search(socket: Socket, greeting: Greeting, request: string, { backends }: Served): Promise<void> {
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
    const { root, confined, deny, for_agent, whole_lines } = greeting;
    const dispatcher = createDispatcher({ root, confined, deny, backends, warm_up: false });
    const onProgress = (progress: { done: number; message: string }): void => void send({ progress });
    if (greeting.call === 'run')
      return void send(await dispatcher.run(JSON.parse(request), { signal, onProgress, for_agent }));
    const hints: Hint[] = [];
    for await (const file of dispatcher.stream(JSON.parse(request), {
      signal,
      onProgress,
      whole_lines,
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

export async function answer(socket: Socket, served: Served): Promise<void> {
  const finish = (reply?: Reply): void => void socket.end(reply ? `${JSON.stringify(reply)}\n` : '');
  socket.on('error', () => socket.destroy()).setTimeout(GREETING_MS, () => socket.destroy());
  try {
    const lines: string[] = [];
    let greeting: Greeting | undefined;
    for await (const batch of linesFrom(socket, MAX_REQUEST_LENGTH)) {
      lines.push(...batch.slice(0, 2));
      if (lines[0] !== undefined) greeting ??= JSON.parse(lines[0]) ?? {};
      if (greeting && (lines.length > 1 || (greeting.call !== 'run' && greeting.call !== 'stream'))) break;
    }
    if (greeting?.call === 'status' || greeting?.call === 'stop') {
      finish(await served.status());
      if (greeting.call === 'stop') socket.once('finish', served.stop);
    } else if (greeting?.setup !== setupOf() || lines[1] === undefined)
      finish({ refused: 'another version or environment' });
    else if (!served.isReady()) finish({ refused: 'still building' });
    else {
      await search(socket.setTimeout(0), greeting, lines[1], served);
      finish();
    }
  } catch (error) {
    finish({ refused: errorInfo(error).message });
  }
  socket.resume();
}
