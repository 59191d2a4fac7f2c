// Facts on disk, one file for each key. Many processes may share the folder with no lock: a file is checksummed and
// renamed into place, and anything wrong with one only makes it a miss. No failure here may reach a search.
import {
  chmodSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { statOf } from '@grepkit/workspace';
import type { CacheSettings } from './cache-settings.js';

/** A key's first digit picks a subfolder. Each has an equal share of the room, so trimming one is a small job. */
const SHELVES = [...'0123456789abcdef'];
/** A trimmed shelf is left this full. */
export const TRIMMED_SHARE = 0.8;
/** On average, a shelf is measured each time that this share of its room has been written. */
const SHARE_BETWEEN_TRIMS = 1 / 50;
/** The room that a file takes is a multiple of this. */
const BLOCK_BYTES = 4096;
/** A checksum, and whether the rest is compressed. */
const HEADER_BYTES = 8;
/** Larger facts are of generated code. They shrink a lot, and are seldom read. */
const MAX_PLAIN_BYTES = 256 * 1024;
/** The oldest files are trimmed first, so one that is still in use is dated anew this often. */
const TOUCH_AFTER_MS = 24 * 60 * 60 * 1000;

const fileOf = ({ folder }: CacheSettings, key: string): string => `${folder}/${key[0]}/${key}`;
const roomFor = (bytes: number): number => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
/** The key is part of the sum, so that a file under the wrong name is a miss too. */
const checksumOf = (key: string, entry: Buffer): number => crc32(entry.subarray(4), crc32(key));

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether the folder is this user's and closed to all others, who could otherwise read names from it, or plant facts. */
export function isPrivate({ folder }: CacheSettings): boolean {
  const stats = statOf(folder, true);
  return stats !== undefined && (!process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0));
}

/** What `unpack` makes of an entry's bytes, and the room that they take on disk. It is a miss too if `unpack` throws. */
export function readEntry<Value>(
  cache: CacheSettings,
  key: string,
  unpack: (bytes: Buffer) => Value,
): { value: Value; room: number } | undefined {
  return attempt(() => {
    // A pipe in the file's place must not block, and a link there may lead to a device that never ends.
    const flag = constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOFOLLOW ?? 0);
    const entry = readFileSync(fileOf(cache, key), { flag: flag as unknown as string });
    if (entry.readUInt32LE(0) !== checksumOf(key, entry)) return undefined;
    const body = entry.subarray(HEADER_BYTES);
    return { value: unpack(entry[4] ? inflateRawSync(body) : body), room: roomFor(entry.length) };
  });
}

export function touchEntry(cache: CacheSettings, key: string): void {
  const now = new Date();
  if (now.getTime() - (statOf(fileOf(cache, key))?.mtimeMs ?? 0) > TOUCH_AFTER_MS)
    attempt(() => utimesSync(fileOf(cache, key), now, now));
}

function filesOn({ folder }: CacheSettings, shelf: string): { file: string; room: number; time: number }[] {
  return (attempt(() => readdirSync(`${folder}/${shelf}`)) ?? []).map((name) => {
    const file = `${folder}/${shelf}/${name}`;
    const { size = 0, mtimeMs = 0 } = statOf(file) ?? {};
    return { file, room: roomFor(size), time: mtimeMs };
  });
}

function trim(cache: CacheSettings, shelf: string): void {
  let roomLeft = (cache.maxBytes / SHELVES.length) * TRIMMED_SHARE;
  for (const { file, room } of filesOn(cache, shelf).sort((a, b) => b.time - a.time)) {
    roomLeft -= room;
    if (roomLeft < 0) rmSync(file, { force: true, recursive: true });
  }
}

/** Returns the room that the facts now take, which is 0 if they could not be kept. */
export function writeEntry(cache: CacheSettings, key: string, bytes: Buffer): number {
  const isCompressed = bytes.length > MAX_PLAIN_BYTES;
  const entry = Buffer.concat([Buffer.alloc(HEADER_BYTES), isCompressed ? deflateRawSync(bytes, { level: 1 }) : bytes]);
  entry[4] = Number(isCompressed);
  entry.writeUInt32LE(checksumOf(key, entry));
  const room = roomFor(entry.length);
  const shelf = key[0] as string;
  const part = `${fileOf(cache, key)}.${process.pid}`;
  try {
    mkdirSync(`${cache.folder}/${shelf}`, { recursive: true, mode: 0o700 });
    if (!isPrivate(cache)) chmodSync(cache.folder, 0o700);
    if (!isPrivate(cache)) return 0;
    writeFileSync(part, entry, { mode: 0o600, flag: 'wx' });
    renameSync(part, fileOf(cache, key));
    // No process knows how much the others have written, so chance decides when to look.
    if (Math.random() * (cache.maxBytes / SHELVES.length) * SHARE_BETWEEN_TRIMS < room) trim(cache, shelf);
    return room;
  } catch {
    attempt(() => rmSync(part, { force: true }));
    return 0;
  }
}

export function cacheUsage(cache: CacheSettings): { files: number; bytes: number } {
  const files = SHELVES.flatMap((shelf) => filesOn(cache, shelf));
  // A file's other entries have its key and then a suffix.
  const parsed = new Set(files.map(({ file }) => file.replace(/-\w+$/, '')));
  return { files: parsed.size, bytes: files.reduce((bytes, { room }) => bytes + room, 0) };
}

export function clearCache({ folder }: CacheSettings): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
