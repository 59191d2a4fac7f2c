// Reads the files that `-f` names, which hold one pattern a line.
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { SearchError } from '@grepkit/core';
import { decodeContent, unreadable } from '@grepkit/files';
import { STDIN_PATH } from '../arguments/invocation.js';

async function patternsIn(path: string): Promise<string[]> {
  const bytes = await (path === STDIN_PATH ? buffer(process.stdin) : readFile(path)).catch((error) => {
    const message = `The patterns in ${JSON.stringify(path)} can't be read: ${unreadable(path, error).reason}.`;
    throw new SearchError('INVALID_REQUEST', message, 'Give -f a file that has one pattern a line.');
  });
  const lines = decodeContent(bytes).split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

export async function readPatternFiles(paths: string[]): Promise<string[]> {
  return (await Promise.all([...new Set(paths)].map(patternsIn))).flat();
}
