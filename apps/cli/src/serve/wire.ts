// What goes over the socket: the JSON lines of `grepkit run`, after one line that stands for the command's own flags.
// Each connection carries one request. A blank line from the server says that it is still at work.
import type { Socket } from 'node:net';
import type { Failure, Hint, Progress, Result, ResultFile } from '@grepkit/core';
import type { TextsWanted } from '@grepkit/dispatcher';
import manifest from '../../package.json' with { type: 'json' };
import type { Setup } from './setup.js';

export interface Greeting {
  /** `status` and `stop` take no request, and work across versions. */
  call: 'run' | 'stream' | 'status' | 'stop';
  setup?: Setup;
  /** The command's PATH. */
  searchPath?: string;
  root?: string;
  confined?: boolean;
  deny?: string[];
  for_agent?: boolean;
  whole_lines?: { ranges: number };
  texts?: TextsWanted;
}

export interface Status {
  root: string;
  pid: number;
  version: string;
  ready: boolean;
  detail: string;
  /** What sets the asking command apart from the server, so that its searches would be refused. */
  difference?: string;
}

/** A stream is its files, and then its end or a failure. */
export type Reply =
  | Result
  | ResultFile
  | { success: true; hints: Hint[] }
  | Failure
  | { progress: Progress }
  | { refused: string }
  | Status;

export const HEARTBEAT_MS = 200;
export const VERSION: string = manifest.version;

/** A socket's whole lines, in batches. It is read only as fast as they are taken, and a cut-off line is never given. */
export async function* linesFrom(socket: Socket, maxLength = Infinity): AsyncGenerator<string[]> {
  let partial = '';
  for await (const chunk of socket.setEncoding('utf8').iterator({ destroyOnReturn: false }) as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? '';
    if (partial.length > maxLength) throw new Error(`a line is over ${maxLength} characters`);
    yield lines;
  }
}
