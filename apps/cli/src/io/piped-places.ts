// Reads a stack trace, or a list of places, from standard input.
import { decodeContent } from '@grepkit/files';
import { usageError } from '../arguments/flag.js';
import { readStdin } from './read-stdin.js';

/** More than any trace that a request takes, so that endless input is refused before it fills the memory. */
const MAX_BYTES = 4_000_000;

export async function readPipedPlaces(signal: AbortSignal): Promise<string> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  await readStdin((piece) => {
    bytes += piece.length;
    pieces.push(Buffer.from(piece));
    return bytes > MAX_BYTES ? false : undefined;
  }, signal);
  if (bytes > MAX_BYTES)
    throw usageError(`Standard input has over ${MAX_BYTES} bytes.`, 'Give the part of the trace that matters.');
  const text = decodeContent(Buffer.concat(pieces)).trim();
  if (text === '')
    throw usageError('Standard input was empty.', 'Pipe in a trace, or name a place such as src/cart.ts:42.');
  return text;
}
