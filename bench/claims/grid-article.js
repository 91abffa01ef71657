// The grid article's claims, measured on its own two methods.
import { crossing } from '../article.js';
import { baselines } from '../contenders/baselines.js';
import { baseline, JS_BRUTE, JS_HASH, jsBaselines } from '../contenders/contenders.js';
import { flatbush } from '../contenders/peers.js';
import { combine, speedOver } from '../estimate.js';
import { count, ratio } from '../format.js';
import { circleScene, rng, scenes } from '../scenes/scenes.js';
import { race } from '../timing.js';
import { inTurn } from './claim.js';

/** @import { CircleScene } from '../scenes/scenes.js' */
/** @import { RaceOptions } from '../timing.js' */

const RADIUS = 10;
const COUNTS = [128, 256, 512, 1024, 2048, 4096, 8192];

/**
 * Races the double loop and the hash, in that order.
 * @param {CircleScene} scene
 * @param {RaceOptions} options
 */
const duel = (scene, options) => race(jsBaselines(scene).slice(0, 2), options);

/**
 * The count at which the hash overtakes the loop, or the end of `COUNTS` beyond which that lies.
 * @param {number[]} lags The hash's time over the loop's, at each count.
 */
function overtakesAt(...lags) {
  const end = lags[lags.length - 1] > 1 ? Math.max(...COUNTS) : COUNTS[0];
  return crossing(lags.map((lag, i) => ({ n: COUNTS[i], lag })))?.n ?? end;
}

/**
 * The double loop, the hash with its usual cells, and a JS tree, on 1,000 circles in one cell.
 * @param {number} radius
 * @param {RaceOptions} options
 */
async function raceInOneCell(radius, options) {
  const r = rng(51);
  const scene = circleScene(1000, () => [r(), r(), radius]);
  const c = scene.circles;
  /** @type {import('../contenders/peers.js').PairFilter} */
  const touch = (a, b) =>
    (c[3 * a] - c[3 * b]) ** 2 + (c[3 * a + 1] - c[3 * b + 1]) ** 2 <= (2 * c[2]) ** 2;
  const contenders = [
    baseline(JS_BRUTE, baselines['article-brute'](scene)),
    baseline(JS_HASH, baselines['article-grid'](scene, 2 * RADIUS)),
    flatbush([scene], touch),
  ];
  const [loop, hash, tree] = await race(contenders, options);
  return { loop, hash, tree };
}

/** @type {Record<string, import('./claim.js').Claim>} */
export const gridClaims = {
  G1: {
    text: 'The hash is slower than the double loop until about 2,048 circles; at 128 it is 6 times slower.',
    setUp:
      "The article's two methods, on 128 to 8,192 circles. Each figure may be off by a factor of two.",
    rules: {
      crossover: {
        what: 'Circles at which the hash overtakes the loop',
        unit: 'count',
        atLeast: 1024,
        atMost: 4096,
      },
      lag: {
        what: "The hash's time over the loop's, at 128",
        unit: 'ratio',
        atLeast: 3,
        atMost: 12,
      },
    },
    async measure(options) {
      const duels = await inTurn(COUNTS, options, (n, share) => duel(scenes.article(n), share));
      const lags = duels.map(([loop, hash]) => speedOver(loop, hash));
      return { figures: { crossover: combine(overtakesAt, lags), lag: lags[0] } };
    },
  },
  G2: {
    text: 'Fewer tests is not less time: at 128 circles the hash does 1/813 of the tests.',
    setUp: "The article's two methods, on 128 circles.",
    rules: {
      tests: { what: "The hash's tests, as a share of the loop's", unit: 'percent', atMost: 0.01 },
      lag: { what: "The hash's time over the loop's", unit: 'ratio', atLeast: 1 },
    },
    async measure(options) {
      const [loop, hash] = await duel(scenes.article(128), options);
      return {
        figures: { tests: Number(hash.tests) / Number(loop.tests), lag: speedOver(loop, hash) },
        remark: `The hash does ${count(hash.tests)} tests to the loop's ${count(loop.tests)}.`,
      };
    },
  },
  G3: {
    text: 'Cells of 2r and 4r differ by about 15% at most. Cells under 2r miss pairs; huge ones go quadratic.',
    setUp: 'The hash on 2,048 circles, with cells of r, 2r, 4r and the whole world.',
    rules: {
      gap: {
        what: 'The time with cells of 4r over that with 2r',
        unit: 'ratio',
        atLeast: 1 / 1.2,
        atMost: 1.2,
      },
      missed: { what: 'Pairs that cells of r miss', unit: 'count', atLeast: 1 },
      tested: {
        what: 'The share of all pairs that one huge cell tests',
        unit: 'percent',
        atLeast: 0.5,
      },
    },
    async measure(options) {
      const scene = scenes.article(2048);
      /** @param {number} radii */
      const hash = (radii) => baselines['article-grid'](scene, radii * RADIUS);
      const contenders = [2, 4, 200].map((radii) => baseline(`${radii}r`, hash(radii)));
      const [two, four, huge] = await race(contenders, options);
      const pairs = hash(2)();
      return {
        figures: {
          gap: speedOver(two, four),
          missed: pairs - hash(1)(),
          tested: Number(huge.tests) / ((scene.n * (scene.n - 1)) / 2),
        },
        remark: `There are ${count(pairs)} pairs. The huge cell takes ${ratio(speedOver(two, huge).value)} the time of 2r.`,
      };
    },
  },
  G4: {
    text: 'On eight Gaussian clusters of 2,048 circles the hash is still 1.3 times faster.',
    setUp: "The article's two methods, on the clusters scene.",
    rules: {
      wins: { what: "The hash's speed over the loop's, to win at all", unit: 'ratio', atLeast: 1 },
      lead: { what: 'The same, to win by about as much as claimed', unit: 'ratio', atLeast: 1.2 },
    },
    async measure(options) {
      const [loop, hash] = await duel(scenes.clusters(2048), options);
      const lead = speedOver(hash, loop);
      return { figures: { wins: lead, lead } };
    },
  },
  G5: {
    text: 'Nearly coincident points defeat a grid; use a BVH or k-d tree.',
    setUp:
      '1,000 circles within a unit square: tiny, and then so large that all overlap. The tree is Flatbush.',
    rules: {
      lag: { what: "The hash's time over the loop's, on tiny circles", unit: 'ratio', atLeast: 1 },
      apart: {
        what: "The tree's speed over the hash's, on tiny circles",
        unit: 'ratio',
        atLeast: 1,
      },
      piled: { what: 'The same, when all overlap', unit: 'ratio', atLeast: 1 },
    },
    async measure(options) {
      const [apart, piled] = await inTurn([0.001, RADIUS], options, raceInOneCell);
      return {
        figures: {
          lag: speedOver(apart.loop, apart.hash),
          apart: speedOver(apart.tree, apart.hash),
          piled: speedOver(piled.tree, piled.hash),
        },
      };
    },
  },
};
