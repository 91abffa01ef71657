// The grid article's experiment, and what its results say.
import {
  ALGORITHMS,
  circleKernel,
  JS_BRUTE,
  JS_HASH,
  jsBaselines,
} from './contenders/contenders.js';
import { count } from './format.js';
import { published } from './published.js';
import { scenes } from './scenes/scenes.js';
import { msOf, race } from './timing.js';

/** @import { RaceOptions, Row } from './timing.js' */

/** The article's table in the form of a race's results. @type {Row[]} */
export const publishedRows = published.rows.map(
  ({ n, bruteMs, bruteTests, gridMs, gridTests }) => ({
    scene: 'article',
    n,
    timings: [
      { name: JS_BRUTE, ms: bruteMs, tests: bruteTests, samples: 11 },
      { name: JS_HASH, ms: gridMs, tests: gridTests, samples: 11 },
    ],
  }),
);

/**
 * Races the JS baselines and every kernel on the article's circles.
 * @param {{ n: number }} size
 * @param {RaceOptions} [options]
 * @returns {Promise<Row>}
 */
export async function raceArticle({ n }, options) {
  const scene = scenes.article(n);
  const kernels = ALGORITHMS.map((algorithm) => circleKernel(algorithm, scene));
  return { scene: 'article', n, timings: await race([...jsBaselines(scene), ...kernels], options) };
}

/**
 * Where a lag falls through 1 for good, interpolated on log-log axes. Null if it is never above 1,
 * or is still so at the last count.
 * @param {{ n: number, lag: number }[]} points In order of `n`.
 */
export function crossing(points) {
  const last = points.findLastIndex(({ lag }) => lag > 1);
  if (last < 0 || last === points.length - 1) return null;
  const [before, after] = points.slice(last);
  const share = Math.log(before.lag) / Math.log(before.lag / after.lag);
  return { n: before.n * (after.n / before.n) ** share, last, share };
}

/**
 * Where one contender overtakes another for good. Null if it leads at every count, or does not
 * lead at the last.
 * @param {Row[]} rows In order of `n`.
 * @param {string} challenger
 * @param {string} [holder]
 * @returns {{ n: number, ms: number } | null}
 */
export function crossover(rows, challenger, holder = JS_BRUTE) {
  const points = rows
    .map(({ n, timings }) => {
      const ms = msOf(timings, challenger);
      return { n, ms, lag: ms / msOf(timings, holder) };
    })
    .filter(({ lag }) => !Number.isNaN(lag));
  const at = crossing(points);
  if (!at) return null;
  const [before, after] = points.slice(at.last);
  return { n: at.n, ms: before.ms * (after.ms / before.ms) ** at.share };
}

/**
 * Says from what count one contender beats another.
 * @param {Row[]} rows
 * @param {string} challenger
 * @param {string} [holder]
 */
export function describeCrossover(rows, challenger, holder = JS_BRUTE) {
  const point = crossover(rows, challenger, holder);
  if (point) return `from about ${count(Number(point.n.toPrecision(2)))} circles`;
  const last = rows.findLast(
    ({ timings }) => msOf(timings, challenger) * msOf(timings, holder) > 0,
  );
  if (!last) return 'at no count where both were timed';
  const leads = msOf(last.timings, challenger) <= msOf(last.timings, holder);
  return leads ? 'at every count' : `not by ${count(last.n)} circles`;
}
