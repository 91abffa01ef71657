// Scenes where every box meets every other, so that writing the pairs is all the work.
import { BroadPhase, SweepboxError } from 'sweepbox/broad';
import { ALGORITHMS, boxKernel } from '../contenders/contenders.js';
import { ratio, time } from '../format.js';
import { raceTable, target } from '../report.js';
import { boxScene } from '../scenes/scenes.js';
import { jobsFor } from '../section.js';
import { msOf, race } from '../timing.js';

/** @import { RaceOptions, Row } from '../timing.js' */
/** @typedef {(which: { scene: string, n: number }, options: RaceOptions) => Promise<Row>} Race */

const FILL = 'plain fill';

/** @param {number} n */
const coincident = (n) => boxScene(2, n, () => [0, 0, 1, 1]);

/** @type {Race} */
async function raceFill({ scene, n }, options) {
  const kernels = ALGORITHMS.map((algorithm) => boxKernel(algorithm, [coincident(n)]));
  const pairs = new Uint32Array(n * (n - 1));
  const fill = { name: FILL, run: () => pairs.fill(n) };
  return { scene, n, timings: await race([...kernels, fill], options) };
}

/** @type {Race} */
async function raceRefusal({ scene, n }, options) {
  // They share one, because each would keep the memory of the pairs that it found before giving up.
  const broad = new BroadPhase({ capacity: n });
  broad.boxes.set(coincident(n).boxes);
  const contenders = ALGORITHMS.map((algorithm) => ({
    name: algorithm,
    isOwn: true,
    run() {
      broad.algorithm = algorithm;
      try {
        broad.findPairs(n);
      } catch (error) {
        if (error instanceof SweepboxError && error.code === 'TOO_MANY_PAIRS') return;
        throw error;
      }
      throw new Error(`${algorithm} did not refuse ${n} coincident boxes.`);
    },
  }));
  const once = { warmups: 0, samples: 1, limitMs: Number.POSITIVE_INFINITY };
  return { scene, n, timings: await race(contenders, { ...options, ...once }) };
}

/** @param {Row} row */
const autoOverFill = ({ timings }) => msOf(timings, 'auto') / msOf(timings, FILL);

/** @type {import('../section.js').Section<Row>} */
export const output = {
  title: 'Heavy output',
  method:
    "'coincident' is set beside filling an array as large as its pairs. 'refused' has too many " +
    'pairs, and is timed once, until it throws TOO_MANY_PAIRS.',
  jobs: () => [
    ...jobsFor(['coincident'], [5000], raceFill),
    ...jobsFor(['refused'], [1_000_000], raceRefusal),
  ],
  report(rows) {
    const refusals = rows.find(({ scene }) => scene === 'refused')?.timings ?? [];
    return {
      tables: [raceTable(rows, { 'auto ÷ fill': (row) => ratio(autoOverFill(row)) })],
      targets: [
        ...target(
          "auto's time over a plain fill's",
          rows.map((row) => ['', autoOverFill(row)]),
          { atMost: 3 },
        ),
        ...target(
          'Refusing a million coincident boxes',
          refusals.map(({ name, ms }) => [name, Number(ms)]),
          { atMost: 1000, format: time },
        ),
      ],
    };
  },
};
