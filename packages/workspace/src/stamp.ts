// What tells that a file has changed without reading it.
import { lstatSync, type Stats, statSync } from 'node:fs';
import { osPath } from '@grepkit/files';

/** The part of an entry's status that moves when it changes. */
export type Status = Pick<Stats, 'size' | 'ino' | 'mtimeMs' | 'ctimeMs'>;

export interface Stamp extends Status {
  /** Taken so soon after a change that the next one could get the same times. It then proves nothing, as in git. */
  isRacy: boolean;
}

/** File times move in steps: a kernel tick, or up to two seconds where they have no fraction. */
const FINE_STEP_MS = 30;
const COARSE_STEP_MS = 2500;

/** Nothing if there is no such entry, or it can't be looked at. */
export function statOf(path: string, follow = false): Stats | undefined {
  try {
    return (follow ? statSync : lstatSync)(osPath(path), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function stampOf({ size, ino, mtimeMs, ctimeMs }: Stats): Stamp {
  return {
    size,
    ino,
    mtimeMs,
    ctimeMs,
    isRacy: Date.now() - ctimeMs < (ctimeMs % 1000 === 0 ? COARSE_STEP_MS : FINE_STEP_MS),
  };
}

export function isUnchanged(stamp: Stamp | undefined, stats: Status | undefined): boolean {
  if (!stamp || !stats) return !stamp && !stats;
  return (
    !stamp.isRacy &&
    stamp.ctimeMs === stats.ctimeMs &&
    stamp.mtimeMs === stats.mtimeMs &&
    stamp.size === stats.size &&
    stamp.ino === stats.ino
  );
}
