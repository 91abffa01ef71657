// Time and memory from 10,000 boxes to a million.
import { BroadPhase } from 'sweepbox/broad';
import { boxKernel } from '../contenders/contenders.js';
import { count, ratio, time } from '../format.js';
import { target } from '../report.js';
import { allScenes } from '../scenes/all-scenes.js';
import { unrelatedFrames } from '../scenes/frames.js';
import { msOf, race } from '../timing.js';

/** @import { RaceOptions, Timing } from '../timing.js' */
/** @typedef {Timing & { n: number, bytes: number }} Size */
/** @typedef {{ scene: string, sizes: Size[] }} Growth */

/** All the wasm memory that a search leaves in use. @param {import('../scenes/scenes.js').Scene} scene */
function memoryFor({ dim, n, boxes }) {
  const broad = new BroadPhase({ capacity: n, dimensions: dim });
  broad.boxes.set(boxes);
  broad.findPairs(n);
  return broad.boxes.buffer.byteLength;
}

/**
 * The counts race each other, since it is their ratio that matters. Each has its own answer.
 * @param {string} scene
 * @param {number[]} counts
 * @param {RaceOptions} options
 * @returns {Promise<Growth>}
 */
async function raceCounts(scene, counts, options) {
  const sized = counts.map((n) => allScenes[scene](n));
  const kernels = sized.map((boxes) => boxKernel('auto', unrelatedFrames(boxes)));
  const timings = await race(
    kernels.map((kernel, i) => ({ ...kernel, name: String(counts[i]) })),
    { ...options, only: undefined, budgetMs: undefined, agree: () => true },
  );
  const sizes = timings.map((timing, i) => ({
    ...timing,
    n: counts[i],
    bytes: memoryFor(sized[i]),
  }));
  return { scene, sizes };
}

/** @type {import('../section.js').Section<Growth>} */
export const scale = {
  title: 'Scale',
  method: 'auto at a constant density. Memory is all the wasm memory, the boxes included.',
  jobs: ({ counts = [10_000, 100_000, 1_000_000] }) =>
    ['uniform', 'cubes'].map((name) => ({
      name,
      run: (options) => raceCounts(name, counts, options),
    })),
  readings: ({ sizes }) =>
    sizes.map(({ n, bytes }) => ({ name: `memory at ${count(n)}`, value: bytes, unit: 'bytes' })),
  report(rows) {
    const uniform = rows.find(({ scene }) => scene === 'uniform')?.sizes ?? [];
    const growth = msOf(uniform, '1000000') / msOf(uniform, '100000');
    const bytes = Number(uniform.find(({ n }) => n === 1e6)?.bytes) / 1e6;
    const body = rows.flatMap(({ scene, sizes }) =>
      sizes.map(({ n, ms, choice = '', bytes }, i) => [
        scene,
        count(n),
        choice,
        time(ms),
        time(Number(ms) / n),
        ratio(Number(ms) / Number(sizes[i - 1]?.ms)),
        count(bytes / n),
      ]),
    );
    return {
      tables: [{ head: ['scene', 'n', 'chose', 'time', 'a box', 'growth', 'bytes a box'], body }],
      targets: [
        ...target('uniform, time at 1,000,000 over 100,000', [['', growth]], { atMost: 14 }),
        ...target('Bytes a box at 1,000,000 in 2D', [['', bytes]], { atMost: 160, format: count }),
      ],
    };
  },
};
