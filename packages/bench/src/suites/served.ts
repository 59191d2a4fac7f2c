// Whole CLI processes, answered by `grepkit serve`.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { BenchOptions } from '../bench-options.js';
import { byClass } from '../by-class.js';
import { CLI, grepkit, lineCount, ripgrepCount } from '../contestants.js';
import { expectSame, printTable, timed, timeProcess } from '../measure.js';
import { queriesFor } from '../queries.js';

const CLIENTS = 20;

export async function served({ root, seed }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed);
  const totals = new Map<string, number>();
  grepkit(['serve', '--detach'], root);
  try {
    const rows = await byClass(queries, (pattern) => {
      const rg = ripgrepCount(pattern, root);
      const node = timeProcess(process.execPath, ['-e', '0'], root);
      const { ms, value } = grepkit(['grep', '-e', pattern], root);
      expectSame(pattern, lineCount(value), rg.value);
      totals.set(pattern, rg.value);
      return { 'rg -c, ms': rg.ms, '`node -e 0`, ms': node.ms, 'grepkit grep, ms': ms, '× faster': rg.ms / ms };
    });
    printTable('Served: every match, as a whole process', rows);

    const ask = async ([pattern, total]: [string, number]): Promise<void> => {
      const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'grep', '--json', '-e', pattern], {
        cwd: root,
      }).catch((failed) => failed);
      const { backend, total: found } = JSON.parse(stdout);
      expectSame(pattern, `${found.matches} from ${backend}`, `${total} from index`);
    };
    const { ms } = await timed(() => Promise.all([...totals].slice(0, CLIENTS).map(ask)));
    printTable('Served: clients at once', [{ clients: CLIENTS, 'until the last ends, ms': ms }]);
  } finally {
    grepkit(['serve', '--stop'], root);
  }
}
