import { ParallelBroadPhase } from '../../js/parallel.js';

const COUNT = 200_000;

/**
 * Searches a line of boxes that each touch the next, and says how many threads found how many. The
 * memory grows under started workers in each way that it can: by a `reserve` that fits it, by one
 * that needs another, and for many pairs.
 */
export async function searchOnThreads() {
  const broad = await ParallelBroadPhase.create({ capacity: 70_000, threads: 2 });
  const found = [];
  for (const [count, reach] of [
    [70_000, 1],
    [130_000, 1],
    [COUNT, 1],
    [COUNT, 20],
  ]) {
    broad.reserve(count);
    for (let i = 0; i < count; i++) broad.boxes.set([i, 0, i + reach, 1], 4 * i);
    found.push((await broad.findPairs(count)).length / 2);
  }
  broad.close();
  return `${broad.threads} found ${found}`;
}
