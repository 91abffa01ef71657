import type { Store } from './store.js';
export type Filter = {
    layers: number;
    exclude: unknown;
    sensors: number;
    oneWay: number;
    touching: number;
};
/**
 * Reads the options, whose getters may make calls of their own. `others` are the call's own.
 * @type {(store: Store, call: string, options: any, others?: string[]) => Filter | null}
 */
export declare function readFilter(store: Store, call: string, options: any, others: string[] | undefined): Filter | null;
/**
 * Stages an sb_query_filter, and returns its address or NULL.
 * @type {(store: Store, filter: Filter | null) => number}
 */
export declare function putFilter(store: Store, filter: Filter | null): number;
