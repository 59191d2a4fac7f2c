// Chooses who searches: a server that keeps the folder warm, or else this process. Only the code for that one is loaded.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { HostChoices } from '../arguments/invocation.js';
import { type Address, addressesOver } from '../serve/address.js';
import type { CommandSearcher } from './command-searcher.js';

function serversFor(root: string): Address[] {
  try {
    return [...addressesOver(realpathSync.native(root))];
  } catch {
    // The search itself will say what is wrong with the root.
    return [];
  }
}

export async function chooseSearcher(host: HostChoices): Promise<CommandSearcher> {
  const openOwn = async (): Promise<CommandSearcher> => (await import('./own-dispatcher.js')).openDispatcher(host);
  const root = resolve(host.root ?? '.');
  const addresses = host.backend === undefined ? serversFor(root) : [];
  if (addresses.length === 0) return openOwn();
  const { throughServer } = await import('../serve/client.js');
  return throughServer(addresses, { root, confined: host.root !== undefined, deny: host.deny }, openOwn);
}
