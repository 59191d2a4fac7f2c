// Makes one server the only one for its root. The socket is bound under a name of its own and then linked into place,
// which is atomic, and means that an address never leads to a server that isn't listening yet.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { SearchError } from '@grepkit/core';
import { type Address, IS_WINDOWS, privateEntry, runtimeFolder, vacate } from './address.js';
import { askStatus } from './connection.js';

export interface Claim {
  /** False once the address is gone or another server's. */
  holds(): boolean;
  release(): void;
}

/**
 * Two servers may both see one dead socket and remove it, and the slower then removes the faster's new one instead.
 * So a server waits this long, and looks again, before it trusts that the address is its own.
 */
const SETTLE_MS = 50;
const ATTEMPTS = 3;

/** Resolves to nothing if another server has the address. */
export async function claim(server: Server, address: Address): Promise<Claim | undefined> {
  const folder = runtimeFolder();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!privateEntry(folder)?.isDirectory()) {
    throw new SearchError(
      'PATH_DENIED',
      `${folder} is not private to this user.`,
      'Remove it, or set XDG_RUNTIME_DIR to a folder of your own.',
    );
  }
  const own = `${address.socket}.${process.pid}`;
  const endpoint = IS_WINDOWS ? `\\\\.\\pipe\\grepkit-${randomUUID()}` : own;
  rmSync(own, { force: true });
  await once(server.listen(endpoint), 'listening');
  if (IS_WINDOWS) writeFileSync(own, endpoint);
  chmodSync(own, 0o600);
  const mine = privateEntry(own);
  const holds = (): boolean => privateEntry(address.socket)?.ino === mine?.ino;
  try {
    // Clients pass over a socket that others could use, so it would stay for ever.
    if (existsSync(address.socket) && !privateEntry(address.socket)) rmSync(address.socket, { force: true });
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (await askStatus(address)) return undefined;
      try {
        linkSync(own, address.socket);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
      await setTimeout(SETTLE_MS);
      if (!holds()) continue;
      writeFileSync(address.pidFile, String(process.pid), { mode: 0o600 });
      return { holds, release: () => vacate(address, mine) };
    }
    throw new SearchError('BACKEND_FAILED', `${address.socket} is in the way.`, 'Remove it.');
  } finally {
    rmSync(own, { force: true });
  }
}
