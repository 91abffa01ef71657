// Every way to find the particles that touch: sweepbox's algorithms, and three in JavaScript.
import { BroadPhase } from 'sweepbox/broad';
import { baselines, pairsOf } from '../../bench/contenders/baselines.js';
import { JS_BRUTE, JS_HASH, JS_TYPED_GRID } from '../../bench/contenders/contenders.js';

/** @import { CircleScene, Frame } from '../../bench/contenders/baselines.js' */
/** @typedef {Pick<import('./presets.js').Scene, 'x' | 'y' | 'radius' | 'largest'>} Circles */
/**
 * One method, set up for some circles.
 * @typedef {object} Search
 * @property {() => Uint32Array} find The pairs are borrowed until any search runs again.
 * @property {() => unknown} run What a race times. The article's double loop only counts its pairs.
 * @property {() => { algorithm: string, tests: number }} stats Of the last call.
 */

/** @type {Record<string, (scene: CircleScene) => Frame>} */
const JS_METHODS = {
  [JS_BRUTE]: baselines['article-brute'],
  [JS_HASH]: baselines['article-grid'],
  [JS_TYPED_GRID]: baselines['typed-grid'],
};

/** @type {BroadPhase | undefined} */
let shared;
/** @type {Uint32Array} Kept, so that JavaScript need not make room for its pairs each frame. */
let room = new Uint32Array();

/** @param {string} method */
export const isInJs = (method) => method in JS_METHODS;

/** @param {number} count */
export function broadPhaseFor(count) {
  shared ??= new BroadPhase({ capacity: count });
  if (shared.capacity < count) shared.reserve(count);
  return shared;
}

/** @type {(method: string, circles: Circles) => Search} */
export const setUp = (method, circles) => (isInJs(method) ? inJs : inWasm)(method, circles);

/** @param {string} method @param {Circles} circles @returns {Search} */
function inWasm(method, { x, y, radius }) {
  const broad = broadPhaseFor(x.length);
  const algorithm = /** @type {BroadPhase['algorithm']} */ (method);
  const find = () => {
    if (broad.algorithm !== algorithm) broad.algorithm = algorithm;
    return broad.findCirclePairs(x, y, radius);
  };
  return { find, run: find, stats: () => broad.stats };
}

/** @param {string} method @param {Circles} circles @returns {Search} */
function inJs(method, { x, y, radius, largest }) {
  const rows = new Float32Array(3 * x.length);
  for (let i = 0; i < x.length; i++) {
    rows[3 * i] = x[i];
    rows[3 * i + 1] = y[i];
    rows[3 * i + 2] = largest;
  }
  const frame = JS_METHODS[method]({ n: x.length, circles: rows });
  if (room.length > frame.found.pairs.length) frame.found.pairs = room;
  const find = () => {
    const pairs = pairsOf(frame);
    room = frame.found.pairs;
    return typeof radius === 'number' ? pairs : keepTouching(pairs, x, y, radius);
  };
  const stats = () => ({ algorithm: method, tests: frame.found.tests });
  return { find, run: frame.collect && typeof radius === 'number' ? frame : find, stats };
}

/**
 * The methods in JavaScript know one radius, so they search with the largest and this drops the
 * excess.
 * @param {Uint32Array} pairs
 * @param {Float32Array} x
 * @param {Float32Array} y
 * @param {Float32Array} radii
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
  return pairs.subarray(0, length);
}
