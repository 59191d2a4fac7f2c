// Files that keep changing, such as logs. Indexing one after each write would cost far more than scanning it, so from
// its second change in a minute it is left unindexed, until a minute has passed with none.

const QUIET_MS = 60_000;
/** A smaller file is indexed in under a millisecond, however often it changes. */
const MIN_BYTES = 128 * 1024;

export class UnsettledFiles {
  /** When each large file was last seen to change, oldest first, for as long as that is recent. */
  private readonly changedAt = new Map<string, number>();
  private readonly unsettled = new Set<string>();

  get count(): number {
    return this.unsettled.size;
  }

  has(path: string): boolean {
    return this.unsettled.has(path);
  }

  /** `size` is `undefined` for a file that is gone. */
  noteChange(path: string, size: number | undefined): void {
    // Changes are seen only when a search asks, so an unsettled file may have been busy all through a long pause.
    const isRepeated =
      this.unsettled.has(path) || performance.now() - (this.changedAt.get(path) ?? -Infinity) < QUIET_MS;
    this.changedAt.delete(path);
    const isLarge = size !== undefined && size >= MIN_BYTES;
    if (isLarge) this.changedAt.set(path, performance.now());
    if (isLarge && isRepeated) this.unsettled.add(path);
    else this.unsettled.delete(path);
  }

  /** The files that have settled since the last call. The caller must note changes first, and index these files. */
  takeSettled(): string[] {
    const settled: string[] = [];
    for (const [path, changedAt] of this.changedAt) {
      if (performance.now() - changedAt < QUIET_MS) break;
      this.changedAt.delete(path);
      if (this.unsettled.delete(path)) settled.push(path);
    }
    return settled;
  }
}
