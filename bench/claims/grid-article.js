// The grid article's claims, measured on its own two methods.
import { crossover, describeCrossover } from '../article.js';
import { baselines } from '../contenders/baselines.js';
import { baseline, JS_BRUTE, JS_HASH, jsBaselines } from '../contenders/contenders.js';
import { flatbush } from '../contenders/peers.js';
import { comparison, count, percent, ratio } from '../format.js';
import { circleScene, rng, scenes } from '../scenes/scenes.js';
import { race } from '../timing.js';
import { inTurn, judge } from './claim.js';

/** @import { CircleScene } from '../scenes/scenes.js' */
/** @import { RaceOptions, Timing } from '../timing.js' */

const RADIUS = 10;

/**
 * Races the double loop and the hash, in that order.
 * @param {CircleScene} scene
 * @param {RaceOptions} options
 */
const duel = (scene, options) => race(jsBaselines(scene).slice(0, 2), options);

/** How many times as fast the second is as the first. @param {Timing[]} timings */
const speedUp = ([first, second]) => Number(first.ms) / Number(second.ms);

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
    async measure(options) {
      const rows = await inTurn([128, 256, 512, 1024, 2048, 4096], options, async (n, share) => ({
        scene: 'article',
        n,
        timings: await duel(scenes.article(n), share),
      }));
      const overtakesAt = Number(crossover(rows, JS_HASH)?.n);
      const lag = 1 / speedUp(rows[0].timings);
      return {
        measured:
          `The hash wins ${describeCrossover(rows, JS_HASH)}. ` +
          `At 128 it is ${comparison(1 / lag)} the loop.`,
        verdict: judge(overtakesAt >= 1024 && overtakesAt <= 4096, lag >= 3 && lag <= 12),
      };
    },
  },
  G2: {
    text: 'Fewer tests is not less time: at 128 circles the hash does 1/813 of the tests.',
    async measure(options) {
      const [loop, hash] = await duel(scenes.article(128), options);
      const saving = Number(loop.tests) / Number(hash.tests);
      return {
        measured:
          `The hash does ${count(hash.tests)} tests to the loop's ${count(loop.tests)} ` +
          `(1/${count(saving)}), and is ${comparison(speedUp([loop, hash]))} the loop.`,
        verdict: judge(saving > 100 && speedUp([loop, hash]) < 1),
      };
    },
  },
  G3: {
    text: 'Cells of 2r and 4r differ by about 15% at most. Cells under 2r miss pairs; huge ones go quadratic.',
    async measure(options) {
      const scene = scenes.article(2048);
      /** @param {number} radii */
      const hash = (radii) => baselines['article-grid'](scene, radii * RADIUS);
      const contenders = [2, 4, 200].map((radii) => baseline(`${radii}r`, hash(radii)));
      const [two, four, huge] = await race(contenders, options);
      const gap = Math.max(speedUp([two, four]), speedUp([four, two])) - 1;
      const missed = 1 - hash(1)() / hash(2)();
      const tested = Number(huge.tests) / ((scene.n * (scene.n - 1)) / 2);
      return {
        measured:
          `At 2,048 circles, 4r is ${comparison(speedUp([two, four]))} 2r. Cells of r miss ` +
          `${percent(missed)} of the pairs. One huge cell tests ${percent(tested)} of all pairs, ` +
          `and takes ${ratio(speedUp([huge, two]))} the time.`,
        verdict: judge(gap <= 0.2, missed > 0, tested > 0.5),
      };
    },
  },
  G4: {
    text: 'On eight Gaussian clusters of 2,048 circles the hash is still 1.3 times faster.',
    async measure(options) {
      const lead = speedUp(await duel(scenes.clusters(2048), options));
      return {
        measured: `The hash is ${comparison(lead)} the loop.`,
        verdict: judge(lead > 1, lead >= 1.2),
      };
    },
  },
  G5: {
    text: 'Nearly coincident points defeat a grid; use a BVH or k-d tree.',
    async measure(options) {
      const [apart, piled] = await inTurn([0.001, RADIUS], options, raceInOneCell);
      return {
        measured:
          `With 1,000 tiny circles in one cell, the hash is ` +
          `${comparison(speedUp([apart.loop, apart.hash]))} the loop, and a JS tree (Flatbush) is ` +
          `${comparison(speedUp([apart.hash, apart.tree]))} the hash. If they all overlap, the tree ` +
          `is ${comparison(speedUp([piled.hash, piled.tree]))} the hash.`,
        verdict: judge(
          speedUp([apart.loop, apart.hash]) < 1,
          speedUp([apart.hash, apart.tree]) > 1,
          speedUp([piled.hash, piled.tree]) > 1,
        ),
      };
    },
  },
};
