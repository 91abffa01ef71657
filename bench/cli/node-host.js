// Runs each section in a thread of its own, so that what the compiler learnt from one cannot slow
// the contenders of the next.
import { availableParallelism, cpus } from 'node:os';
import { Worker } from 'node:worker_threads';

/** @import { Listener, Outcome, Selection } from '../section.js' */
/** @typedef {{ selection: Selection, options: import('../timing.js').RaceOptions, cpu?: boolean }} Request */
/**
 * @typedef {object} Host
 * @property {string} environment
 * @property {(section: string, onProgress: Required<Listener<any>>['onProgress']) => Promise<Outcome<any>>} run
 * @property {() => Promise<unknown>} [close]
 */

/** @type {typeof import('../sections/index.js').sections} */
export const nodeSections = {
  garbage: async () => (await import('../sections/garbage.js')).garbage,
  'start-up': async () => (await import('../sections/start-up.js')).startUp,
};

export const machine = () => `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores`;

/** @param {Request} request @returns {Host} */
export const inNode = ({ selection, options, cpu }) => ({
  environment: `Node ${process.version}, ${machine()}${cpu ? ', in processor time' : ''}`,
  run: (section, onProgress) =>
    new Promise((resolve, reject) => {
      const workerData = { section, selection, options, cpu };
      new Worker(new URL('in-thread.js', import.meta.url), { workerData })
        .on('message', ({ fraction, label, outcome }) =>
          outcome ? resolve(outcome) : onProgress(fraction, label),
        )
        .on('error', reject);
    }),
});
