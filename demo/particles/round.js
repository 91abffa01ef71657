// One round of the race: every method finds the pairs of one frame, and is timed on a batch of calls.
import { ALGORITHMS, JS_BASELINES, JS_BRUTE } from '../../bench/contenders/contenders.js';
import { cycle } from '../../bench/scenes/frames.js';
import { digest, race } from '../../bench/timing.js';
import { isInJs, setUp } from './methods.js';

/** @import { Circles } from './methods.js' */
/** @typedef {{ name: string, ms: number, isEstimate: boolean }} Lap */
/** @typedef {{ count: number, pairs: number, laps: Lap[] }} Round */

export const METHODS = [...JS_BASELINES, ...ALGORITHMS];
/**
 * Testing all the pairs of more than this would hold up a round for seconds. It is timed on this
 * many of the particles instead, and scaled by the number of tests.
 */
export const MOST_FOR_ALL_PAIRS = 8192;
const ALL_PAIRS = [JS_BRUTE, 'brute'];
/** An engine optimises a method again after each of its first few set-ups. */
const WARM_UP = { count: 1024, rounds: 4 };

let warmUps = 0;

/** @type {(circles: Circles, change: (column: Float32Array) => Float32Array) => Circles} */
const mapColumns = ({ x, y, radius, largest }, change) => ({
  x: change(x),
  y: change(y),
  radius: typeof radius === 'number' ? radius : change(radius),
  largest,
});

/** Up to `most` of the circles, evenly picked. @param {Circles} circles @param {number} most */
function thin(circles, most) {
  const length = Math.min(circles.x.length, most);
  return mapColumns(circles, (column) =>
    Float32Array.from({ length }, (_, i) => column[Math.floor((i * column.length) / length)]),
  );
}

/** Checks that the methods agree, and times them. @param {string[]} names @param {Circles} circles */
async function time(names, circles) {
  // As in the benchmark, every other call of sweepbox has the rows reversed. Otherwise `sweep` would
  // find its last order already sorted.
  const reversed = mapColumns(circles, (column) => column.toReversed());
  const contenders = names.map((name) => {
    const search = setUp(name, circles);
    const next = cycle([search, isInJs(name) ? search : setUp(name, reversed)]);
    /** @param {unknown} result */
    const answer = (result) => digest(result instanceof Uint32Array ? result : search.find());
    return { name, run: () => next().run(), answer };
  });
  // The first call checks the answer, and batches then double until the timer can resolve one.
  return race(contenders, { warmups: 0, samples: 1, limitMs: Infinity });
}

/** @param {Circles} circles @returns {Promise<Round>} */
export async function raceRound(circles) {
  for (; warmUps < WARM_UP.rounds; warmUps++) await time(METHODS, thin(circles, WARM_UP.count));
  const count = circles.x.length;
  const estimated = count > MOST_FOR_ALL_PAIRS ? ALL_PAIRS : [];
  const measured = METHODS.filter((name) => !estimated.includes(name));
  // The estimates go first: scaling would multiply a pause to collect the hash's garbage.
  const sampled =
    estimated.length > 0 ? await time(estimated, thin(circles, MOST_FOR_ALL_PAIRS)) : [];
  const whole = await time(measured, circles);
  const scale = (count / MOST_FOR_ALL_PAIRS) ** 2;
  const laps = [
    ...whole.map(({ name, ms }) => ({ name, ms: Number(ms), isEstimate: false })),
    ...sampled.map(({ name, ms }) => ({ name, ms: Number(ms) * scale, isEstimate: true })),
  ];
  return { count, pairs: Number.parseInt(String(whole[0].answer), 10), laps };
}
