// V8 interprets code until it has run some hundreds of times, and an agent seldom makes that many calls. So a server runs
// searches of its own in its first idle moments, which nearly halves the time of a real one. No answer is kept.
import { setTimeout } from 'node:timers/promises';
import type { Result, Searcher } from '@grepkit/core';
import { type Request, requestAt, samplesOf } from './script.js';

/** Gives the way that a real request takes to `search`, such as through a protocol, so that this is rehearsed too. */
export type Approach = (search: Searcher) => (request: Request) => Promise<unknown>;

export interface Stage {
  search: Searcher;
  /** How long ago the last real call ended, which is 0 while one runs. Nothing once the dispatcher is closed. */
  idleMs(): number | undefined;
}

/** More turns gain nothing that can be measured. */
const TURNS = 900;
/** The time for all turns, and for those that search the whole tree, which may be large. */
const TOTAL_MS = 4000;
const WIDE_MS = 1500;
/** Calls often come in a burst, so the rehearsal holds back for this long after one. */
const HOLD_BACK_MS = 30;

const directly: Approach = (search) => (request) => search.run(request);

/** Resolves to false if there is no need to go on. Its timers let a process end that has nothing else to do. */
async function untilIdle({ idleMs }: Stage): Promise<boolean> {
  do await setTimeout(idleMs() === 0 ? HOLD_BACK_MS : 0, undefined, { ref: false });
  while ((idleMs() ?? Infinity) < HOLD_BACK_MS);
  return idleMs() !== undefined;
}

/** A request that a real call has cancelled is made again. */
async function runWhenIdle(stage: Stage, request: Request): Promise<Result | undefined> {
  while (await untilIdle(stage)) {
    const result = await stage.search.run(request);
    if (result.success || result.error.code !== 'CANCELLED') return result;
  }
  return undefined;
}

export async function rehearse(stage: Stage, approach: Approach = directly): Promise<void> {
  const samples = await samplesOf((request) => runWhenIdle(stage, request));
  if (samples.length === 0) return;
  const send = approach(stage.search);
  let spentMs = 0;
  let wideMs = 0;
  for (let turn = 0; turn < TURNS && spentMs < TOTAL_MS && (await untilIdle(stage)); turn++) {
    // The wide turns are spread over the whole rehearsal, or V8 would compile for a mix that leaves them out.
    const request = requestAt(turn, samples, wideMs <= (WIDE_MS * turn) / TURNS && turn % 5 > 0);
    const started = performance.now();
    await send(request);
    const ms = performance.now() - started;
    spentMs += ms;
    if (request.path === undefined) wideMs += ms;
  }
}
