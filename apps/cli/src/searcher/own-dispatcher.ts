// Opens a dispatcher in the command's own process, for when no server answers.
import { resolve } from 'node:path';
import { BUILT_IN_BACKENDS, type BuiltInName, COLD_BACKENDS } from '@grepkit/built-ins';
import type { Backend } from '@grepkit/core';
import { createDispatcher, type Dispatcher, loadBackends } from '@grepkit/dispatcher';
import type { HostChoices } from '../arguments/invocation.js';

/** A built-in backend that is loaded when it is first asked, as most commands need only the first. */
function lazyBackend(name: BuiltInName): Backend {
  let loading: Promise<Backend> | undefined;
  const load = (): Promise<Backend> => {
    loading ??= BUILT_IN_BACKENDS[name]();
    return loading;
  };
  return {
    name,
    // Each built-in backend either does, or refuses the query itself.
    follows_symlinks: true,
    refuse: async (query) => (await load()).refuse(query),
    async *search(query, context) {
      yield* (await load()).search(query, context);
    },
    ready: async (root, warmUp) => (await load()).ready?.(root, warmUp),
    close: async () => (await loading)?.close?.(),
  };
}

export async function openDispatcher({ root, backend, deny }: HostChoices): Promise<Dispatcher> {
  const backends =
    backend === undefined
      ? COLD_BACKENDS.map(lazyBackend)
      : await loadBackends(backend, BUILT_IN_BACKENDS, resolve(root ?? '.'));
  const dispatcher = createDispatcher({ root, backends, deny, confined: root !== undefined, warm_up: false });
  // An index that was asked for by name would otherwise refuse its only search.
  if (backends[0]?.name === 'index') await dispatcher.ready();
  return dispatcher;
}
