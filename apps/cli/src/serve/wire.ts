// What goes over the socket: the JSON lines of `grepkit run`, after one line that stands for the command's own flags.
// Each connection carries one request. A blank line from the server says that it is still at work.
import type { Socket } from 'node:net';
import type { Failure, Hint, Progress, Result, ResultFile } from '@grepkit/core';
import manifest from '../../package.json' with { type: 'json' };

export interface Greeting {
  /** `status` and `stop` take no request, and work across versions. */
  call: 'run' | 'stream' | 'status' | 'stop';
  setup?: string;
  root?: string;
  confined?: boolean;
  deny?: string[];
  for_agent?: boolean;
  whole_lines?: { ranges: number };
}

export interface Status {
  root: string;
  pid: number;
  version: string;
  ready: boolean;
  detail: string;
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

/** All that a server must share with a command to give the answer that the command would give by itself. */
export function setupOf(env: NodeJS.ProcessEnv = process.env): string {
  return JSON.stringify(
    [VERSION, env.HOME, env.XDG_CONFIG_HOME, env.XDG_CACHE_HOME, env.GREPKIT_NO_INSTALL].map((part) => part ?? ''),
  );
}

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
