// The options of a broad phase, checked.

import { ALGORITHM, MAX_ROWS } from '../generated/layout-broad.js';
import { checkChoice, checkCount, checkOptions, invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';

/** The most pairs that one Uint32Array holds in every engine. */
export const MAX_PAIRS = 2 ** 28 - 1;

/** @typedef {'auto' | 'brute' | 'grid' | 'sweep' | 'hybrid' | 'bvh' | 'interval-tree'} Algorithm */

/** The layout lists the algorithms in the order of their numbers. */
export const ALGORITHMS = /** @type {Algorithm[]} */ (Object.keys(ALGORITHM));

/**
 * @typedef {object} BroadPhaseOptions
 * @property {number} capacity Rows, at most 4,194,304.
 * @property {2 | 3} [dimensions] Of the rows of `boxes`. Default 2.
 * @property {Algorithm} [algorithm] Default 'auto'.
 * @property {number} [cellSize] A hint to the grid. Any positive value gives the same pairs.
 * @property {number} [margin] Also report pairs whose gap is at most this. Default 0.
 * @property {'throw' | 'skip'} [invalid] What to do with an invalid row. Default 'throw'.
 * @property {number} [maxPairs] More pairs than this throw TOO_MANY_PAIRS. Default 2 ** 25.
 */

/** @typedef {Required<BroadPhaseOptions>} Settings A `cellSize` of 0 lets the grid choose. */

const OPTIONS = 'capacity dimensions algorithm cellSize margin invalid maxPairs'.split(' ');

/** @param {unknown} capacity */
export function checkCapacity(capacity) {
  const rows = checkCount('capacity', capacity);
  if (rows <= MAX_ROWS) return rows;
  throw new SweepboxError(
    'CAPACITY',
    `A search takes at most ${MAX_ROWS} rows, not ${rows}. Split the scene into regions.`,
  );
}

/**
 * @param {string} call
 * @param {BroadPhaseOptions} options
 * @param {string[]} [moreOptions] Names that the caller checks itself.
 * @returns {Settings}
 */
export function readSettings(call, options, moreOptions = []) {
  checkOptions(call, options, [...OPTIONS, ...moreOptions]);
  const { dimensions = 2, algorithm = 'auto', invalid = 'throw' } = options;
  const { cellSize, margin = 0, maxPairs = 2 ** 25 } = options;
  if (cellSize !== undefined && !(typeof cellSize === 'number' && cellSize > 0)) {
    throw invalidArgument('cellSize', cellSize, 'a number above 0');
  }
  if (!(Number.isFinite(margin) && margin >= 0)) {
    throw invalidArgument('margin', margin, 'a finite number, 0 or more');
  }
  if (maxPairs !== Infinity) checkCount('maxPairs', maxPairs);
  return {
    dimensions: checkChoice('dimensions', dimensions, /** @type {const} */ ([2, 3])),
    algorithm: checkChoice('algorithm', algorithm, ALGORITHMS),
    invalid: checkChoice('invalid', invalid, /** @type {const} */ (['throw', 'skip'])),
    capacity: checkCapacity(options.capacity),
    cellSize: cellSize ?? 0,
    margin,
    maxPairs: Math.min(maxPairs, MAX_PAIRS),
  };
}
