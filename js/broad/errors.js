// The messages of a failed search.
import { describe } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { MAX_PAIRS } from './settings.js';

const OR_SKIP = ", or pass invalid: 'skip' to leave such rows out";

/**
 * @param {number} index
 * @param {ArrayLike<unknown>} row Minima, then maxima.
 * @param {boolean} canSkip
 */
export function invalidBox(index, row, canSkip) {
  const bounds = Array.from(row);
  const cause = bounds.every((bound) => typeof bound === 'number' && !Number.isNaN(bound))
    ? 'a minimum is above its maximum. A row is the minima and then the maxima, not a size'
    : 'a bound is not a number';
  return new SweepboxError(
    'INVALID_ROW',
    `Row ${index} is [${bounds.map(describe).join(', ')}]: ${cause}. ` +
      `Correct it${canSkip ? OR_SKIP : ''}.`,
    { index },
  );
}

/** @type {(index: number, centre: number[], radius: number) => SweepboxError} */
export function invalidBall(index, centre, radius) {
  return new SweepboxError(
    'INVALID_ROW',
    `Row ${index} has centre (${centre.join(', ')}) and radius ${radius} as float32; they must be ` +
      `finite numbers, and the radius 0 or more. Correct it${OR_SKIP}.`,
    { index },
  );
}

/** @type {(index: number, centre: unknown[], radius: unknown, mass: unknown) => SweepboxError} */
export function invalidCrowdRow(index, centre, radius, mass) {
  return new SweepboxError(
    'INVALID_ROW',
    `Row ${index} has centre (${centre.map(describe).join(', ')}), radius ${describe(radius)} and ` +
      `mass ${describe(mass)}; its coordinates and radius must be within ±1e+30, the radius 0 or more, ` +
      `and the mass above 0. Correct it${OR_SKIP}.`,
    { index },
  );
}

/**
 * Even `invalid: 'skip'` throws this, or an array of strings would give no pairs and no error.
 * @type {(name: string, index: number, value: unknown) => SweepboxError}
 */
export function wrongType(name, index, value) {
  const remedy =
    typeof value === 'string' ? 'Convert it with Number()' : 'Write NaN for a dead row';
  return new SweepboxError(
    'INVALID_ROW',
    `Row ${index} has ${describe(value)} for its ${name}; it must be a number. ${remedy}.`,
    { index },
  );
}

/** @param {number} maxPairs */
export function tooManyPairs(maxPairs, pairs = 'pairs') {
  return new SweepboxError(
    'TOO_MANY_PAIRS',
    `There are more than ${maxPairs} ${pairs}. Look for many rows in one place, such as rows never ` +
      `filled in${maxPairs < MAX_PAIRS ? ", or raise a BroadPhase's maxPairs" : ''}.`,
  );
}

/** @type {(count: number, capacity: number) => SweepboxError} */
export function overCapacity(count, capacity) {
  return new SweepboxError(
    'CAPACITY',
    `${count} rows are more than the capacity of ${capacity}. Call reserve() first.`,
  );
}
