// Runs sections in this process.
import { availableParallelism, cpus } from 'node:os';
import { runSection } from '../../web/bench/section.js';
import { sections } from '../../web/bench/sections/index.js';

/** @import { Listener, Outcome, Selection } from '../../web/bench/section.js' */
/** @typedef {{ selection: Selection, options: import('../../web/bench/timing.js').RaceOptions }} Request */
/**
 * @typedef {object} Host
 * @property {string} environment
 * @property {(section: string, onProgress: Required<Listener<any>>['onProgress']) => Promise<Outcome<any>>} run
 * @property {() => Promise<unknown>} [close]
 */

/** @type {typeof sections} */
export const nodeSections = {
  garbage: async () => (await import('./garbage.js')).garbage,
  'start-up': async () => (await import('./start-up.js')).startUp,
};

export const machine = () => `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores`;

/** @param {Request} request @returns {Host} */
export const inNode = ({ selection, options }) => ({
  environment: `Node ${process.version}, ${machine()}`,
  async run(name, onProgress) {
    const section = await { ...sections, ...nodeSections }[name]();
    return runSection(section, selection, options, { onProgress });
  },
});
