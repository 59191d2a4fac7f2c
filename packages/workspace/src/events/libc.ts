// The calls of Linux's C library that watching needs. Node's own `fs.watch` is not enough: it doesn't report a closed
// mapping or an overflow of the kernel's queue, and it can't be asked for its events without a turn of the event loop.

/** Each call returns -1 when it fails, and `isOutOfSpace` then tells one cause from the others. */
export interface Libc {
  inotifyInit(flags: number): number;
  /** A path that is a Buffer must end in a zero byte. */
  addWatch(fd: number, path: string | Buffer, mask: number): number;
  removeWatch(fd: number, watch: number): number;
  read(fd: number, into: Buffer, length: number): number;
  poll(entries: Int32Array, count: number, timeoutMs: number): number;
  close(fd: number): number;
  isOutOfSpace(): boolean;
}

let loading: Promise<Libc | undefined> | undefined;

async function load(): Promise<Libc> {
  const { default: koffi } = await import('koffi');
  // The process's own symbols serve glibc and musl alike.
  const library = koffi.load(null);
  return {
    inotifyInit: library.func('int inotify_init1(int)'),
    addWatch: library.func('int inotify_add_watch(int, const char *, uint32_t)'),
    removeWatch: library.func('int inotify_rm_watch(int, int)'),
    read: library.func('long read(int, void *, size_t)'),
    poll: library.func('int poll(void *, unsigned long, int)'),
    close: library.func('int close(int)'),
    isOutOfSpace: () => koffi.errno() === koffi.os.errno.ENOSPC,
  };
}

/** Resolves to nothing on other systems, and where the optional dependency `koffi` is missing or won't load. */
export async function loadLibc(): Promise<Libc | undefined> {
  if (process.platform !== 'linux') return undefined;
  loading ??= load().catch(() => undefined);
  return loading;
}
