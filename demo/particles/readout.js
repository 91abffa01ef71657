// The figures under the stage: what the last frame found, and where a frame's time goes.
import { byId, show } from '../../web/site/dom.js';
import { roughTime } from '../shared/stopwatch.js';

/** @typedef {{ detection: number, response: number, drawing: number }} Times In milliseconds. */

const BUDGET_MS = 1000 / 60;
/** Times are means over this long, since one frame's can be shorter than the timer's step. */
const WINDOW_MS = 400;
const PARTS = /** @type {const} */ (['detection', 'response', 'drawing']);

/** @type {Times[]} */
let samples = [];
let since = 0;

/**
 * Forgets the frames so far, so that two settings never share a figure. A paused demo shows no
 * times here, since one frame alone runs cold.
 * @param {boolean} paused
 */
export function clearTimes(paused) {
  samples = [];
  since = performance.now();
  const none = paused ? '–' : '…';
  show({ rate: paused ? 'paused' : none, total: none });
  for (const part of PARTS) {
    show({ [`${part}-ms`]: none });
    byId(`${part}-bar`).style.width = '0';
  }
}

/**
 * Adds a frame of a running demo, and returns whether that brought the times up to date.
 * @param {Times} times
 */
export function recordTimes(times) {
  samples.push(times);
  const elapsed = performance.now() - since;
  if (elapsed < WINDOW_MS) return false;

  const means = PARTS.map((part) => samples.reduce((sum, s) => sum + s[part], 0) / samples.length);
  const total = means[0] + means[1] + means[2];
  show({
    rate: Number(((1000 * samples.length) / elapsed).toPrecision(2)),
    total: roughTime(total),
  });
  for (const [k, part] of PARTS.entries()) {
    show({ [`${part}-ms`]: roughTime(means[k]) });
    byId(`${part}-bar`).style.width = `${(100 * means[k]) / Math.max(total, BUDGET_MS)}%`;
  }
  samples = [];
  since = performance.now();
  return true;
}

/**
 * @param {number} frame
 * @param {import('./search.js').Found} [found] A pile needs no search.
 */
export function showFound(frame, found) {
  if (!found) return show({ frame, ran: 'separateCircles', tests: '–', pairs: '–' });
  const { pairs, tests, ran, threads } = found;
  show({ frame, ran: threads ? `${ran} × ${threads}` : ran, tests, pairs: pairs.length / 2 });
}
