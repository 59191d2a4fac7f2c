import { geometricMean } from './measure.js';
import { CLASSES, type Queries, type QueryClass } from './queries.js';

export type Row = Record<string, string | number>;

/** The geometric mean of each numeric column. */
export function meanRow(label: string, rows: Row[]): Row {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => typeof rows[0]?.[column] === 'number');
  return {
    class: label,
    ...Object.fromEntries(columns.map((column) => [column, geometricMean(rows.map((row) => row[column] as number))])),
  };
}

/** One row a class: the geometric mean of what `measure` gives for its queries. */
export async function byClass(
  queries: Queries,
  measure: (pattern: string) => Row | Promise<Row>,
  classes: readonly QueryClass[] = CLASSES,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of classes) {
    const each: Row[] = [];
    for (const pattern of queries[name]) {
      each.push(await measure(pattern));
      if (process.env.GREPKIT_BENCH_VERBOSE)
        console.error(
          pattern,
          JSON.stringify(each.at(-1), (_, value) => (typeof value === 'number' ? +value.toPrecision(3) : value)),
        );
    }
    rows.push(meanRow(name, each));
  }
  return rows;
}
