// Asks one backend whether it takes a query, with the scope in the form that this backend needs.
import type { Backend, Query } from '@grepkit/core';
import type { Call } from '../call.js';
import { kindOf } from './query-kinds.js';
import { asText, hasRemoteBackend, onDisk } from './whereabouts.js';

/** A parser works on the files of whichever backend would list them. */
async function hasRemoteFiles(call: Call, backend: Backend, query: Query): Promise<boolean> {
  if (backend.remote || !kindOf(query).borrowsFiles) return backend.remote ?? false;
  for (const lister of call.host.backends) {
    const offer = await offerTo(call, lister, { action: 'list', scope: query.scope });
    if (typeof offer !== 'string') return lister.remote ?? false;
  }
  return false;
}

/** The query as the backend must get it, if the backend takes it. Otherwise the reason why not. */
export async function offerTo<Q extends Query>(call: Call, backend: Backend, query: Q): Promise<Q | string> {
  const ask = async (offered: Q): Promise<Q | string> => (await call.wait(backend.refuse(offered))) || offered;
  // No vetting could bring back the files that a backend left out for not knowing of this field.
  const listsFiles = !kindOf(query).borrowsFiles && !('files' in query);
  if (query.scope.follow_symlinks && listsFiles && !backend.follows_symlinks)
    return (await call.wait(backend.refuse(query))) || 'it does not follow symlinks';
  // The files of a label query have been found already, and each brings its text or its place.
  if (!hasRemoteBackend(call.host) || 'files' in query) return ask(query);
  if (await hasRemoteFiles(call, backend, query)) {
    if (query.scope.changed_since !== undefined) return 'changed_since needs files on this disk';
    return ask({ ...query, scope: asText(query.scope) });
  }
  try {
    return ask({ ...query, scope: await onDisk(call, query.scope) });
  } catch (error) {
    // A path that isn't on this disk matters only to a backend that would have searched it.
    const refusal = await ask(query);
    if (typeof refusal === 'string') return refusal;
    throw error;
  }
}
