// The JS side of c_src/wasm/kernel.h: it puts a request into wasm memory, and reads what came of it.
import { checkChoice, checkCount, invalidArgument, isList } from '../check.js';
import { invalidBox, invalidRound, overCapacity, tooManyPairs } from './errors.js';
import { ALGORITHMS, checkCapacity } from './settings.js';

/** @import { Instance } from '../wasm.js' */
/** @import { Algorithm, Settings } from './settings.js' */

/**
 * @typedef {object} BroadPhaseStats Diagnostics, which may change with tuning.
 * @property {Exclude<Algorithm, 'auto'>} algorithm The one that ran.
 * @property {number} tests The candidate pairs that it compared.
 * @property {number} pairs
 * @property {number} skipped Invalid rows that were left out.
 */

// Offsets, in 32-bit words, into sb_kernel and sb_broad_stats.
const [BOXES, COLUMNS, PAIRS, STATS] = [0, 1, 5, 6];
const [MARGIN, CELL_SIZE, ALGORITHM, PAIR_LIMIT, SKIP_INVALID] = [8, 10, 11, 12, 13];
const [PAIR_COUNT, SKIPPED, INVALID_ROW, ALGORITHM_RUN] = [2, 3, 4, 5];
// sb_request and sb_status.
const [FIND_BOXES, FIND_BETWEEN, FIND_CIRCLES, FIND_SPHERES] = [0, 1, 2, 3];
const TOO_MANY_PAIRS = 6;

/** Below this length a loop copies faster than `set`. */
const SHORT = 1;

/**
 * @param {string} name
 * @param {ArrayLike<number>} values
 * @param {number} count
 * @param {Float32Array} column
 */
function copyColumn(name, values, count, column) {
  if (!isList(values) || values.length < count) {
    throw invalidArgument(name, values, `an array of at least ${count} numbers`);
  }
  // `set` copies the whole array, and would turn null or '1' in a plain one into a number.
  const fits = values.length <= Math.min(column.length, 4 * count);
  if (count >= SHORT && fits && ArrayBuffer.isView(values)) {
    column.set(values);
    return;
  }
  for (let i = 0; i < count; i++) {
    const value = values[i];
    column[i] = typeof value === 'number' ? value : NaN;
  }
}

export class Kernel {
  boxes = new Float32Array();
  capacity = 0;
  /** The word at which the pairs begin. */
  pairsAt = 0;

  // The arguments of the next `find`.
  request = FIND_BOXES;
  count = 0;
  more = 0;
  radius = NaN;

  /** @type {Float32Array[]} */
  #columns = [];
  #kernelAt = 0;
  #statsAt = 0;

  /**
   * @param {Instance} instance
   * @param {Settings} settings
   */
  constructor(instance, settings) {
    this.instance = instance;
    this.settings = settings;
    this.#layOut(settings.capacity);
    const { f32, f64, u32 } = instance;
    f64[(this.#kernelAt + MARGIN) / 2] = settings.margin;
    f32[this.#kernelAt + CELL_SIZE] = settings.cellSize;
    // In C a limit of 0 is none at all, so check() sees to that one.
    u32[this.#kernelAt + PAIR_LIMIT] = settings.maxPairs || 1;
    u32[this.#kernelAt + SKIP_INVALID] = Number(settings.invalid === 'skip');
    this.setAlgorithm(settings.algorithm);
  }

  /** @param {Algorithm} name */
  setAlgorithm(name) {
    this.settings.algorithm = checkChoice('algorithm', name, ALGORITHMS);
    this.instance.u32[this.#kernelAt + ALGORITHM] = ALGORITHMS.indexOf(name);
  }

  /** @param {number} capacity */
  reserve(capacity) {
    if (checkCapacity(capacity) <= this.capacity) return;
    const kept = this.boxes.length;
    this.#layOut(capacity);
    this.boxes.fill(0, kept);
  }

  /** @param {number} capacity */
  #layOut(capacity) {
    const { instance } = this;
    const { dimensions } = this.settings;
    instance.growTo(instance.exports.bytes_needed(dimensions, capacity));
    const at = instance.exports.reserve(dimensions, capacity) / 4;
    const { buffer } = instance.memory;
    const { u32 } = instance;
    this.capacity = capacity;
    this.boxes = new Float32Array(buffer, u32[at + BOXES], capacity * 2 * dimensions);
    this.#columns = [0, 1, 2, 3].map(
      (k) => new Float32Array(buffer, u32[at + COLUMNS + k], capacity),
    );
    this.#kernelAt = at;
    this.#statsAt = u32[at + STATS] / 4;
    this.pairsAt = u32[at + PAIRS] / 4;
  }

  /** @param {number} count */
  askForBoxes(count) {
    this.#ask(FIND_BOXES, checkCount('count', count), 0);
  }

  /**
   * @param {number} countA
   * @param {number} countB
   */
  askForBoxesBetween(countA, countB) {
    this.#ask(FIND_BETWEEN, checkCount('countA', countA), checkCount('countB', countB));
  }

  /**
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count]
   */
  askForCircles(x, y, radius, count) {
    if (count === undefined && !isList(x)) throw invalidArgument('x', x, 'an array of numbers');
    const rows = count === undefined ? x.length : checkCount('count', count);
    this.#ask(FIND_CIRCLES, rows, 0);
    copyColumn('x', x, rows, this.#columns[0]);
    copyColumn('y', y, rows, this.#columns[1]);
    if (typeof radius === 'number') {
      this.radius = radius;
    } else {
      if (!isList(radius)) throw invalidArgument('radius', radius, 'a number or an array');
      copyColumn('radius', radius, rows, this.#columns[3]);
      this.more = 1;
    }
  }

  /**
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number>} z
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count]
   */
  askForSpheres(x, y, z, radius, count) {
    this.askForCircles(x, y, radius, count);
    copyColumn('z', z, this.count, this.#columns[2]);
    this.request = FIND_SPHERES;
  }

  /**
   * @param {number} request
   * @param {number} count
   * @param {number} more
   */
  #ask(request, count, more) {
    if (count + more > this.capacity) throw overCapacity(count + more, this.capacity);
    this.request = request;
    this.count = count;
    this.more = more;
  }

  /**
   * Returns how many pairs the search found, or throws the reason that it failed.
   * @param {number} status What `find` returned.
   */
  check(status) {
    const pairs = this.instance.u32[this.#statsAt + PAIR_COUNT];
    if (status === 0 && pairs <= this.settings.maxPairs) return pairs;
    throw status === 0 || status === TOO_MANY_PAIRS
      ? tooManyPairs(this.settings.maxPairs)
      : this.#invalidRow(this.instance.u32[this.#statsAt + INVALID_ROW]);
  }

  /** @param {number} row */
  #invalidRow(row) {
    if (this.request < FIND_CIRCLES) {
      const width = 2 * this.settings.dimensions;
      return invalidBox(row, this.boxes.subarray(row * width, (row + 1) * width), true);
    }
    const [x, y, z, radius] = this.#columns.map((column) => column[row]);
    const centre = this.request === FIND_SPHERES ? [x, y, z] : [x, y];
    return invalidRound(row, centre, this.more ? radius : Math.fround(this.radius));
  }

  /** @returns {BroadPhaseStats} */
  get stats() {
    const { f64, u32 } = this.instance;
    const at = this.#statsAt;
    return {
      algorithm: /** @type {BroadPhaseStats['algorithm']} */ (ALGORITHMS[u32[at + ALGORITHM_RUN]]),
      tests: f64[at / 2],
      pairs: u32[at + PAIR_COUNT],
      skipped: u32[at + SKIPPED],
    };
  }
}
