// What the command line gives every benchmark.

export interface BenchOptions {
  root: string;
  seed: number;
  /** How long a soak lasts. */
  minutes: number;
  /** Where to write the chart. */
  chart?: string;
}
