// One timed search for touching particles, by any method. It runs on the page or in a worker.
import { BroadPhase } from 'sweepbox/broad';
import { bruteForce, hashGrid, Particle } from '../../bench/contenders/baselines.js';

/** @typedef {Pick<import('./presets.js').Scene, 'x' | 'y' | 'radius' | 'largest'>} Circles */
/** @typedef {{ pairs: Uint32Array, tests: number, ran: string, ms: number, threads?: number }} Found */

/** @type {Record<string, typeof bruteForce>} */
export const JS_METHODS = { 'js-brute': bruteForce, 'js-hash': hashGrid };

/** @type {BroadPhase | undefined} */
let broad;
const output = { pairs: new Uint32Array(), tests: 0 };

/**
 * The pairs are borrowed until the next search.
 * @param {string} method
 * @param {Circles} circles
 * @returns {Found}
 */
export function search(method, circles) {
  if (method in JS_METHODS) return searchInJs(method, circles);
  const { x, y, radius } = circles;
  broad ??= new BroadPhase({ capacity: x.length });
  if (broad.capacity < x.length) broad.reserve(x.length);
  broad.algorithm = /** @type {BroadPhase['algorithm']} */ (method);

  const start = performance.now();
  const pairs = broad.findCirclePairs(x, y, radius);
  const ms = performance.now() - start;
  return { pairs, ms, tests: broad.stats.tests, ran: broad.stats.algorithm };
}

/** @param {string} method @param {Circles} circles @returns {Found} */
function searchInJs(method, circles) {
  const { x, y, radius, largest } = circles;
  // The article keeps its particles as objects, so making them is not part of its time.
  const particles = Array.from(x, (_, i) => new Particle(x[i], y[i]));
  if (output.pairs.length === 0) output.pairs = new Uint32Array(64 * x.length);

  const start = performance.now();
  const length = 2 * JS_METHODS[method](particles, 2 * largest, output);
  if (length > output.pairs.length) {
    output.pairs = new Uint32Array(2 * length);
    return searchInJs(method, circles);
  }
  let pairs = output.pairs.subarray(0, length);
  if (typeof radius !== 'number') pairs = pairs.subarray(0, keepTouching(pairs, x, y, radius));
  return { pairs, ms: performance.now() - start, tests: output.tests, ran: method };
}

/**
 * The article's methods know one radius, so they search with the largest and this drops the excess.
 * @param {Uint32Array} pairs
 * @param {Float32Array} x
 * @param {Float32Array} y
 * @param {Float32Array} radii
 * @returns {number} The length left.
 */
function keepTouching(pairs, x, y, radii) {
  let length = 0;
  for (let k = 0; k < pairs.length; k += 2) {
    const a = pairs[k];
    const b = pairs[k + 1];
    if ((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 > (radii[a] + radii[b]) ** 2) continue;
    pairs[length++] = a;
    pairs[length++] = b;
  }
  return length;
}
