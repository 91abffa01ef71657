// The live figures beside the stage.
import { published } from '../../bench/published.js';
import { byId, show } from '../../web/site/dom.js';

/** @typedef {{ detection: number, response: number, drawing: number }} Times In milliseconds. */

const BUDGET_MS = 1000 / 60;
/** Times are means over this long, since one frame's can be shorter than the timer's step. */
const WINDOW_MS = 400;
const PARTS = /** @type {const} */ (['detection', 'response', 'drawing']);
/** @type {Record<string, string>} */
const NAMES = { 'js-brute': 'JS brute force', 'js-hash': 'JS hash' };

/** @param {number} value */
const round = (value) =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 1 ? 2 : 3 });

/** @type {Times[]} */
let samples = [];
let since = 0;

/** Forgets the frames so far, so that two settings never share a figure. */
export function clearReadout() {
  samples = [];
  since = performance.now();
  show({ detection: '…', rate: '…', tests: '…', pairs: '…', ran: '…', total: '…' });
  for (const part of PARTS) {
    show({ [`${part}-ms`]: '…' });
    byId(`${part}-bar`).style.width = '0';
  }
}

/**
 * @param {import('./search.js').Found} found
 * @param {Times} times
 * @param {number} frame
 * @param {boolean} paused
 */
export function record({ pairs, tests, ran, threads }, times, frame, paused) {
  samples.push(times);
  const elapsed = performance.now() - since;
  if (elapsed < WINDOW_MS && !paused) return;

  const means = PARTS.map((part) => samples.reduce((sum, s) => sum + s[part], 0) / samples.length);
  const total = means[0] + means[1] + means[2];
  show({
    detection: `${round(means[0])} ms`,
    rate: paused ? 'paused' : round((1000 * samples.length) / elapsed),
    tests,
    pairs: pairs.length / 2,
    ran: threads ? `${ran} × ${threads}` : (NAMES[ran] ?? ran),
    frame,
    total: `${round(total)} ms`,
  });
  for (const [k, part] of PARTS.entries()) {
    show({ [`${part}-ms`]: round(means[k]) });
    byId(`${part}-bar`).style.width = `${(100 * means[k]) / Math.max(total, BUDGET_MS)}%`;
  }
  samples = [];
  since = performance.now();
}

/**
 * Shows what the grid article published for the nearest count, by its most similar method.
 * @param {number} count
 * @param {string} method
 */
export function showArticle(count, method) {
  const { n, gridMs, bruteMs } = published.rows.reduce((a, b) =>
    Math.abs(a.n - count) <= Math.abs(b.n - count) ? a : b,
  );
  const circles = n.toLocaleString('en');
  const isBrute = method.endsWith('brute');
  show({
    'article-method': `Article, ${circles} *`,
    'article-time': `${round(isBrute ? bruteMs : gridMs)} ms`,
    article:
      `* WangZi's grid article, with JS ${isBrute ? 'brute force' : 'hashing'} on ${circles} circles` +
      `${n < count ? ' (the most it tried)' : ''}, on another machine and scene.`,
  });
}
