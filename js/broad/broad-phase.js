import { LocalKernel } from './local-kernel.js';
import { Separator } from './separator.js';
import { readSettings } from './settings.js';

/** @import { Output } from '../runtime/columns.js' */
/** @import { SeparateOptions } from './separator.js' */
/** @import { BroadPhaseStats } from './kernel.js' */
/** @import { Algorithm, BroadPhaseOptions } from './settings.js' */

/**
 * Finds overlapping pairs among boxes, circles or spheres. Touching counts.
 *
 * Each search returns `[a0, b0, a1, b1, …]`, with every pair once and `a < b`. The array is
 * borrowed: it lasts until the next call.
 */
export class BroadPhase {
  #kernel;
  #separator = new Separator();

  /** @param {BroadPhaseOptions} options */
  constructor(options) {
    this.#kernel = new LocalKernel(readSettings('new BroadPhase', options));
  }

  /**
   * The rows to search, inside wasm memory: minX, minY, maxX, maxY each, or six numbers in 3D.
   * It stays valid until you call `reserve()`.
   * @returns {Float32Array}
   */
  get boxes() {
    return this.#kernel.boxes;
  }

  /** @returns {number} */
  get capacity() {
    return this.#kernel.capacity;
  }

  /** @returns {Algorithm} */
  get algorithm() {
    return this.#kernel.settings.algorithm;
  }

  set algorithm(name) {
    this.#kernel.setAlgorithm(name);
  }

  /**
   * The figures of the last search.
   * @returns {BroadPhaseStats}
   */
  get stats() {
    return this.#kernel.stats;
  }

  /** With a tag of its own, Vue's `reactive` leaves it as it is. */
  get [Symbol.toStringTag]() {
    return 'BroadPhase';
  }

  /**
   * Grows, keeping the rows. Read `boxes` again afterwards.
   * @param {number} capacity
   * @returns {void}
   */
  reserve(capacity) {
    this.#kernel.reserve(capacity);
  }

  /**
   * The pairs among the first `count` rows of `boxes`.
   * @param {number} count
   * @returns {Uint32Array}
   */
  findPairs(count) {
    this.#kernel.askForBoxes(count);
    return this.#kernel.find();
  }

  /**
   * Only the pairs with `a` in the first `countA` rows and `b` in the next `countB`.
   * @param {number} countA
   * @param {number} countB
   * @returns {Uint32Array}
   */
  findPairsBetween(countA, countB) {
    this.#kernel.askForBoxesBetween(countA, countB);
    return this.#kernel.find();
  }

  /**
   * The pairs among circles in your own arrays, exact for the values rounded to float32.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count] Default `x.length`.
   * @returns {Uint32Array}
   */
  findCirclePairs(x, y, radius, count) {
    this.#kernel.askForBalls(2, x, y, undefined, radius, count);
    return this.#kernel.find();
  }

  /**
   * The same for spheres.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number>} z
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count] Default `x.length`.
   * @returns {Uint32Array}
   */
  findSpherePairs(x, y, z, radius, count) {
    this.#kernel.askForBalls(3, x, y, z, radius, count);
    return this.#kernel.find();
  }

  /**
   * Only the pairs with `a` in the first `countA` circles and `b` in the next `countB`.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {number | ArrayLike<number>} radius
   * @param {number} countA
   * @param {number} countB
   * @returns {Uint32Array}
   */
  findCirclePairsBetween(x, y, radius, countA, countB) {
    this.#kernel.askForBallsBetween(2, x, y, undefined, radius, countA, countB);
    return this.#kernel.find();
  }

  /**
   * The same for spheres.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number>} z
   * @param {number | ArrayLike<number>} radius
   * @param {number} countA
   * @param {number} countB
   * @returns {Uint32Array}
   */
  findSpherePairsBetween(x, y, z, radius, countA, countB) {
    this.#kernel.askForBallsBetween(3, x, y, z, radius, countA, countB);
    return this.#kernel.find();
  }

  /**
   * Pushes overlapping circles apart, writing into `x` and `y`. It conserves their centre of mass.
   * @param {Output} x
   * @param {Output} y
   * @param {number | ArrayLike<number>} radius
   * @param {SeparateOptions} [options]
   * @returns {void}
   */
  separateCircles(x, y, radius, options) {
    this.#separator.separate(this.#kernel, [x, y], radius, options);
  }

  /**
   * The same for spheres.
   * @param {Output} x
   * @param {Output} y
   * @param {Output} z
   * @param {number | ArrayLike<number>} radius
   * @param {SeparateOptions} [options]
   * @returns {void}
   */
  separateSpheres(x, y, z, radius, options) {
    this.#separator.separate(this.#kernel, [x, y, z], radius, options);
  }
}
