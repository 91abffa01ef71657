/** The most pairs that one Uint32Array holds in every engine. */
export declare const MAX_PAIRS: number;
export type Algorithm = 'auto' | 'brute' | 'grid' | 'sweep' | 'hybrid' | 'bvh' | 'interval-tree';
/** @typedef {'auto' | 'brute' | 'grid' | 'sweep' | 'hybrid' | 'bvh' | 'interval-tree'} Algorithm */
/** The layout lists the algorithms in the order of their numbers. */
export declare const ALGORITHMS: Algorithm[];
export type BroadPhaseOptions = {
    /**
     * Rows, at most 4,194,304.
     */
    capacity: number;
    /**
     * Of the rows of `boxes`. Default 2.
     */
    dimensions?: 2 | 3;
    /**
     * Default 'auto'.
     */
    algorithm?: Algorithm;
    /**
     * A hint to the grid. Any positive value gives the same pairs.
     */
    cellSize?: number;
    /**
     * Also report pairs whose gap is at most this. Default 0.
     */
    margin?: number;
    /**
     * What to do with an invalid row. Default 'throw'.
     */
    invalid?: 'throw' | 'skip';
    /**
     * More pairs than this throw TOO_MANY_PAIRS. Default 2 ** 25.
     */
    maxPairs?: number;
};
export type Settings = Required<BroadPhaseOptions>;
/** @param {unknown} capacity */
export declare function checkCapacity(capacity: unknown): number;
/**
 * @param {string} call
 * @param {BroadPhaseOptions} options
 * @param {string[]} [moreOptions] Names that the caller checks itself.
 * @returns {Settings}
 */
export declare function readSettings(call: string, options: BroadPhaseOptions, moreOptions?: string[]): Settings;
