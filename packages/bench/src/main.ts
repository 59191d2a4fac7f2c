// Runs the benchmarks that the command line names.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { BenchOptions } from './bench-options.js';
import { CORPUS_NAMES, corpus } from './corpora.js';

type Suite = (options: BenchOptions) => Promise<void>;

const SUITES: Record<string, () => Promise<Suite>> = {
  mix: async () => (await import('./suites/mix.js')).mix,
  facts: async () => (await import('./suites/facts.js')).facts,
  lookups: async () => (await import('./suites/facts.js')).lookups,
  actions: async () => (await import('./suites/actions.js')).actions,
  run: async () => (await import('./suites/run.js')).run,
  references: async () => (await import('./suites/references.js')).references,
  cold: async () => (await import('./suites/cold.js')).cold,
  'start-up': async () => (await import('./suites/cold.js')).startUp,
  outline: async () => (await import('./suites/syntax-outline.js')).outline,
  structural: async () => (await import('./suites/syntax-structural.js')).structural,
  find: async () => (await import('./suites/find.js')).find,
  answers: async () => (await import('./suites/answers.js')).answers,
  tasks: async () => (await import('./suites/tasks.js')).tasks,
  turns: async () => (await import('./suites/turns.js')).turns,
  served: async () => (await import('./suites/served.js')).served,
  large: async () => (await import('./suites/large.js')).large,
  pipe: async () => (await import('./suites/large.js')).pipe,
  options: async () => (await import('./suites/options.js')).options,
  soak: async () => (await import('./suites/soak.js')).soak,
  library: async () => (await import('./suites/library.js')).library,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    minutes: { type: 'string', default: '20' },
    corpus: { type: 'string', default: 'linux' },
    seed: { type: 'string', default: '1' },
    chart: { type: 'string' },
  },
});
const names = positionals.length > 0 ? positionals : ['mix'];
if (names.some((name) => !Object.hasOwn(SUITES, name))) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(SUITES).join('|')}]... [--corpus ${CORPUS_NAMES.join('|')}|PATH] [--seed N] [--minutes N] [--chart FILE]`,
  );
  process.exit(2);
}
const known = CORPUS_NAMES.find((name) => name === values.corpus);
const root = known ? corpus(known) : resolve(values.corpus);
console.log(
  `${values.corpus}, seed ${values.seed}; Node.js ${process.versions.node} on ${cpus().length} cores (${cpus()[0]?.model})`,
);
for (const name of names)
  await (await SUITES[name]?.())?.({
    root,
    seed: Number(values.seed),
    minutes: Number(values.minutes),
    chart: values.chart,
  });
