// Where a root's server listens: a socket in a folder that only this user can enter, and beside it a record of who it is.
import { lstatSync, readFileSync, rmSync, type Stats } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export interface Address {
  root: string;
  /** The socket. On Windows it is a file that holds the unguessable name of a pipe. */
  socket: string;
  /** Holds the server's process id. */
  pidFile: string;
}

export const IS_WINDOWS: boolean = process.platform === 'win32';
/** A socket's path can't pass about 100 bytes. */
const MAX_FOLDER_BYTES = 70;

export function runtimeFolder(): string {
  const name = `grepkit-${process.getuid?.() ?? 'sockets'}`;
  const folder = join(process.env.XDG_RUNTIME_DIR || tmpdir(), name);
  return IS_WINDOWS || Buffer.byteLength(folder) <= MAX_FOLDER_BYTES ? folder : join('/tmp', name);
}

/** `root` is a real path. The hash is FNV-1a, as loading node:crypto would take longer than a warm search. */
export function addressOf(root: string): Address {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(root)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const stem = join(runtimeFolder(), hash.toString(36));
  return { root, socket: `${stem}.sock`, pidFile: `${stem}.pid` };
}

/** The entry, if it is this user's and closed to all others. */
export function privateEntry(path: string): Stats | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return IS_WINDOWS || (stats?.uid === process.getuid?.() && ((stats?.mode ?? 0) & 0o077) === 0) ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** The addresses, at `folder` or above it, that have a socket of this user's. The nearest comes first. */
export function* addressesOver(folder: string): Generator<Address> {
  if (!privateEntry(runtimeFolder())?.isDirectory()) return;
  for (let root = folder, below = ''; root !== below; below = root, root = dirname(root)) {
    const address = addressOf(root);
    if (privateEntry(address.socket)) yield address;
  }
}

export function endpointOf({ socket }: Address): string {
  return IS_WINDOWS ? readFileSync(socket, 'utf8') : socket;
}

/** Removes an address's files, unless another server has taken it since `seen`. */
export function vacate({ socket, pidFile }: Address, seen: Stats | undefined): void {
  const now = privateEntry(socket);
  if (!seen || now?.ino !== seen.ino || now.mtimeMs !== seen.mtimeMs) return;
  for (const file of [pidFile, socket]) rmSync(file, { force: true });
}
