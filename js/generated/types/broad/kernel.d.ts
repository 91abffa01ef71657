import type { Instance } from '../wasm.js';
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
    /** The word at which the pairs begin. */
    pairsAt: number;
    request: number;
    count: number;
    more: number;
    radius: number;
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
    /**
     * @param {number} countA
     * @param {number} countB
     */
    askForBoxesBetween(countA: number, countB: number): void;
    /**
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count]
     */
    askForCircles(x: ArrayLike<number>, y: ArrayLike<number>, radius: number | ArrayLike<number>, count?: number): void;
    /**
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} z
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count]
     */
    askForSpheres(x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, radius: number | ArrayLike<number>, count?: number): void;
    /**
     * Returns how many pairs the search found, or throws the reason that it failed.
     * @param {number} status What `find` returned.
     */
    check(status: number): number;
    /** @returns {BroadPhaseStats} */
    get stats(): BroadPhaseStats;
}
