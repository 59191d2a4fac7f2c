// What the watching thread and the host's thread say to each other.
import type { FolderEntry } from '@grepkit/files';
import type { FileChanges } from './shards.js';

export type Freshness = 'events' | 'stamps';

export interface WatchOptions {
  root: string;
  freshness: Freshness | 'auto';
  maxBytes: number;
}

export interface FolderFacts {
  ignored: FolderEntry[];
  /** A search with this folder as its root has the same ignore rules as one from the index's root. */
  standsAlone: boolean;
  inRepository: boolean;
  /** Why it can't be listed. */
  problem?: string;
}

export interface TreeSize {
  files: number;
  textBytes: number;
  /** An estimate, the text aside. */
  indexBytes: number;
}

/** What has changed since the last time this was asked. */
export interface Changes {
  files: FileChanges;
  /** Nothing stands for a folder that is gone. */
  folders: Map<string, FolderFacts | undefined>;
  size: TreeSize;
  /** Folders that have no watch, and are compared by stamp on each search. */
  polledFolders: number;
}

/** `busy` comes unasked, when so much has changed that it is worth catching up before the next search. */
export type WatchMessage = Changes | 'busy';
