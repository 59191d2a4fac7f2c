import type { Options } from 'tsup';

const common: Options = {
  format: 'esm',
  target: 'node20',
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  // tsup would bundle optional dependencies.
  external: ['@vscode/ripgrep', 'koffi'],
};

/** A library leaves its dependencies external. `workers` are files of `src/` that run on a thread or process. */
export function library(...workers: string[]): Options {
  return { ...common, entry: ['index', ...workers].map((name) => `src/${name}.ts`) };
}

/** An app bundles all but its `dependencies`, and so carries the backends' workers under their own names. */
export function app(entry: Record<string, string>): Options {
  return {
    ...common,
    entry: {
      ...entry,
      'index-worker': '../../packages/backend-index/src/index-worker.ts',
      'stamp-worker': '../../packages/workspace/src/stamp-worker.ts',
      'scan-worker': '../../packages/backend-js/src/scan-worker.ts',
      'parser-process': '../../packages/backend-astgrep/src/parser-process.ts',
    },
    // There is less to parse at each start, and stack traces keep their names.
    minifyWhitespace: true,
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  };
}
