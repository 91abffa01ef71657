import { SweepboxError } from '../runtime/error.js';
/**
 * @param {number} index
 * @param {ArrayLike<unknown>} row Minima, then maxima.
 * @param {boolean} canSkip
 */
export declare function invalidBox(index: number, row: ArrayLike<unknown>, canSkip: boolean): SweepboxError;
/** @type {(index: number, centre: number[], radius: number) => SweepboxError} */
export declare function invalidBall(index: number, centre: number[], radius: number): SweepboxError;
/** @type {(index: number, centre: unknown[], radius: unknown, mass: unknown) => SweepboxError} */
export declare function invalidCrowdRow(index: number, centre: unknown[], radius: unknown, mass: unknown): SweepboxError;
/**
 * Even `invalid: 'skip'` throws this, or an array of strings would give no pairs and no error.
 * @type {(name: string, index: number, value: unknown) => SweepboxError}
 */
export declare function wrongType(name: string, index: number, value: unknown): SweepboxError;
/** @param {number} maxPairs */
export declare function tooManyPairs(maxPairs: number, pairs?: string): SweepboxError;
/** @type {(count: number, capacity: number) => SweepboxError} */
export declare function overCapacity(count: number, capacity: number): SweepboxError;
