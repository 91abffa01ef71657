import { Output } from '../runtime/columns.js';
import { SeparateOptions } from '../broad/separator.js';
import { BroadPhaseStats } from '../broad/kernel.js';
import { BroadPhaseOptions, Algorithm } from '../broad/settings.js';

type ParallelBroadPhaseOptions = BroadPhaseOptions & {
    threads?: number;
};
/**
 * A BroadPhase that searches on several threads. Its searches return promises, and the order of
 * their pairs may vary. Do not write to `boxes` while one is pending.
 */
declare class ParallelBroadPhase {
    #private;
    /**
     * @param {ParallelBroadPhaseOptions} options
     * @returns {Promise<ParallelBroadPhase>}
     */
    static create(options: ParallelBroadPhaseOptions): Promise<ParallelBroadPhase>;
    /**
     * @private
     * @param {symbol} caller
     * @param {ParallelBroadPhaseOptions} options
     */
    private constructor();
    /**
     * The rows to search, as in a BroadPhase.
     * @returns {Float32Array}
     */
    get boxes(): Float32Array;
    /** @returns {number} */
    get capacity(): number;
    /**
     * How many threads search. Without shared memory or workers it is 1, and that is the calling thread.
     * @returns {number}
     */
    get threads(): number;
    /** @returns {Algorithm} */
    get algorithm(): Algorithm;
    set algorithm(name: Algorithm);
    /**
     * The figures of the last search that has ended.
     * @returns {BroadPhaseStats}
     */
    get stats(): BroadPhaseStats;
    /**
     * Grows, keeping the rows. Read `boxes` again afterwards.
     * @param {number} capacity
     * @returns {void}
     */
    reserve(capacity: number): void;
    /**
     * The pairs among the first `count` rows of `boxes`, borrowed until the next call.
     * @param {number} count
     * @returns {Promise<Uint32Array>}
     */
    findPairs(count: number): Promise<Uint32Array>;
    /**
     * Only the pairs with `a` in the first `countA` rows and `b` in the next `countB`.
     * @param {number} countA
     * @param {number} countB
     * @returns {Promise<Uint32Array>}
     */
    findPairsBetween(countA: number, countB: number): Promise<Uint32Array>;
    /**
     * The pairs among circles in your own arrays, which are copied before this returns.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count] Default `x.length`.
     * @returns {Promise<Uint32Array>}
     */
    findCirclePairs(x: ArrayLike<number>, y: ArrayLike<number>, radius: number | ArrayLike<number>, count?: number): Promise<Uint32Array>;
    /**
     * The same for spheres.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} z
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count] Default `x.length`.
     * @returns {Promise<Uint32Array>}
     */
    findSpherePairs(x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, radius: number | ArrayLike<number>, count?: number): Promise<Uint32Array>;
    /**
     * Only the pairs with `a` in the first `countA` circles and `b` in the next `countB`.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {number | ArrayLike<number>} radius
     * @param {number} countA
     * @param {number} countB
     * @returns {Promise<Uint32Array>}
     */
    findCirclePairsBetween(x: ArrayLike<number>, y: ArrayLike<number>, radius: number | ArrayLike<number>, countA: number, countB: number): Promise<Uint32Array>;
    /**
     * The same for spheres.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} z
     * @param {number | ArrayLike<number>} radius
     * @param {number} countA
     * @param {number} countB
     * @returns {Promise<Uint32Array>}
     */
    findSpherePairsBetween(x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, radius: number | ArrayLike<number>, countA: number, countB: number): Promise<Uint32Array>;
    /**
     * Pushes overlapping circles apart, as a BroadPhase does: at once, on the calling thread.
     * @param {Output} x
     * @param {Output} y
     * @param {number | ArrayLike<number>} radius
     * @param {SeparateOptions} [options]
     * @returns {void}
     */
    separateCircles(x: Output, y: Output, radius: number | ArrayLike<number>, options?: SeparateOptions): void;
    /**
     * The same for spheres.
     * @param {Output} x
     * @param {Output} y
     * @param {Output} z
     * @param {number | ArrayLike<number>} radius
     * @param {SeparateOptions} [options]
     * @returns {void}
     */
    separateSpheres(x: Output, y: Output, z: Output, radius: number | ArrayLike<number>, options?: SeparateOptions): void;
    /**
     * Ends the workers. A pending search, and every later one, fails with CLOSED.
     * @returns {void}
     */
    close(): void;
    /** With a tag of its own, Vue's `reactive` leaves it as it is. */
    get [Symbol.toStringTag](): string;
}

export { ParallelBroadPhase };
export type { ParallelBroadPhaseOptions };
