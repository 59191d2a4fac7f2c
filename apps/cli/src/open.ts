import { resolve } from 'node:path';
import type { Backend } from '@grepkit/core';
import { createDispatcher, type Dispatcher, loadBackends } from '@grepkit/dispatcher';
import { BUILT_IN, DEFAULT_BACKENDS } from './backends.js';
import type { HostFlags } from './flags.js';

/** A built-in backend that is loaded when it is first asked, as most commands need only the first. */
function whenAsked(name: string): Backend {
  let loading: Promise<Backend> | undefined;
  const load = (): Promise<Backend> => {
    loading ??= (BUILT_IN[name] as () => Promise<Backend>)();
    return loading;
  };
  return {
    name,
    refuse: async (query) => (await load()).refuse(query),
    async *search(query, context) {
      yield* (await load()).search(query, context);
    },
    ready: async (root) => (await load()).ready?.(root),
    close: async () => (await loading)?.close?.(),
  };
}

/** A dispatcher in this process. */
export async function openDispatcher({ root, backend, deny }: HostFlags): Promise<Dispatcher> {
  const backends =
    backend === undefined
      ? DEFAULT_BACKENDS.split(',').map(whenAsked)
      : await loadBackends(backend, BUILT_IN, resolve(root ?? '.'));
  const search = createDispatcher({ root, backends, deny, confined: root !== undefined, warm_up: false });
  // An index that was asked for by name would otherwise refuse its only search.
  if (backends[0]?.name === 'index') await search.ready();
  return search;
}
