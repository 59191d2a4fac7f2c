import type { BuiltInBackends } from '@grepkit/dispatcher';

export const BUILT_IN: BuiltInBackends = {
  index: async () => (await import('@grepkit/backend-index')).indexBackend(),
  rg: async () => (await import('@grepkit/backend-rg')).rgBackend(),
  js: async () => (await import('@grepkit/backend-js')).jsBackend(),
  astgrep: async () => (await import('@grepkit/backend-astgrep')).astGrepBackend(),
};

export const DEFAULT_BACKENDS = 'index,rg,js,astgrep';
