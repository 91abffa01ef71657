import { SweepboxError } from './error.js';
/**
 * A short form of any value, for a message.
 * @param {unknown} value
 */
export declare function describe(value: unknown): string;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} expected Completes "it must be …".
 * @param {number} [index] The row at fault.
 */
export declare function invalidArgument(name: string, value: unknown, expected: string, index?: number): SweepboxError;
/**
 * Whether a value is a plain array, or a typed array of numbers.
 * @param {unknown} value
 * @returns {value is ArrayLike<any>}
 */
export declare function isList(value: unknown): value is ArrayLike<any>;
/** @type {(name: string, value: any, least?: number) => number} */
export declare function checkCount(name: string, value: any, least?: number | undefined): number;
/** @param {unknown} iterations */
export declare function checkIterations(iterations: unknown): number;
/** @type {<T>(name: string, value: any, choices: readonly T[]) => T} */
export declare function checkChoice<T>(name: string, value: any, choices: readonly T[]): T;
/**
 * Refuses anything but an object whose keys are all known, so that a misspelt option is noticed.
 * @type {(call: string, options: unknown, known: readonly string[]) => void}
 */
export declare function checkOptions(call: string, options: unknown, known: readonly string[]): void;
