// ParallelBroadPhase as a contender.
import { ParallelBroadPhase } from 'sweepbox/parallel';
import { cycle } from '../scenes/frames.js';
import { digest } from '../timing.js';
import { THREADED } from './contenders.js';

/** @import { Scene } from '../scenes/scenes.js' */
/** @import { Contender } from '../timing.js' */

/**
 * Lends a race a contender that runs on threads, and ends them afterwards.
 * @template T
 * @param {Scene} scene
 * @param {number | undefined} threads By default, as many as sweepbox chooses.
 * @param {(enter: (frames: Scene[]) => Contender, threads: number) => Promise<T>} use Is told how
 *   many there really are.
 */
export async function withThreads({ n, dim }, threads, use) {
  const broad = await ParallelBroadPhase.create({ capacity: n, dimensions: dim, threads });
  /** @param {Scene[]} frames */
  function enter(frames) {
    const next = cycle(frames);
    const run = () => {
      broad.boxes.set(next().boxes);
      return broad.findPairs(n);
    };
    return { name: THREADED, isOwn: true, run, answer: digest, tests: () => broad.stats.tests };
  }
  try {
    return await use(enter, broad.threads);
  } finally {
    await broad.close();
  }
}
