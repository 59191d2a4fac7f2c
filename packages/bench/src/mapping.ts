// Writes to a file through shared memory, as databases and linkers do. Node has no call for that.
import { closeSync, fstatSync, openSync } from 'node:fs';
import koffi from 'koffi';

export interface Mapping {
  /** Overwrites the start of the file, as far as the file goes. */
  write(text: string): void;
  close(): void;
}

const PROT_READ_WRITE = 3;
const MAP_SHARED = 1;

const libc = koffi.load(null);
const mmap = libc.func('intptr_t mmap(void *, size_t, int, int, int, long)');
const munmap = libc.func('int munmap(intptr_t, size_t)');
const memcpy = libc.func('void *memcpy(intptr_t, void *, size_t)');

export function mapFile(path: string): Mapping {
  const fd = openSync(path, 'r+');
  const { size } = fstatSync(fd);
  // An empty file can't be mapped, and has nothing to overwrite.
  const address: number | undefined = size > 0 ? mmap(null, size, PROT_READ_WRITE, MAP_SHARED, fd, 0) : undefined;
  closeSync(fd);
  if (address === -1) throw new Error(`${path} could not be mapped`);
  return {
    write(text) {
      const bytes = Buffer.from(text);
      if (address !== undefined) memcpy(address, bytes, Math.min(bytes.length, size));
    },
    close() {
      if (address !== undefined) munmap(address, size);
    },
  };
}

export function writeThroughMapping(path: string, text: string): void {
  const mapping = mapFile(path);
  mapping.write(text);
  mapping.close();
}
