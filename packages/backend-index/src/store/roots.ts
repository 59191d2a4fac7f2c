// The index of each root. One that has given up is replaced by a new one, so it comes back once the cause has gone.
import type { BackendStatus } from '@grepkit/core';
import { isHomeOrAbove, realRoot } from '@grepkit/files';
import type { IndexPool } from '../pool.js';
import { REMEDY, statusOf } from './status.js';
import { TreeIndex, type TreeOptions } from './tree-index.js';

const HOME_REFUSAL = 'a home folder, and anything above it, is not indexed';

export class IndexedRoots {
  readonly trees: TreeIndex[] = [];
  private hasRefusedHome = false;
  private isClosed = false;

  constructor(
    private readonly options: Omit<TreeOptions, 'root'>,
    private readonly pool: IndexPool,
  ) {}

  /** The index of a root, which is started if need be; or why it has none. */
  open(given: string): TreeIndex | string {
    if (this.isClosed) return 'it is closed';
    const root = realRoot(given);
    const known = this.trees.find(({ options }) => options.root === root);
    if (known) return known;
    if (isHomeOrAbove(root)) {
      this.hasRefusedHome = true;
      return HOME_REFUSAL;
    }
    const tree = new TreeIndex({ ...this.options, root }, this.pool);
    this.trees.push(tree);
    return tree;
  }

  /** Starts anew each index whose pause after a failure is over. Searches call this, so an idle process does nothing. */
  retryFailed(): void {
    this.trees.forEach(({ failure, options }, i) => {
      if (failure && !this.isClosed && performance.now() >= failure.retryAt)
        this.trees[i] = new TreeIndex(options, this.pool);
    });
  }

  status(): BackendStatus {
    const statuses = this.trees.map(statusOf);
    if (statuses.length === 0)
      return this.hasRefusedHome
        ? { ok: false, detail: HOME_REFUSAL, remedy: REMEDY }
        : { ok: true, detail: 'not started' };
    const worst = statuses.find(({ ok }) => !ok) ?? { ok: true };
    return { ...worst, detail: statuses.map(({ detail }) => detail).join('; ') };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.trees.map((tree) => tree.close()));
  }
}
