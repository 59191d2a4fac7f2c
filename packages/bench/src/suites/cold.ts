// The backends that keep no state, as whole CLI processes.
import { join } from 'node:path';
import { jsBackend } from '@grepkit/backend-js';
import { rgBackend } from '@grepkit/backend-rg';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from '../bench-options.js';
import { byClass, type Row } from '../by-class.js';
import { grepkit, ripgrepCount } from '../contestants.js';
import { corpus } from '../corpora.js';
import { expectSame, median, printTable, timed, timeProcess } from '../measure.js';
import { queriesFor } from '../queries.js';

export async function cold({ root, seed }: BenchOptions): Promise<void> {
  const rows = await byClass(queriesFor(root, seed), (pattern) => {
    const rg = ripgrepCount(pattern, root);
    const row: Row = { 'rg -c, ms': rg.ms };
    for (const backend of ['rg', 'js']) {
      const { ms, value } = grepkit(['grep', '--backend', backend, '--json', '--no-explain', '-e', pattern], root);
      expectSame(`${backend} on ${pattern}`, JSON.parse(value).total.matches, rg.value);
      row[`backend ${backend}, × rg`] = ms / rg.ms;
    }
    return row;
  });
  printTable('Cold: a page and its exact total, as a whole process', rows);
}

/** What grepkit adds where the search itself takes no time. */
export async function startUp(): Promise<void> {
  const root = join(corpus('go'), 'net');
  const rows: Row[] = [];
  for (const backend of [rgBackend(), jsBackend()]) {
    const search = createDispatcher({ root, backends: [backend] });
    for (const pattern of ['ParseIP', 'func \\w+Timeout\\(']) {
      const overNode: number[] = [];
      const overRg: number[] = [];
      for (let round = 0; round < 21; round++) {
        const rg = ripgrepCount(pattern, root);
        const cli = grepkit(['grep', '--backend', backend.name, pattern], root);
        overNode.push(cli.ms - timeProcess(process.execPath, ['-e', '0'], root).ms);
        const call = await timed(() => search.grep({ pattern }));
        overRg.push(call.ms - rg.ms);
        expectSame(pattern, call.value.total.matches, rg.value);
        expectSame(pattern, cli.value.split('\n').length - 1, rg.value);
      }
      rows.push({
        backend: backend.name,
        pattern: `\`${pattern}\``,
        'CLI over `node -e 0`, ms': median(overNode),
        'library over `rg -c`, ms': median(overRg),
      });
    }
    await search.close();
  }
  printTable("Start-up, on Go's net package", rows);
}
