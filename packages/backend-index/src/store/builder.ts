// Builds the segments of one update: the first few on the host's thread, and the others on as many workers as they need.
import { BUILD_WORKERS, type IndexPool } from '../pool.js';
import { buildSegment, type Segment, type SegmentData, type SegmentTask } from '../signatures/segment.js';
import { MEGABYTE } from './budget.js';

/** This much is indexed on the host's thread in a few milliseconds, far less than a worker takes to start. */
const INLINE_BYTES = MEGABYTE;
const INLINE_FILES = 64;
const BYTES_PER_THREAD = 16 * MEGABYTE;

export class SegmentBuilder {
  private bytes = 0;
  private files = 0;
  private filesDone = 0;

  constructor(private readonly pool: IndexPool) {}

  get progress(): string {
    return `${this.filesDone} of ${this.files} files`;
  }

  async build(task: SegmentTask): Promise<Segment> {
    const { paths, sizes, times } = task;
    this.bytes += sizes.reduce((sum, size, file) => (Number.isNaN(times[file]) ? sum : sum + size), 0);
    this.files += paths.length;
    const isSmall = this.bytes <= INLINE_BYTES && this.files <= INLINE_FILES;
    if (!isSmall) this.pool.warm(Math.min(BUILD_WORKERS, Math.ceil(this.bytes / BYTES_PER_THREAD)));
    const data = isSmall ? buildSegment(task) : ((await this.pool.run(task)) as SegmentData);
    this.filesDone += paths.length;
    return { ...data, paths, sizes };
  }
}
