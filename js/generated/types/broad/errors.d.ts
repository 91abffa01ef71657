import { SweepboxError } from '../error.js';
/**
 * @param {number} index
 * @param {ArrayLike<unknown>} row Minima, then maxima.
 * @param {boolean} canSkip
 */
export declare function invalidBox(index: number, row: ArrayLike<unknown>, canSkip: boolean): SweepboxError;
/**
 * @param {number} index
 * @param {number[]} centre
 * @param {number} radius
 */
export declare function invalidRound(index: number, centre: number[], radius: number): SweepboxError;
/** @param {number} maxPairs */
export declare function tooManyPairs(maxPairs: number): SweepboxError;
/**
 * @param {number} count
 * @param {number} capacity
 */
export declare function overCapacity(count: number, capacity: number): SweepboxError;
