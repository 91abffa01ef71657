// The grid article's experiment, and what its results say.
import {
  ALGORITHMS,
  circleKernel,
  JS_BASELINES,
  JS_BRUTE,
  jsBaselines,
} from './contenders/contenders.js';
import { comparison, count, time } from './format.js';
import { scenes } from './scenes/scenes.js';
import { fastest, msOf, race } from './timing.js';

/** @import { RaceOptions, Row } from './timing.js' */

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
 * Where one contender overtakes another for good, interpolated on log-log axes. Null if it leads
 * at every count, or does not lead at the last.
 * @param {Row[]} rows In order of `n`.
 * @param {string} challenger
 * @param {string} [holder]
 * @returns {{ n: number, ms: number } | null}
 */
export function crossover(rows, challenger, holder = JS_BRUTE) {
  const points = rows
    .map(({ n, timings }) => {
      const ms = msOf(timings, challenger);
      return { n, ms, lag: Math.log(ms / msOf(timings, holder)) };
    })
    .filter(({ lag }) => !Number.isNaN(lag));
  const last = points.findLastIndex(({ lag }) => lag > 0);
  if (last < 0 || last === points.length - 1) return null;
  const [before, after] = points.slice(last);
  const t = before.lag / (before.lag - after.lag);
  return {
    n: before.n * (after.n / before.n) ** t,
    ms: before.ms * (after.ms / before.ms) ** t,
  };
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

/**
 * One sentence on what won a race, and by how much.
 * @param {Row} row
 * @param {readonly string[]} rivals The contenders that are not sweepbox.
 */
export function describeWinner({ n, timings }, rivals = JS_BASELINES) {
  const winner = fastest(
    timings,
    timings.map(({ name }) => name),
  );
  const rival = fastest(timings, rivals);
  const auto = msOf(timings, 'auto');
  if (!(winner.ms > 0)) return `At ${count(n)} objects, every contender was skipped.`;
  const whose = rivals.includes(winner.name) ? '' : "sweepbox's ";
  const won = `At ${count(n)} objects, ${whose}${winner.name} won in ${time(winner.ms)}`;
  if (!(rival.ms > 0 && auto > 0)) return `${won}; there is no rival's time to set beside auto's.`;
  const lead = `${comparison(rival.ms / auto)} the best of the others, ${rival.name}.`;
  return winner.name === 'auto' ? `${won}: ${lead}` : `${won}; the default, auto, was ${lead}`;
}
