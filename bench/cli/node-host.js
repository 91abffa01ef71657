// Runs each section in a thread of its own, so that what the compiler learnt from one cannot slow
// the contenders of the next.
import { availableParallelism, cpus } from 'node:os';
import { Worker } from 'node:worker_threads';
import { layOutVersions } from '../compare/versions.js';
import { sections } from '../sections/index.js';
import { supervise } from '../watchdog.js';

/** @import { Listener, Outcome, Selection } from '../section.js' */
/** @typedef {{ selection: Selection, options: import('../timing.js').RaceOptions, cpu?: boolean, against?: string }} Request */
/**
 * @typedef {object} Host
 * @property {string} environment
 * @property {(section: string, onProgress: Required<Listener<any>>['onProgress']) => Promise<Outcome<any>>} run
 * @property {() => Promise<unknown>} [close]
 */

/** @type {typeof sections} */
export const nodeSections = {
  garbage: async () => (await import('../sections/garbage.js')).garbage,
  'start-up': async () => (await import('../sections/start-up.js')).startUp,
};

/** @param {string} name */
export const loadSection = (name) => ({ ...sections, ...nodeSections })[name]();

export const machine = () => `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores`;

/** @param {Request} request @returns {Host} */
export function inNode({ selection, options, cpu, against }) {
  const versions = against ? layOutVersions(against) : undefined;
  const shared = { selection, options, cpu, against, folders: versions?.folders };
  /** @param {string} section @returns {import('../watchdog.js').Launch} */
  const threadFor = (section) => (checkpoint, receive) => {
    const workerData = { ...shared, section, checkpoint };
    const worker = new Worker(new URL('in-thread.js', import.meta.url), { workerData })
      .on('message', receive)
      .on('error', (error) => receive({ type: 'error', error }));
    return () => worker.terminate();
  };
  return {
    environment: `Node ${process.version}, ${machine()}${cpu ? ', in processor time' : ''}`,
    run: (section, onProgress) => supervise(threadFor(section), { onProgress }),
    close: async () => versions?.remove(),
  };
}
