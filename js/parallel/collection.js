// Frees a ParallelBroadPhase that is dropped without close(). Its workers hold its memory, and no
// collector ends a worker.
import { SweepboxError } from '../runtime/error.js';

/** @import { Threads } from './threads.js' */

const RETRIES = 20;
const RETRY_MS = 50;

/** @type {FinalizationRegistry<Threads> | undefined} */
let registry;

/** @type {(owner: object, threads: Threads) => void} */
export function closeWhenDropped(owner, threads) {
  registry ??= new FinalizationRegistry((orphans) =>
    orphans.close(new SweepboxError('CLOSED', 'This ParallelBroadPhase was dropped.')),
  );
  registry.register(owner, threads);
}

/**
 * An engine collects garbage before it refuses a memory, but the workers of what it collects end
 * only later. So a refusal is final only once they have had the time.
 * @template T
 * @param {() => T} make
 */
export async function retryAfterCollection(make) {
  for (let retries = registry ? RETRIES : 0; ; retries--) {
    try {
      return make();
    } catch (error) {
      const isRefusal = error instanceof SweepboxError && error.cause instanceof RangeError;
      if (!isRefusal || retries === 0) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
