import type { Options } from 'tsup';

const common: Options = {
  format: 'esm',
  target: 'node20',
  silent: true,
  removeNodeProtocol: false,
  // tsup would bundle optional dependencies.
  external: ['@vscode/ripgrep', 'koffi'],
};

const bundled: Options = {
  ...common,
  // There is less to parse at each start, and stack traces keep their names.
  minifyWhitespace: true,
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

/** A parser's script is one file: it starts sooner, and its hash versions the facts that it writes. */
export function withParser(options: Options): Options[] {
  const entry = { 'parser-process': '../../packages/backend-astgrep/src/parser-process.ts' };
  return [
    { ...options, clean: ['!parser-process.js'] },
    { ...options, entry, splitting: false, clean: false },
  ];
}

/** A library leaves its dependencies external. `entries` are its other files of `src/`, such as a thread's script. */
export function library(...entries: string[]): Options {
  return { ...common, clean: true, entry: ['index', ...entries].map((name) => `src/${name}.ts`) };
}

/** An app bundles all but its `dependencies`, and so carries the backends' workers under their own names. */
export function app(entry: Record<string, string>): Options[] {
  return withParser({
    ...bundled,
    entry: {
      ...entry,
      'index-worker': '../../packages/backend-index/src/index-worker.ts',
      'words-worker': '../../packages/backend-index/src/words-worker.ts',
      'count-worker': '../../packages/dispatcher/src/count-worker.ts',
      'stamp-worker': '../../packages/workspace/src/stamp-worker.ts',
      'scan-worker': '../../packages/backend-js/src/scan-worker.ts',
    },
  });
}
