// Standard output, with backpressure, in large writes. When the reader has gone, so does the search.
import { once } from 'node:events';

const FLUSH_LENGTH = 64 * 1024;
/** Slow results still appear as they are found. */
const FLUSH_MS = 20;

export interface Stdout {
  /** Aborts when the reader closes the pipe. */
  closed: AbortSignal;
  /** Returns a promise only when the caller should wait. */
  write(text: string): Promise<void> | undefined;
  flush(): Promise<void>;
}

export function openStdout(): Stdout {
  const controller = new AbortController();
  let pending = '';
  let timer: NodeJS.Timeout | undefined;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') {
      console.error(`grepkit: could not write the output: ${error.message}`);
      process.exitCode = 2;
    }
    controller.abort();
  });

  async function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const text = pending;
    pending = '';
    if (text === '' || controller.signal.aborted || process.stdout.write(text)) return;
    await once(process.stdout, 'drain').catch(() => {});
  }

  return {
    closed: controller.signal,
    flush,
    write(text) {
      pending += text;
      if (pending.length >= FLUSH_LENGTH || process.stdout.writableNeedDrain) return flush();
      timer ??= setTimeout(flush, FLUSH_MS);
      return undefined;
    },
  };
}
