// Questions about the paths that a request named.
import { isWithin } from '../path-order.js';
import type { Scope, Target } from './query.js';

/** Whether they have been looked up on this disk. For a remote backend they are checked only as text. */
export function isOnDisk({ targets }: Scope): boolean {
  return targets.every(({ kind }) => kind);
}

/** Whether one lies inside another. They are in path order, so it is enough to compare neighbours. */
export function targetsOverlap({ targets }: Scope): boolean {
  return targets.some(({ path }, i) => i > 0 && isWithin(path, (targets[i - 1] as Target).path));
}
