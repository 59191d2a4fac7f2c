import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { HostFlags } from './flags.js';
import type { Search } from './search.js';
import { type Address, addressesOver } from './serve/address.js';

function serversFor(root: string): Address[] {
  try {
    return [...addressesOver(realpathSync.native(root))];
  } catch {
    // The search itself will say what is wrong with the root.
    return [];
  }
}

/** Searches through the server that keeps this folder warm, if there is one. Only the code for that choice is loaded. */
export async function chooseSearch(flags: HostFlags): Promise<Search> {
  const openOwn = async (): Promise<Search> => (await import('./open.js')).openDispatcher(flags);
  const root = resolve(flags.root ?? '.');
  const addresses = flags.backend === undefined ? serversFor(root) : [];
  if (addresses.length === 0) return openOwn();
  const { throughServer } = await import('./serve/client.js');
  return throughServer(addresses, { root, confined: flags.root !== undefined, deny: flags.deny }, openOwn);
}
