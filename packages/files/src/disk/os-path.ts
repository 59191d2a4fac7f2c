// A file's name may be any bytes, and a path here is a string. In a name that isn't UTF-8, each byte from 0x80 up
// is held as a lone low surrogate, so that the file can still be opened.
import { isUtf8 } from 'node:buffer';

const HELD_BYTE = 0xdc00;

export function pathFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const segments = bytes.toString('latin1').split('/');
  if (segments.length > 1) return segments.map((segment) => pathFromBytes(Buffer.from(segment, 'latin1'))).join('/');
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : HELD_BYTE + byte)));
}

export function pathToBytes(path: string): Buffer {
  const bytesOf = (char: string): Buffer => Buffer.from(char, char.isWellFormed() ? 'utf8' : 'latin1');
  return path.isWellFormed() ? Buffer.from(path) : Buffer.concat([...path].map(bytesOf));
}

/** A path as `node:fs` needs it. */
export function osPath(path: string): string | Buffer {
  return path.isWellFormed() ? path : pathToBytes(path);
}
