// Whether standard input is meant to be searched, when no path says so.
import { fstatSync, readSync } from 'node:fs';

const PEEK_BYTES = 64 * 1024;

/** What is in a socket already goes back in front of the stream. */
function hasTextWaiting(): boolean {
  // Making the stream also makes reads return at once, where they would wait for a parent that never writes.
  const { stdin } = process;
  const head = Buffer.allocUnsafe(PEEK_BYTES);
  const length = readSync(stdin.fd, head);
  if (length > 0) stdin.unshift(head.subarray(0, length));
  return length > 0;
}

/** Node.js gives each child a socket, and often leaves it open and unused. So a socket counts only if it has text. */
export function isInputPiped(): boolean {
  try {
    const stats = fstatSync(0);
    return stats.isFIFO() || stats.isFile() || (stats.isSocket() && hasTextWaiting());
  } catch {
    // It is closed, or a socket with nothing in it yet.
    return false;
  }
}
