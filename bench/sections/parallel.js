// What threads gain, and how much of the work stays serial.

import { boxKernel, THREADED } from '../contenders/contenders.js';
import { withThreads } from '../contenders/threads.js';
import { count, percent, ratio } from '../format.js';
import { casesOf, raceTable, target } from '../report.js';
import { allScenes } from '../scenes/all-scenes.js';
import { unrelatedFrames } from '../scenes/frames.js';
import { jobsFor } from '../section.js';
import { msOf, race } from '../timing.js';

/** @typedef {import('../timing.js').Row & { threads: number }} ThreadedRow */

/**
 * The share of the work that Amdahl's law would have to be serial to give this speed-up.
 * @param {number} speedUp
 * @param {number} threads
 */
const serialShare = (speedUp, threads) => (threads / speedUp - 1) / (threads - 1);

/** Amdahl's law. @param {number} serial @param {number} threads */
const speedUpWith = (serial, threads) => 1 / (serial + (1 - serial) / threads);

/** @param {ThreadedRow} row */
const speedUp = ({ timings }) => msOf(timings, 'auto') / msOf(timings, THREADED);

/** Noise and caches can push it past 0 or 1. @param {ThreadedRow} row */
const serialIn = (row) =>
  row.threads > 1 ? Math.min(1, Math.max(0, serialShare(speedUp(row), row.threads))) : Number.NaN;

/** @type {import('../section.js').Section<ThreadedRow>} */
export const parallel = {
  title: 'Threads',
  method:
    'ParallelBroadPhase beside BroadPhase, both with auto and copying in. The serial share is ' +
    "what Amdahl's law needs to explain the speed-up, so it includes waiting and contention for " +
    'memory. The figure for eight cores is an estimate from it.',
  jobs: ({ counts = [100_000, 1_000_000], threads }) =>
    jobsFor(['uniform', 'clusters', 'cubes'], counts, (which, options) => {
      const frames = unrelatedFrames(allScenes[which.scene](which.n));
      return withThreads(frames[0], threads, async (enter, threads) => {
        const contenders = [boxKernel('auto', frames), enter(frames)];
        // Only time on the wall shows a gain from threads.
        const timings = await race(contenders, {
          ...options,
          budgetMs: undefined,
          clock: undefined,
        });
        return { ...which, threads, timings };
      });
    }),
  report(rows) {
    /** @param {number} least */
    const from = (least) =>
      casesOf(
        rows.filter(({ n }) => n >= least),
        speedUp,
      );
    return {
      tables: [
        raceTable(rows, {
          threads: (row) => count(row.threads),
          'speed-up': (row) => ratio(speedUp(row)),
          serial: (row) => percent(serialIn(row)),
          'estimate for 8 cores': (row) => ratio(speedUpWith(serialIn(row), 8)),
        }),
      ],
      targets: [
        ...target('Speed-up at 1,000,000 boxes', from(1_000_000), { atLeast: 1.5 }),
        ...target('Speed-up from 100,000 boxes', from(100_000), { atLeast: 1 }),
      ],
    };
  },
};
