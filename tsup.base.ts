import { chmodSync, rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { withSteadySpreads } from './scripts/steady-spreads.js';

const common: Options = {
  format: 'esm',
  target: 'node20',
  silent: true,
  removeNodeProtocol: false,
  // tsup would bundle optional dependencies.
  external: ['@vscode/ripgrep', 'koffi'],
  plugins: [{ name: 'steady-spreads', renderChunk: (code) => ({ code: withSteadySpreads(code) }) }],
};

// There is less to parse at each start, and stack traces keep their names.
const minified: Options = { ...common, minifyWhitespace: true };

/** Bundled CommonJS packages call `require` for Node's own modules. */
const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/** Where esbuild's chunks of an app wait to be merged. */
const PARTS = 'node_modules/.cache/parts';

const PARSER = { 'parser-process': '../../packages/backend-astgrep/src/parser-process.ts' };
const WORKERS = {
  'index-worker': '../../packages/backend-index/src/index-worker.ts',
  'words-worker': '../../packages/backend-index/src/words-worker.ts',
  'count-worker': '../../packages/dispatcher/src/count-worker.ts',
  'stamp-worker': '../../packages/workspace/src/stamp-worker.ts',
  'scan-worker': '../../packages/backend-js/src/scan-worker.ts',
};

/** A parser's script is one file: it starts sooner, and its hash versions the facts that it writes. */
export function withParser(options: Options): Options[] {
  return [
    { ...options, clean: ['!parser-process.js'] },
    { ...options, entry: PARSER, splitting: false, clean: false },
  ];
}

/** A library leaves its dependencies external. `entries` are its other files of `src/`, such as a thread's script. */
export function library(...entries: string[]): Options {
  return { ...common, clean: true, entry: ['index', ...entries].map((name) => `src/${name}.ts`) };
}

/**
 * Each module adds to the start, and esbuild makes a chunk for every set of lazy imports that share
 * code: dozens for a plain search. Rollup knows what is loaded already when a lazy import runs, and so needs only a few.
 */
async function mergeParts(name: string): Promise<void> {
  const { rollup } = await import('rollup');
  const bundle = await rollup({
    input: `${PARTS}/${name}.js`,
    external: (id, importer, isResolved) => !isResolved && importer !== undefined && !id.startsWith('.'),
    preserveEntrySignatures: false,
    // The parts have been through esbuild, which has left out what is unused and warned of what is wrong.
    treeshake: false,
    logLevel: 'silent',
  });
  await bundle.write({ dir: 'dist', intro: REQUIRE });
  await bundle.close();
  chmodSync(`dist/${name}.js`, 0o755);
}

/** An app bundles all but its `dependencies`, and so carries the backends' workers, each as one file of its own name. */
export function app(name: string, entry: string): Options[] {
  rmSync('dist', { recursive: true, force: true });
  return [
    { ...minified, entry: { [name]: entry }, outDir: PARTS, clean: true, onSuccess: () => mergeParts(name) },
    { ...minified, entry: { ...WORKERS, ...PARSER }, banner: { js: REQUIRE }, splitting: false },
  ];
}
