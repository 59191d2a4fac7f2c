// Reads git's index, which gives the id of each tracked file's content and the stamp that the file had then.
// `git ls-files` would print it, but writes in `.git` when the index is split or sparse. The format is in gitformat-index(5).
import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { giveWay, isGone, mustGiveWay } from '@grepkit/files';
import type { Version } from './base-commit.js';

/** Where each field of an entry starts, in bytes. The flags follow the id. */
const AT = { ctime: 0, mtime: 8, inode: 20, mode: 24, size: 36, id: 40 } as const;
const FLAG = { assumeUnchanged: 0x8000, extended: 0x4000, stage: 0x3000 } as const;
const EXTENDED_SKIP_WORKTREE = 0x4000;
const HEADER_BYTES = 12;
const DAMAGED = 'it is damaged or cut short';
/** No system has a longer path. In version 4 a name builds on the one before, so a damaged file could grow it without end. */
const MAX_NAME_BYTES = 32_768;

/** One file of the index. Most are asked only for their stamp, so a field is decoded when it is wanted. */
export class IndexEntry implements Version {
  constructor(
    /** As `gitName` gives it. */
    public name: string,
    private readonly bytes: Buffer,
    private readonly start: number,
    private readonly idBytes: number,
  ) {}

  get mode(): number {
    return this.field(AT.mode);
  }

  get id(): string {
    return this.bytes.toString('hex', this.start + AT.id, this.start + AT.id + this.idBytes);
  }

  get isConflicted(): boolean {
    return (this.flags(0) & FLAG.stage) !== 0;
  }

  get assumesUnchanged(): boolean {
    return (this.flags(0) & FLAG.assumeUnchanged) !== 0;
  }

  get skipsWorkTree(): boolean {
    return (this.flags(0) & FLAG.extended) !== 0 && (this.flags(2) & EXTENDED_SKIP_WORKTREE) !== 0;
  }

  /** Whether a file has the recorded size and time of writing, and with `strictly` the recorded inode and ctime. */
  hasStamp(stats: Stats, strictly: boolean): boolean {
    const inode = this.field(AT.inode);
    return (
      this.field(AT.size) === stats.size % 2 ** 32 &&
      this.isTime(AT.mtime, stats.mtimeMs) &&
      (!strictly || (this.isTime(AT.ctime, stats.ctimeMs) && (inode === 0 || inode === stats.ino % 2 ** 32)))
    );
  }

  /** A file that was written in the same clock tick as the index can change again and keep its stamp. */
  isRacy(indexWrittenMs: number): boolean {
    const [seconds, nanoseconds] = [this.field(AT.mtime), this.field(AT.mtime + 4)];
    return nanoseconds === 0
      ? (seconds + 1) * 1000 > indexWrittenMs
      : seconds * 1000 + nanoseconds / 1e6 >= indexWrittenMs;
  }

  /** Some builds of git record whole seconds only. */
  private isTime(at: number, ms: number): boolean {
    const [seconds, nanoseconds] = [this.field(at), this.field(at + 4)];
    return nanoseconds === 0
      ? seconds === Math.floor(ms / 1000)
      : Math.abs(seconds * 1000 + nanoseconds / 1e6 - ms) < 0.001;
  }

  private field(at: number): number {
    return this.bytes.readUInt32BE(this.start + at);
  }

  private flags(at: number): number {
    return this.bytes.readUInt16BE(this.start + AT.id + this.idBytes + at);
  }
}

export interface GitIndex {
  entries: Map<string, IndexEntry>;
  writtenMs: number;
}

interface IndexFile {
  entries: IndexEntry[];
  writtenMs: number;
  /** In a split index, how these entries change those of the shared file. */
  link?: Buffer;
}

async function readIndexFile(file: string, idBytes: number): Promise<IndexFile> {
  // The time is taken first. If git writes meanwhile, more entries look racy, which is safe.
  const stats = await stat(file);
  const bytes = stats.isFile() ? await readFile(file) : Buffer.alloc(0);
  const text = bytes.toString('latin1');
  const version = text.startsWith('DIRC') ? bytes.readUInt32BE(4) : 0;
  if (version < 2 || version > 4) throw new Error('its format is unknown');
  const entries: IndexEntry[] = [];
  let at = HEADER_BYTES;
  let name = '';
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const start = at;
    at += AT.id + idBytes;
    at += bytes.readUInt16BE(at) & FLAG.extended ? 4 : 2;
    // Version 4 says how many bytes to drop from the name before, seven bits at a time, and then what to add.
    let dropped = version === 4 ? -1 : name.length;
    for (let more = version === 4; more; more = bytes.readUInt8(at++) >= 0x80) {
      dropped = (dropped + 1) * 0x80 + (bytes.readUInt8(at) & 0x7f);
    }
    const end = text.indexOf('\0', at);
    if (end < 0 || dropped > name.length || name.length - dropped + end - at > MAX_NAME_BYTES) throw new Error(DAMAGED);
    name = name.slice(0, name.length - dropped) + text.slice(at, end);
    // Older versions pad each entry to a multiple of eight bytes.
    at = version === 4 ? end + 1 : start + ((end - start + 8) & ~7);
    entries.push(new IndexEntry(name, bytes, start, idBytes));
    if (mustGiveWay()) await giveWay();
  }
  // Each extension is a name, a size and its data. A checksum ends the file.
  let link: Buffer | undefined;
  while (at < bytes.length - idBytes) {
    const end = at + 8 + bytes.readUInt32BE(at + 4);
    if (text.startsWith('link', at)) link = bytes.subarray(at + 8, end);
    at = end;
  }
  if (at !== bytes.length - idBytes) throw new Error(DAMAGED);
  return { entries, writtenMs: stats.mtimeMs, link };
}

/** The positions under `limit` that are set in the EWAH bitmap at `start`, in order, and where the bitmap ends. */
function readBitmap(bytes: Buffer, start: number, limit: number): { set: number[]; end: number } {
  const wordsEnd = start + 8 + 8 * bytes.readUInt32BE(start + 4);
  const set: number[] = [];
  let position = 0;
  for (let at = start + 8; at < wordsEnd; ) {
    // A marker word stands for a run of words with all bits alike, and says how many plain words follow it.
    const marker = bytes.readBigUInt64BE(at);
    const runEnd = position + 64 * Number((marker >> 1n) & 0xffff_ffffn);
    if (marker & 1n) for (; position < Math.min(runEnd, limit); position++) set.push(position);
    position = runEnd;
    at += 8;
    for (let plain = Number(marker >> 33n); plain > 0; plain--, at += 8) {
      const word = bytes.readBigUInt64BE(at);
      for (let bit = 0n; bit < 64n; bit++, position++) if ((word >> bit) & 1n && position < limit) set.push(position);
    }
  }
  return { set, end: wordsEnd + 4 };
}

/** The entries of a split index. Its first ones have no names, and replace entries of the shared file. */
async function withShared(entries: IndexEntry[], link: Buffer, folder: string, idBytes: number): Promise<IndexEntry[]> {
  const id = link.toString('hex', 0, idBytes);
  if (/^0+$/.test(id)) return entries;
  const shared = (await readIndexFile(join(folder, `sharedindex.${id}`), idBytes)).entries;
  if (link.length === idBytes) return [...shared, ...entries];
  const deleted = readBitmap(link, idBytes, shared.length);
  const replaced = readBitmap(link, deleted.end, shared.length).set;
  if (replaced.length > entries.length) throw new Error(DAMAGED);
  replaced.forEach((position, i) => {
    shared[position] = Object.assign(entries[i] as IndexEntry, { name: shared[position]?.name });
  });
  const gone = new Set(deleted.set);
  return [...shared.filter((_, position) => !gone.has(position)), ...entries.slice(replaced.length)];
}

async function wholeIndex(folder: string, idBytes: number): Promise<GitIndex> {
  const index = await readIndexFile(join(folder, 'index'), idBytes).catch((error): IndexFile => {
    if (!isGone(error)) throw error;
    return { entries: [], writtenMs: 0 };
  });
  const entries = new Map<string, IndexEntry>();
  for (const entry of index.link ? await withShared(index.entries, index.link, folder, idBytes) : index.entries) {
    entries.set(entry.name, entry);
    if (mustGiveWay()) await giveWay();
  }
  return { entries, writtenMs: index.writtenMs };
}

/** The index in the git folder `folder`, whose ids have `idBytes` bytes. A new repository has none, and so no entries. */
export async function readIndex(folder: string, idBytes: number): Promise<GitIndex> {
  try {
    return await wholeIndex(folder, idBytes);
  } catch (error) {
    // A buffer throws this when it is read past its end.
    throw error instanceof RangeError ? new Error(DAMAGED) : error;
  }
}
