// Tells when a path may lead to something else than before, whether or not anything is there now. Every step of its
// lookup is watched: each name in its folder, through any symlinks, and the file at the end.
import { readlinkSync, type Stats } from 'node:fs';
import { baseName, childPath, isWithin, parentPath } from '@grepkit/core';
import { osPath, pathFromBytes } from '@grepkit/files';
import { statOf } from '../stamp.js';
import { mayWatch } from './allowance.js';
import { ENTRY_EVENTS, FILE_EVENTS, IN, Inotify } from './inotify.js';
import type { Libc } from './libc.js';

/** One name in one folder. Paths that start alike share their first steps. */
interface Step {
  /** Absolute, with no symlink before its last name. */
  real: string;
  /** Absent if nothing has this name. */
  stats?: Stats;
  watches: number[];
  /** The watched paths whose lookup takes this step. */
  paths: Set<string>;
}

const MAX_LINKS = 40;

function linkTarget(link: string): string | undefined {
  try {
    return pathFromBytes(readlinkSync(osPath(link), 'buffer'));
  } catch {
    return undefined;
  }
}

export class PathWatches {
  /** A queue of its own, as busy folders such as /tmp are on the way, and must not make the tree's queue overflow. */
  readonly queue: Inotify<Step>;
  private readonly steps = new Map<string, Step>();
  private readonly stepsOfPath = new Map<string, Step[]>();

  constructor(
    libc: Libc,
    private readonly raisesEvents: (path: string, stats: Stats | undefined) => boolean,
  ) {
    this.queue = new Inotify(libc);
  }

  /** Starts to watch `path`. Returns false if a step of it can't be watched. */
  add(path: string): boolean {
    this.stepsOfPath.set(path, []);
    const isWatched = path.startsWith('/') && this.follow(path);
    if (!isWatched) this.remove(path);
    return isWatched;
  }

  remove(path: string): void {
    for (const step of this.stepsOfPath.get(path) ?? []) {
      if (step.paths.delete(path) && step.paths.size === 0) this.endStep(step);
    }
    this.stepsOfPath.delete(path);
  }

  /** The paths that events have touched. Each must be removed, and added anew if it is still wanted. */
  drain(): string[] {
    const touched = new Set<Step>();
    const isComplete = this.queue.drain((step, name) => {
      if (name === '' || name === baseName(step.real)) touched.add(step);
    });
    return isComplete ? [...touched].flatMap(({ paths }) => [...paths]) : [...this.stepsOfPath.keys()];
  }

  /** The paths whose lookup passes through `mountPoint`. */
  through(mountPoint: string): string[] {
    return [...this.steps.values()].flatMap(({ real, paths }) => (isWithin(real, mountPoint) ? [...paths] : []));
  }

  private follow(path: string): boolean {
    const names = path.split('/');
    let folder = '/';
    let links = 0;
    for (let name = names.shift(); name !== undefined; name = names.shift()) {
      if (name === '..') folder = parentPath(folder) || '/';
      if (name === '' || name === '.' || name === '..') continue;
      const step = this.steps.get(childPath(folder, name)) ?? this.startStep(folder, name);
      if (!step) return false;
      step.paths.add(path);
      this.stepsOfPath.get(path)?.push(step);
      if (step.stats?.isDirectory()) folder = step.real;
      else if (step.stats?.isSymbolicLink()) {
        const target = linkTarget(step.real);
        if (target === undefined || ++links > MAX_LINKS) return false;
        if (target.startsWith('/')) folder = '/';
        names.unshift(...target.split('/'));
      } else break;
    }
    return true;
  }

  /** The folder is watched before the name is looked up, so that no change falls between the two. */
  private startStep(folder: string, name: string): Step | undefined {
    const step: Step = { real: childPath(folder, name), watches: [], paths: new Set() };
    const watch = (path: string, events: number): boolean => {
      const isPossible = mayWatch('folder') && this.raisesEvents(path, statOf(path));
      const added = isPossible ? this.queue.add(path, events, step) : undefined;
      if (added !== undefined) step.watches.push(added);
      return added !== undefined;
    };
    if (watch(folder, ENTRY_EVENTS | IN.ATTRIB | IN.ONLYDIR)) {
      step.stats = statOf(step.real);
      if (!step.stats?.isFile() || watch(step.real, FILE_EVENTS)) {
        this.steps.set(step.real, step);
        return step;
      }
    }
    this.endStep(step);
    return undefined;
  }

  private endStep(step: Step): void {
    for (const watch of step.watches) this.queue.remove(watch, step);
    this.steps.delete(step.real);
  }
}
