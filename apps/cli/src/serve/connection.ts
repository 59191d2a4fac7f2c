// One call to a server, over a connection of its own.
import { connect } from 'node:net';
import { type Address, endpointOf, privateEntry, vacate } from './address.js';
import { setupOfThisProcess } from './setup.js';
import { type Greeting, linesFrom, type Reply, type Status } from './wire.js';

/** A server that is silent this long counts as hung. After its first result the command can't start over, so it waits longer. */
const SILENCE_MS = { atFirst: 1000, later: 10_000 };

class NoServer extends Error {}

/** Sends one call, and yields the replies in batches until the server hangs up. A dead socket is removed. */
export async function* exchange(
  address: Address,
  [greeting, ...request]: [Greeting, unknown?],
  signal?: AbortSignal,
): AsyncGenerator<Reply[]> {
  const seen = privateEntry(address.socket);
  if (!seen) throw new NoServer();
  const socket = connect({ path: endpointOf(address), signal });
  const giveUp = (): void => void socket.destroy(new Error('it does not answer'));
  let silenceMs = SILENCE_MS.atFirst;
  let timer = setTimeout(giveUp, silenceMs);
  try {
    const messages = [{ ...greeting, setup: setupOfThisProcess(), searchPath: process.env.PATH }, ...request];
    socket.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    for await (const lines of linesFrom(socket)) {
      clearTimeout(timer);
      const replies = lines.filter(Boolean).map((line): Reply => JSON.parse(line));
      if (replies.some((reply) => 'path' in reply)) silenceMs = SILENCE_MS.later;
      yield replies;
      timer = setTimeout(giveUp, silenceMs);
    }
  } catch (error) {
    if (!['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    vacate(address, seen);
    throw new NoServer();
  } finally {
    clearTimeout(timer);
    socket.destroy();
  }
}

/** Resolves to nothing if no server is there. */
export async function askStatus(
  address: Address,
  call: 'status' | 'stop' = 'status',
): Promise<Status | 'hung' | undefined> {
  try {
    for await (const [reply] of exchange(address, [{ call, root: address.root }]))
      if (reply && 'pid' in reply) return reply;
    return undefined;
  } catch (error) {
    return error instanceof NoServer || (error as NodeJS.ErrnoException).code === 'ECONNRESET' ? undefined : 'hung';
  }
}
