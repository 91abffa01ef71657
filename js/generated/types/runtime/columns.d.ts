import type { Instance } from './wasm.js';
export type Output = Float64Array | Float32Array | number[];
/** @import { Instance } from './wasm.js' */
/** @typedef {Float64Array | Float32Array | number[]} Output An array that a call writes into. */
/** @type {(name: string, values: unknown, count: number) => void} */
export declare function checkColumn(name: string, values: unknown, count: number): void;
/**
 * Refuses an array that would lose what is written to it. A plain one may be short, since it grows.
 * @type {(name: string, values: any, count: number) => void}
 */
export declare function checkOutput(name: string, values: any, count: number): void;
/** @type {(x: unknown, y: unknown, z: unknown) => void} */
export declare function checkDistinct(x: unknown, y: unknown, z: unknown): void;
/**
 * What is not a number goes in as NaN, for C to refuse. Returns the index of the first such, or -1.
 * @type {(instance: Instance, address: number, values: ArrayLike<unknown>, count: number) => number}
 */
export declare function putColumn(instance: Instance, address: number, values: ArrayLike<unknown>, count: number): number;
/**
 * A NaN is not written, so what went in as one stays as it was.
 * @type {(instance: Instance, address: number, values: Output, count: number) => void}
 */
export declare function getColumn(instance: Instance, address: number, values: Output, count: number): void;
