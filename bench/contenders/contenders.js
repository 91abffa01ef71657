// sweepbox's kernels and the JS baselines, as contenders in a race.
import { BroadPhase } from 'sweepbox/broad';
import { cycle, unrelatedFrames } from '../scenes/frames.js';
import { digest } from '../timing.js';
import { baselines, pairsOf } from './baselines.js';

/** @import { Frame } from './baselines.js' */
/** @import { CircleScene, Scene } from '../scenes/scenes.js' */
/** @import { Contender } from '../timing.js' */
/** @typedef {(typeof ALGORITHMS)[number]} Algorithm */

export const FIXED_ALGORITHMS = /** @type {const} */ ([
  'brute',
  'grid',
  'sweep',
  'hybrid',
  'bvh',
  'interval-tree',
]);
export const ALGORITHMS = /** @type {const} */ (['auto', ...FIXED_ALGORITHMS]);

export const JS_BRUTE = 'JS double loop';
export const JS_HASH = 'JS hash';
export const JS_TYPED_GRID = 'JS typed grid';
export const JS_BASELINES = [JS_BRUTE, JS_HASH, JS_TYPED_GRID];

export const FLATBUSH = 'Flatbush';
export const BOX_INTERSECT = 'box-intersect';
export const RBUSH = 'RBush';
export const PEERS = [FLATBUSH, BOX_INTERSECT, RBUSH];

export const TWO_AXES = 'indexes x and y only, and tests z on each candidate';

export const THREADED = 'threaded auto';

// Past this, brute force is not started where nothing could stop it.
const MOST_FOR_BRUTE = 30_000;

/**
 * @param {Algorithm} algorithm
 * @param {Scene} scene
 * @param {(broad: BroadPhase) => () => Uint32Array} search Makes the timed call.
 * @returns {Contender}
 */
function kernel(algorithm, { n, dim }, search) {
  const broad = new BroadPhase({ capacity: n, dimensions: dim, algorithm });
  const isHopeless = algorithm === 'brute' && n > MOST_FOR_BRUTE;
  return {
    name: algorithm,
    isOwn: true,
    run: search(broad),
    answer: digest,
    tests: () => broad.stats.tests,
    choice: () => broad.stats.algorithm,
    skip: isHopeless ? 'too slow: it would test every pair' : undefined,
  };
}

/**
 * Copies the next frame's boxes in, and finds their pairs.
 * @param {Algorithm} algorithm
 * @param {Scene[]} frames
 * @param {number} [countA] Finds only the pairs between this many first rows and the rest.
 */
export function boxKernel(algorithm, frames, countA) {
  const next = cycle(frames);
  return kernel(algorithm, frames[0], (broad) => () => {
    const { n, boxes } = next();
    broad.boxes.set(boxes);
    return countA ? broad.findPairsBetween(countA, n - countA) : broad.findPairs(n);
  });
}

/**
 * Finds the pairs of equal circles from the caller's own arrays.
 * @param {Algorithm} algorithm
 * @param {CircleScene} scene
 */
export function circleKernel(algorithm, scene) {
  const radius = scene.circles[2];
  const next = cycle(
    unrelatedFrames(scene).map(({ circles }) => ({
      xs: circles.filter((_, i) => i % 3 === 0),
      ys: circles.filter((_, i) => i % 3 === 1),
    })),
  );
  return kernel(algorithm, scene, (broad) => () => {
    const { xs, ys } = next();
    return broad.findCirclePairs(xs, ys, radius);
  });
}

/**
 * @param {string} name
 * @param {Frame} frame
 * @returns {Contender}
 */
export const baseline = (name, frame) => ({
  name,
  run: frame,
  answer: () => digest(pairsOf(frame)),
  tests: () => frame.found.tests,
});

/** The double loop, the hash and the typed-array grid. @param {CircleScene} scene */
export const jsBaselines = (scene) => [
  baseline(JS_BRUTE, baselines['article-brute'](scene)),
  baseline(JS_HASH, baselines['article-grid'](scene)),
  baseline(JS_TYPED_GRID, baselines['typed-grid'](scene)),
];

/**
 * Makes a contender answer for every frame of a sequence, not only the first.
 * @param {Contender} contender
 * @param {Scene[]} frames
 * @returns {Contender}
 */
export const checkedThrough = (contender, frames) => ({
  ...contender,
  answer: (first) =>
    frames.map((_, i) => contender.answer?.(i ? contender.run() : first)).join('; '),
});
