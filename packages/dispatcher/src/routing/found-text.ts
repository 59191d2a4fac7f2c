// Reads the text behind a found file, whether its backend gave the content or it lies on this disk.
import { statSync } from 'node:fs';
import { isOnDisk, isSearchError } from '@grepkit/core';
import { contentChunks, isGone, locate, mustGiveWay, osPath, readChunks, unreadable } from '@grepkit/files';
import type { Scanner } from '@grepkit/pattern';
import type { Call } from '../call.js';
import type { ListedFile } from './found.js';

/** Whether the file's text can be had: a remote backend may give matches alone. */
export function hasText({ scope, content }: ListedFile): boolean {
  return content !== undefined || isOnDisk(scope);
}

export function chunksOf({ scope, path, content }: ListedFile): Iterable<Buffer> {
  return content === undefined
    ? readChunks(locate(scope, path), scope.encoding)
    : contentChunks(content, scope.encoding);
}

/** In bytes. It is 0 if it can't be told, and reading the file will then say what is wrong. */
export function sizeOf(file: ListedFile): number {
  const { scope, path, content } = file;
  if (content !== undefined) return typeof content === 'string' ? Buffer.byteLength(content) : content.length;
  try {
    return hasText(file) ? statSync(osPath(locate(scope, path))).size : 0;
  } catch {
    return 0;
  }
}

/** A file that is gone has no matches. Any other failure to read it is told to the caller. */
export function noteFailure(call: Call, file: ListedFile, error: unknown): void {
  if (isSearchError(error)) throw error;
  if (!isGone(error)) call.report(unreadable(file.path, error));
}

/** Whether a chunk of the file passes `test`. Nothing if the file could not be read to its end. */
export async function someChunk(
  call: Call,
  file: ListedFile,
  test: (chunk: Buffer) => boolean,
): Promise<boolean | undefined> {
  try {
    for (const chunk of chunksOf(file)) {
      if (test(chunk)) return true;
      if (mustGiveWay() && !(await call.pause())) return undefined;
    }
    return false;
  } catch (error) {
    noteFailure(call, file, error);
    return undefined;
  }
}

/** Runs `scanner` over a file, and returns the count, or nothing if the file is binary or was not read to its end. */
export async function countIn(call: Call, file: ListedFile, scanner: Scanner): Promise<number | undefined> {
  if ((await someChunk(call, file, (chunk) => !scanner.add(chunk))) !== false) return undefined;
  scanner.end();
  return scanner.count;
}
