import { ParallelBroadPhase } from '../../js/parallel.js';

const COUNT = 200_000;

/** Searches a line of boxes that each touch the next, and says how many threads found how many. */
export async function searchOnThreads() {
  const broad = await ParallelBroadPhase.create({ capacity: COUNT, threads: 2 });
  for (let i = 0; i < COUNT; i++) broad.boxes.set([i, 0, i + 1, 1], 4 * i);
  const pairs = await broad.findPairs(COUNT);
  broad.close();
  return `${broad.threads} found ${pairs.length / 2}`;
}
