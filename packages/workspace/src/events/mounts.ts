// The mount table. A mount changes what a path leads to and raises no inotify event, and the kind of file system says
// whether events can be trusted at all.
import { closeSync, openSync, readFileSync, statfsSync } from 'node:fs';
import { osPath, pathFromBytes } from '@grepkit/files';

const TABLE = '/proc/self/mountinfo';
const MOUNT_POINT_FIELD = 4;

/** By `statfs` magic number, the file systems where every write passes through this kernel. */
const LOCAL_FILE_SYSTEMS = new Set(
  Object.values({
    ext: 0xef53,
    xfs: 0x58465342,
    btrfs: 0x9123683e,
    tmpfs: 0x01021994,
    overlay: 0x794c7630,
    zfs: 0x2fc12fc1,
    f2fs: 0xf2f52010,
    bcachefs: 0xca451a4e,
  }),
);

const readRows = (): Set<string> => new Set(readFileSync(TABLE, 'latin1').split('\n'));

/** The table writes a space, a tab, a newline and a backslash in octal. */
function mountPointOf(row: string): string {
  const field = row.split(' ')[MOUNT_POINT_FIELD] as string;
  const bytes = field.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
  return pathFromBytes(Buffer.from(bytes, 'latin1'));
}

export class Mounts {
  /** `poll` reports urgent data here, once, after any mount or unmount. */
  readonly fd: number = openSync(TABLE, 'r');
  private rows = readRows();
  private readonly isLocalByDevice = new Map<number, boolean>();

  /** The paths where something was mounted or unmounted since the last call. */
  changedPoints(): string[] {
    const before = this.rows;
    const now = readRows();
    this.rows = now;
    // Device numbers are used again.
    this.isLocalByDevice.clear();
    return [...before, ...now].filter((row) => before.has(row) !== now.has(row)).map(mountPointOf);
  }

  /** Whether `path`, which is on `device`, can change only through this kernel. A network's or FUSE's files can't say so. */
  isLocal(path: string, device: number): boolean {
    try {
      if (!this.isLocalByDevice.has(device))
        this.isLocalByDevice.set(device, LOCAL_FILE_SYSTEMS.has(statfsSync(osPath(path)).type >>> 0));
      return this.isLocalByDevice.get(device) as boolean;
    } catch {
      return false;
    }
  }

  close(): void {
    closeSync(this.fd);
  }
}
