// `grepkit run`: one JSON request a line in, one JSON result a line out.
import { createInterface } from 'node:readline';
import { chooseSearch } from './choose-search.js';
import type { HostFlags } from './flags.js';
import { openOutput } from './stdout.js';

export async function runCommand(flags: HostFlags, stop: AbortSignal): Promise<number> {
  const search = await chooseSearch(flags);
  const output = openOutput();
  const signal = AbortSignal.any([stop, output.closed]);
  try {
    await search.ready?.();
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity, signal })) {
      // Trimming also drops a byte-order mark.
      if (line.trim() === '') continue;
      output.write(`${JSON.stringify(await search.run(line.trim(), { signal }))}\n`);
      await output.flush();
    }
    return 0;
  } finally {
    await search.close();
  }
}
