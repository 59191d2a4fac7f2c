// Reads standard input as it arrives. A pipe or a file is read into one buffer, which takes a third of the time that
// `process.stdin` does with its new buffer for each read.
import { fstatSync, readSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { giveWay, mustGiveWay } from '@grepkit/files';

/** Its piece is overwritten by the next. It returns false to stop reading, or a promise that must settle first. */
export type TakePiece = (piece: Buffer) => false | Promise<void> | undefined;

/** As much as a pipe holds. */
const PIECE_BYTES = 64 * 1024;

function readPipe(take: TakePiece, signal: AbortSignal): Promise<unknown> {
  const buffer = Buffer.allocUnsafeSlow(PIECE_BYTES);
  /** Returns whether to read on. */
  function callback(length: number): boolean {
    try {
      const next = take(buffer.subarray(0, length));
      if (next === false) socket.destroy();
      else void next?.then(() => socket.resume());
      return next === undefined;
    } catch (error) {
      socket.destroy(error as Error);
      return false;
    }
  }
  const options = { fd: 0, readable: true, writable: false, signal, onread: { buffer, callback } };
  const socket = new Socket(options as SocketConstructorOpts);
  return new Promise((resolve, reject) => socket.on('error', reject).on('close', resolve).resume());
}

async function* filePieces(signal: AbortSignal): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafeSlow(PIECE_BYTES);
  for (let length = readSync(0, buffer); length > 0; length = readSync(0, buffer)) {
    yield buffer.subarray(0, length);
    if (mustGiveWay()) await giveWay();
    signal.throwIfAborted();
  }
}

/** Resolves at the end of the input, or once `take` has had enough. */
export async function readStdin(take: TakePiece, signal: AbortSignal): Promise<void> {
  const stats = fstatSync(0);
  if (stats.isFIFO()) return void (await readPipe(take, signal));
  for await (const piece of stats.isFile() ? filePieces(signal) : addAbortSignal(signal, process.stdin)) {
    if ((await take(piece)) === false) return;
  }
}
