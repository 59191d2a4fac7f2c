import { resolve } from 'node:path';
import { createDispatcher, type Dispatcher, loadBackends } from '@grepkit/dispatcher';
import { BUILT_IN, DEFAULT_BACKENDS } from './backends.js';
import type { HostFlags } from './flags.js';

/** A dispatcher in this process. */
export async function openDispatcher({ root, backend = DEFAULT_BACKENDS, deny }: HostFlags): Promise<Dispatcher> {
  const backends = await loadBackends(backend, BUILT_IN, resolve(root ?? '.'));
  const search = createDispatcher({ root, backends, deny, confined: root !== undefined, warm_up: false });
  // An index that was asked for by name would otherwise refuse its only search.
  if (backends[0]?.name === 'index') await search.ready();
  return search;
}
