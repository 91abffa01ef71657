// The JS side of c_src/wasm/kernel.h: it puts a request into wasm memory, and reads what came of it.

import { ALGORITHM, BOXES, CIRCLES, KERNEL, ONE_SET, SPHERES } from '../generated/layout-broad.js';
import { OK, TOO_MANY_PAIRS } from '../generated/layout-common.js';
import { checkChoice, checkCount, invalidArgument, isList } from '../runtime/check.js';
import { invalidBall, invalidBox, overCapacity, tooManyPairs, wrongType } from './errors.js';
import { ALGORITHMS, checkCapacity } from './settings.js';

/** @import { Instance } from '../runtime/wasm.js' */
/** @import { Algorithm, Settings } from './settings.js' */

/**
 * @typedef {object} BroadPhaseStats Diagnostics, which may change with tuning.
 * @property {Exclude<Algorithm, 'auto'>} algorithm The one that ran.
 * @property {number} tests The candidate pairs that it compared.
 * @property {number} pairs
 * @property {number} skipped Invalid rows that were left out.
 */

/** @type {(name: string, values: unknown, count: number, column: Float32Array) => void} */
function copyColumn(name, values, count, column) {
  if (!isList(values) || values.length < count) {
    throw invalidArgument(name, values, `an array of at least ${count} numbers`);
  }
  // `set` copies the whole array, would turn null or '1' in a plain one into a number, and throws
  // for a detached one, which is empty.
  const fits = values.length <= Math.min(column.length, 4 * count);
  if (count > 0 && fits && ArrayBuffer.isView(values)) {
    column.set(values);
    return;
  }
  for (let i = 0; i < count; i++) {
    const value = values[i];
    if (typeof value !== 'number') throw wrongType(name, i, value);
    column[i] = value;
  }
}

export class Kernel {
  boxes = new Float32Array();
  capacity = 0;
  /** The index in `instance.u32` at which the pairs begin. */
  pairsAt = 0;
  /** @type {Float32Array[]} The balls' x, y, z and radii. */
  #columns = [];
  #address = 0;

  /**
   * @param {Instance} instance
   * @param {Settings} settings
   */
  constructor(instance, settings) {
    this.instance = instance;
    this.settings = settings;
    this.#layOut(settings.capacity);
    const { u8, f32, f64, u32 } = instance;
    f64[this.#word(KERNEL['options.margin']) / 2] = settings.margin;
    f32[this.#word(KERNEL['options.cell_size'])] = settings.cellSize;
    // In C a limit of 0 means no limit, so check() enforces that one.
    u32[this.#word(KERNEL['options.max_pairs'])] = settings.maxPairs || 1;
    u8[this.#address + KERNEL['options.skip_invalid']] = Number(settings.invalid === 'skip');
    this.setAlgorithm(settings.algorithm);
  }

  /** @param {number} offset Of a field of the kernel, whose index in a 32-bit view this returns. */
  #word(offset) {
    return (this.#address + offset) >> 2;
  }

  /** @param {Algorithm} name */
  setAlgorithm(name) {
    this.settings.algorithm = checkChoice('algorithm', name, ALGORITHMS);
    this.instance.u32[this.#word(KERNEL['options.algorithm'])] = ALGORITHM[name];
  }

  /** @param {2 | 3} dimensions The rows are lost if it is not what it was. */
  setDimensions(dimensions) {
    if (dimensions === this.settings.dimensions) return;
    this.settings.dimensions = dimensions;
    this.#layOut(this.capacity);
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
    this.#address = instance.exports.reserve(dimensions, capacity);
    /** @type {(field: number, length?: number) => Float32Array<ArrayBuffer>} */
    const view = (field, length = capacity) =>
      new Float32Array(instance.memory.buffer, instance.u32[this.#word(field)], length);
    this.capacity = capacity;
    this.boxes = view(KERNEL.boxes, capacity * 2 * dimensions);
    this.#columns = [0, 1, 2, 3].map((k) => view(KERNEL.columns + 4 * k));
    this.pairsAt = instance.u32[this.#word(KERNEL.pairs)] / 4;
  }

  /** @param {number} count */
  askForBoxes(count) {
    this.#ask(BOXES, checkCount('count', count));
  }

  /** @type {(countA: number, countB: number) => void} */
  askForBoxesBetween(countA, countB) {
    this.#ask(BOXES, checkCount('countA', countA), checkCount('countB', countB));
  }

  /**
   * @param {2 | 3} dimensions
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number> | undefined} z Circles have none.
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count]
   */
  askForBalls(dimensions, x, y, z, radius, count) {
    if (count === undefined && !isList(x)) throw invalidArgument('x', x, 'an array of numbers');
    const rows = count === undefined ? x.length : checkCount('count', count);
    this.#ask(dimensions === 3 ? SPHERES : CIRCLES, rows);
    this.#copyBalls(dimensions, x, y, z, radius, rows);
  }

  /**
   * @type {(dimensions: 2 | 3, x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number> | undefined,
   *   radius: number | ArrayLike<number>, countA: number, countB: number) => void}
   */
  askForBallsBetween(dimensions, x, y, z, radius, countA, countB) {
    const request = dimensions === 3 ? SPHERES : CIRCLES;
    this.#ask(request, checkCount('countA', countA), checkCount('countB', countB));
    this.#copyBalls(dimensions, x, y, z, radius, countA + countB);
  }

  /** @type {(dimensions: 2 | 3, x: unknown, y: unknown, z: unknown, radius: unknown, rows: number) => void} */
  #copyBalls(dimensions, x, y, z, radius, rows) {
    copyColumn('x', x, rows, this.#columns[0]);
    copyColumn('y', y, rows, this.#columns[1]);
    this.instance.u8[this.#address + KERNEL.has_radii] = typeof radius === 'number' ? 0 : 1;
    if (typeof radius === 'number') this.instance.f32[this.#word(KERNEL.radius)] = radius;
    else if (isList(radius)) copyColumn('radius', radius, rows, this.#columns[3]);
    else throw invalidArgument('radius', radius, 'a number or an array');
    if (dimensions === 3) copyColumn('z', z, rows, this.#columns[2]);
  }

  /** @type {(request: number, count: number, countB?: number) => void} */
  #ask(request, count, countB) {
    const rows = count + (countB ?? 0);
    if (rows > this.capacity) throw overCapacity(rows, this.capacity);
    const { u32 } = this.instance;
    u32[this.#word(KERNEL.request)] = request;
    u32[this.#word(KERNEL.count)] = count;
    u32[this.#word(KERNEL.count_b)] = countB ?? ONE_SET;
  }

  /**
   * Returns how many pairs the search found, or throws the reason that it failed.
   * @param {number} status What `find` returned.
   */
  check(status) {
    const pairs = this.instance.u32[this.#word(KERNEL['stats.pairs'])];
    if (status === OK && pairs <= this.settings.maxPairs) return pairs;
    if (status === OK || status === TOO_MANY_PAIRS) throw tooManyPairs(this.settings.maxPairs);
    throw this.#invalidRow();
  }

  /** @param {number} length */
  viewOfPairs(length) {
    return this.instance.u32.subarray(this.pairsAt, this.pairsAt + length);
  }

  #invalidRow() {
    const { u8, u32, f32 } = this.instance;
    const row = u32[this.#word(KERNEL['stats.invalid_row'])];
    const request = u32[this.#word(KERNEL.request)];
    if (request === BOXES) {
      const width = 2 * this.settings.dimensions;
      return invalidBox(row, this.boxes.subarray(row * width, (row + 1) * width), true);
    }
    const [x, y, z, own] = this.#columns.map((column) => column[row]);
    const radius = u8[this.#address + KERNEL.has_radii] ? own : f32[this.#word(KERNEL.radius)];
    return invalidBall(row, request === SPHERES ? [x, y, z] : [x, y], radius);
  }

  /** @returns {BroadPhaseStats} */
  get stats() {
    const { f64, u32 } = this.instance;
    const algorithm = ALGORITHMS[u32[this.#word(KERNEL['stats.algorithm'])]];
    return {
      algorithm: /** @type {BroadPhaseStats['algorithm']} */ (algorithm),
      tests: f64[this.#word(KERNEL['stats.tests']) / 2],
      pairs: u32[this.#word(KERNEL['stats.pairs'])],
      skipped: u32[this.#word(KERNEL['stats.skipped'])],
    };
  }
}
