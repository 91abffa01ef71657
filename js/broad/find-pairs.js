// The one-off search. It finds candidates in float32 and then checks them against the doubles that
// it was given, so that its answer is exact.
import { checkChoice, checkOptions, describe, invalidArgument, isList } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { invalidBox } from './errors.js';
import { LocalKernel } from './local-kernel.js';
import { checkCapacity, readSettings } from './settings.js';

/** @typedef {ArrayLike<number> | ArrayLike<ArrayLike<number>>} Rows */

/** A kernel with more rows or pairs than this is not kept for the next call. */
const KEPT_SIZE = 65_536;

/** @type {LocalKernel | undefined} */
let idle;

/**
 * Checks the rows, and copies them into one flat array.
 * @type {(rows: ArrayLike<any>, dimensions: number) => Float64Array}
 */
function flatten(rows, dimensions) {
  const width = 2 * dimensions;
  const isFlat = typeof rows[0] !== 'object';
  if (isFlat && rows.length % width !== 0) {
    throw invalidArgument('rows', rows, `a multiple of ${width} long, in ${dimensions} dimensions`);
  }
  const count = checkCapacity(isFlat ? rows.length / width : rows.length);
  const bounds = new Float64Array(count * width);
  for (let index = 0; index < count; index++) {
    const row = isFlat ? rows : rows[index];
    if (!isFlat && !(isList(row) && row.length === width)) {
      const message = `Row ${index} is ${describe(row)}; it must be an array of ${width} numbers.`;
      throw new SweepboxError('INVALID_ROW', message, { index });
    }
    const start = isFlat ? index * width : 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const min = row[start + axis];
      const max = row[start + dimensions + axis];
      if (!(typeof min === 'number' && typeof max === 'number' && min <= max)) {
        throw invalidBox(index, Array.prototype.slice.call(row, start, start + width), false);
      }
      bounds[index * width + axis] = min;
      bounds[index * width + dimensions + axis] = max;
    }
  }
  return bounds;
}

/**
 * Rounding to float32 keeps the order of bounds but may make two equal, which adds pairs and loses
 * none. This drops the added ones.
 * @type {(pairs: Uint32Array, bounds: Float64Array, dimensions: number) => Uint32Array}
 */
function keepExact(pairs, bounds, dimensions) {
  let kept = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    const a = pairs[i] * 2 * dimensions;
    const b = pairs[i + 1] * 2 * dimensions;
    let overlap = true;
    for (let min = 0, max = dimensions; min < dimensions; min++, max++) {
      overlap &&= bounds[a + min] <= bounds[b + max] && bounds[b + min] <= bounds[a + max];
    }
    pairs[kept] = pairs[i];
    pairs[kept + 1] = pairs[i + 1];
    if (overlap) kept += 2;
  }
  return pairs.slice(0, kept);
}

/**
 * Replaces each bound by its rank among all of them, as consecutive floats from 1 up. That is
 * slower than rounding, but keeps apart a scene so far from the origin that rounding crushes it.
 * @type {(bounds: Float64Array, boxes: Float32Array) => void}
 */
function writeRanks(bounds, boxes) {
  const bits = new Uint32Array(boxes.buffer, boxes.byteOffset, bounds.length);
  const sorted = bounds.toSorted();
  bounds.forEach((bound, i) => {
    let rank = 0;
    for (let step = 2 ** 24; step > 0; step >>= 1)
      if (sorted[rank + step - 1] < bound) rank += step;
    bits[i] = 0x3f800000 + rank;
  });
}

/** @type {(kernel: LocalKernel, bounds: Float64Array, count: number) => Uint32Array} */
function search(kernel, bounds, count) {
  kernel.boxes.set(bounds);
  kernel.askForBoxes(count);
  try {
    return keepExact(kernel.find(), bounds, kernel.settings.dimensions);
  } catch (error) {
    if (/** @type {SweepboxError} */ (error).code !== 'TOO_MANY_PAIRS') throw error;
  }
  writeRanks(bounds, kernel.boxes);
  return kernel.find().slice();
}

/**
 * Finds the overlapping pairs among boxes, exactly for the doubles given. For a search in every
 * frame, use a `BroadPhase`.
 * @param {Rows} rows Rows of minX, minY, maxX, maxY (six numbers in 3D), or all in one flat array.
 * @param {{ dimensions?: 2 | 3 }} [options] The default suits the first row; for a flat array it is 2.
 * @returns {Uint32Array} `[a0, b0, a1, b1, …]`, with every pair once and `a < b`.
 */
export function findPairs(rows, options = {}) {
  checkOptions('findPairs', options, ['dimensions']);
  if (!isList(rows)) throw invalidArgument('rows', rows, 'an array of rows, or a flat array');
  const { dimensions = isList(rows[0]) && rows[0].length === 6 ? 3 : 2 } = options;
  const bounds = flatten(rows, checkChoice('dimensions', dimensions, [2, 3]));
  const capacity = bounds.length / (2 * dimensions);

  const kernel = idle ?? new LocalKernel(readSettings('findPairs', { capacity, dimensions }));
  idle = undefined;
  kernel.setDimensions(dimensions);
  kernel.reserve(capacity);
  const pairs = search(kernel, bounds, capacity);
  if (capacity <= KEPT_SIZE && kernel.stats.pairs <= 4 * KEPT_SIZE) idle = kernel;
  return pairs;
}
