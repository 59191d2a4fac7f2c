// `grepkit doctor`: which backends work here, and the remedy for one that doesn't.
import { resolve } from 'node:path';
import { BUILT_IN_BACKENDS, WARM_BACKENDS } from '@grepkit/built-ins';
import { type Backend, type BackendStatus, errorInfo } from '@grepkit/core';
import { loadBackends } from '@grepkit/dispatcher';
import type { HostChoices } from '../arguments/invocation.js';
import { describeCache } from './cache.js';

async function statusOf(backend: Backend, root: string): Promise<BackendStatus> {
  try {
    await backend.ready?.(root);
    return (await backend.status?.()) ?? { ok: true, detail: 'loaded' };
  } catch (error) {
    const { message, hint } = errorInfo(error);
    return { ok: false, detail: message, remedy: hint };
  } finally {
    await backend.close?.();
  }
}

/** Exits 0 if any backend works. */
export async function doctorCommand(host: HostChoices): Promise<number> {
  const root = resolve(host.root ?? '.');
  let works = false;
  for (const backend of await loadBackends(host.backend ?? WARM_BACKENDS.join(), BUILT_IN_BACKENDS, root)) {
    const { ok, detail, remedy } = await statusOf(backend, root);
    works ||= ok;
    console.log(
      `${backend.name.padEnd(8)} ${ok ? 'ok ' : 'off'}  ${detail}${remedy ? `\n${' '.repeat(14)}${remedy}` : ''}`,
    );
  }
  console.log(`${'cache'.padEnd(13)} ${await describeCache()}`);
  return works ? 0 : 2;
}
