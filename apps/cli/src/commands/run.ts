// `grepkit run`: one JSON request a line in, one JSON result a line out.
import { createInterface } from 'node:readline';
import type { HostChoices } from '../arguments/invocation.js';
import { openStdout } from '../io/stdout.js';
import { chooseSearcher } from '../searcher/choose-searcher.js';

export async function runCommand(host: HostChoices, stop: AbortSignal): Promise<number> {
  const searcher = await chooseSearcher(host);
  const stdout = openStdout();
  const signal = AbortSignal.any([stop, stdout.closed]);
  try {
    await searcher.ready?.();
    void searcher.rehearse?.();
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity, signal })) {
      // Trimming also drops a byte-order mark.
      if (line.trim() === '') continue;
      stdout.write(`${JSON.stringify(await searcher.run(line.trim(), { signal }))}\n`);
      await stdout.flush();
    }
    return 0;
  } finally {
    await searcher.close();
  }
}
