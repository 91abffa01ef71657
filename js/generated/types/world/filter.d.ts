import type { Store } from './store.js';
export type Filter = {
    layers: number;
    exclude: unknown;
    sensors: number;
    oneWay: number;
    touching: number;
};
/** @import { Store } from './store.js' */
/**
 * A copy of a filter's options. `exclude` has not been checked, and the flags are 1 to admit.
 * @typedef {{ layers: number, exclude: unknown, sensors: number, oneWay: number, touching: number }} Filter
 */
/**
 * The names of a call's options, in 2D and in 3D.
 * @param {string[]} own Those that are not the filter's.
 */
export declare function optionNames(own: string[]): {
    in2d: string[];
    in3d: string[];
};
/**
 * Reads the options, whose getters may make calls of their own.
 * @type {(store: Store, call: string, options: any, known?: typeof FILTER_OPTIONS) => Filter | null}
 */
export declare function readFilter(store: Store, call: string, options: any, known?: {
    in2d: string[];
    in3d: string[];
} | undefined): Filter | null;
/**
 * Stages an sb_query_filter, and returns its address or NULL.
 * @type {(store: Store, filter: Filter | null) => number}
 */
export declare function putFilter(store: Store, filter: Filter | null): number;
