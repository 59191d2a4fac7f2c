// The backends that `--backend` knows by name. Both apps bundle this package, since no library may import them all.
import type { Backend } from '@grepkit/core';

/** Each backend's code is loaded only when it is asked for, which keeps a command's start short. */
export const BUILT_IN_BACKENDS = {
  index: async () => (await import('@grepkit/backend-index')).indexBackend(),
  rg: async () => (await import('@grepkit/backend-rg')).rgBackend(),
  js: async () => (await import('@grepkit/backend-js')).jsBackend(),
  astgrep: async () => (await import('@grepkit/backend-astgrep')).astGrepBackend({ cache: true }),
} satisfies Record<string, () => Promise<Backend>>;

export type BuiltInName = keyof typeof BUILT_IN_BACKENDS;

/** The order for a single command, which would end before an index was built. */
export const COLD_BACKENDS: readonly BuiltInName[] = ['rg', 'js', 'astgrep'];

/** The order for a server. */
export const WARM_BACKENDS: readonly BuiltInName[] = ['index', ...COLD_BACKENDS];
