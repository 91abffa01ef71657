import type { Instance } from '../runtime/wasm.js';
import type { Algorithm, Settings } from './settings.js';
export type BroadPhaseStats = {
    /**
     * The one that ran.
     */
    algorithm: Exclude<Algorithm, 'auto'>;
    /**
     * The candidate pairs that it compared.
     */
    tests: number;
    pairs: number;
    /**
     * Invalid rows that were left out.
     */
    skipped: number;
};
export declare class Kernel {
    #private;
    instance: Instance;
    settings: Required<import("./settings.js").BroadPhaseOptions>;
    boxes: Float32Array<ArrayBuffer>;
    capacity: number;
    /** The index in `instance.u32` at which the pairs begin. */
    pairsAt: number;
    /**
     * @param {Instance} instance
     * @param {Settings} settings
     */
    constructor(instance: Instance, settings: Settings);
    /** @param {Algorithm} name */
    setAlgorithm(name: Algorithm): void;
    /** @param {number} capacity */
    reserve(capacity: number): void;
    /** @param {number} count */
    askForBoxes(count: number): void;
    /** @type {(countA: number, countB: number) => void} */
    askForBoxesBetween(countA: number, countB: number): void;
    /**
     * @param {2 | 3} dimensions
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number> | undefined} z Circles have none.
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count]
     */
    askForBalls(dimensions: 2 | 3, x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number> | undefined, radius: number | ArrayLike<number>, count?: number): void;
    /**
     * @type {(dimensions: 2 | 3, x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number> | undefined,
     *   radius: number | ArrayLike<number>, countA: number, countB: number) => void}
     */
    askForBallsBetween(dimensions: 2 | 3, x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number> | undefined, radius: number | ArrayLike<number>, countA: number, countB: number): void;
    /**
     * Returns how many pairs the search found, or throws the reason that it failed.
     * @param {number} status What `find` returned.
     */
    check(status: number): number;
    /** @param {number} length */
    viewOfPairs(length: number): Uint32Array<ArrayBuffer>;
    /** @returns {BroadPhaseStats} */
    get stats(): BroadPhaseStats;
}
