// Where a search runs: on the page, in a worker that can be abandoned, or on several threads.
import { ParallelBroadPhase } from 'sweepbox/parallel';
import { isInJs } from './methods.js';
import { OffThread } from './off-thread.js';
import { search } from './search.js';

/** @import { Circles } from './methods.js' */
/** @import { Found } from './search.js' */
/** @typedef {{ find(circles: Circles): Promise<Found>, close(): void }} Detector */

/** Past this count, even SIMD brute force would make the page stutter. */
const MOST_FOR_BRUTE_ON_PAGE = 4096;

/**
 * @param {{ method: string, count: number, threads: boolean }} settings
 * @returns {Detector}
 */
export function createDetector({ method, count, threads }) {
  if (isInJs(method)) return inWorker(method);
  if (threads) return onThreads(method, count);
  if (method === 'brute' && count > MOST_FOR_BRUTE_ON_PAGE) return inWorker(method);
  return { find: async (circles) => search(method, circles), close() {} };
}

/** @param {string} method @returns {Detector} */
function inWorker(method) {
  const worker = new OffThread();
  return { find: (circles) => worker.ask(circles, method), close: () => worker.close() };
}

/** @param {string} method @param {number} capacity @returns {Detector} */
function onThreads(method, capacity) {
  const algorithm = /** @type {ParallelBroadPhase['algorithm']} */ (method);
  const created = ParallelBroadPhase.create({ capacity, algorithm });
  return {
    async find({ x, y, radius }) {
      const broad = await created;
      const start = performance.now();
      const pairs = await broad.findCirclePairs(x, y, radius);
      const ms = performance.now() - start;
      const { tests, algorithm: ran } = broad.stats;
      return { pairs, ms, tests, ran, threads: broad.threads };
    },
    // A failure to start is reported by find().
    close: () => created.then((broad) => broad.close(), Boolean),
  };
}
