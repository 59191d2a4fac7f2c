// Runs a measurement for each query, and sums the rows up by class.
import { geometricMean } from './measure.js';
import { CLASSES, type Queries, randomFrom } from './queries.js';

export type Row = Record<string, string | number>;

/** The geometric mean of each numeric column. */
export function meanRow(label: string, rows: Row[]): Row {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => typeof rows[0]?.[column] === 'number');
  return {
    class: label,
    ...Object.fromEntries(columns.map((column) => [column, geometricMean(rows.map((row) => row[column] as number))])),
  };
}

/** One row a class, and a last one over every query. The classes take turns by chance, so that none always goes first. */
export async function byClass(queries: Queries, measure: (pattern: string) => Row | Promise<Row>): Promise<Row[]> {
  const random = randomFrom(1);
  const turns = CLASSES.flatMap((kind) => queries[kind].map((pattern) => ({ kind, pattern, turn: random() })));
  const rows: Row[] = [];
  for (const { kind, pattern } of turns.sort((a, b) => a.turn - b.turn)) {
    const row = await measure(pattern);
    rows.push({ ...row, class: kind });
    const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? +value.toPrecision(3) : value);
    if (process.env.GREPKIT_BENCH_VERBOSE) console.error(pattern, JSON.stringify(row, rounded));
  }
  const classRows = CLASSES.map((kind) =>
    meanRow(
      kind,
      rows.filter((row) => row.class === kind),
    ),
  );
  return [...classRows, meanRow('**all**', rows)];
}
