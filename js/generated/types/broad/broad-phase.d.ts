import { Output } from '../runtime/columns.js';
import { SeparateOptions } from './separator.js';
import { BroadPhaseStats } from './kernel.js';
import { BroadPhaseOptions, Algorithm } from './settings.js';

/** @import { Output } from '../runtime/columns.js' */
/** @import { SeparateOptions } from './separator.js' */
/** @import { BroadPhaseStats } from './kernel.js' */
/** @import { Algorithm, BroadPhaseOptions } from './settings.js' */
/**
 * Finds overlapping pairs among boxes, circles or spheres. Touching counts.
 *
 * Each search returns `[a0, b0, a1, b1, …]`, with every pair once and `a < b`. The array is
 * borrowed: it lasts until the next call.
 */
declare class BroadPhase {
    #private;
    /** @param {BroadPhaseOptions} options */
    constructor(options: BroadPhaseOptions);
    /**
     * The rows to search, inside wasm memory: minX, minY, maxX, maxY each, or six numbers in 3D.
     * It stays valid until you call `reserve()`.
     * @returns {Float32Array}
     */
    get boxes(): Float32Array;
    /** @returns {number} */
    get capacity(): number;
    /** @returns {Algorithm} */
    get algorithm(): Algorithm;
    set algorithm(name: Algorithm);
    /**
     * The figures of the last search.
     * @returns {BroadPhaseStats}
     */
    get stats(): BroadPhaseStats;
    /** With a tag of its own, Vue's `reactive` leaves it as it is. */
    get [Symbol.toStringTag](): string;
    /**
     * Grows, keeping the rows. Read `boxes` again afterwards.
     * @param {number} capacity
     * @returns {void}
     */
    reserve(capacity: number): void;
    /**
     * The pairs among the first `count` rows of `boxes`.
     * @param {number} count
     * @returns {Uint32Array}
     */
    findPairs(count: number): Uint32Array;
    /**
     * Only the pairs with `a` in the first `countA` rows and `b` in the next `countB`.
     * @param {number} countA
     * @param {number} countB
     * @returns {Uint32Array}
     */
    findPairsBetween(countA: number, countB: number): Uint32Array;
    /**
     * The pairs among circles in your own arrays, exact for the values rounded to float32.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count] Default `x.length`.
     * @returns {Uint32Array}
     */
    findCirclePairs(x: ArrayLike<number>, y: ArrayLike<number>, radius: number | ArrayLike<number>, count?: number): Uint32Array;
    /**
     * The same for spheres.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} z
     * @param {number | ArrayLike<number>} radius
     * @param {number} [count] Default `x.length`.
     * @returns {Uint32Array}
     */
    findSpherePairs(x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, radius: number | ArrayLike<number>, count?: number): Uint32Array;
    /**
     * Only the pairs with `a` in the first `countA` circles and `b` in the next `countB`.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {number | ArrayLike<number>} radius
     * @param {number} countA
     * @param {number} countB
     * @returns {Uint32Array}
     */
    findCirclePairsBetween(x: ArrayLike<number>, y: ArrayLike<number>, radius: number | ArrayLike<number>, countA: number, countB: number): Uint32Array;
    /**
     * The same for spheres.
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} z
     * @param {number | ArrayLike<number>} radius
     * @param {number} countA
     * @param {number} countB
     * @returns {Uint32Array}
     */
    findSpherePairsBetween(x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, radius: number | ArrayLike<number>, countA: number, countB: number): Uint32Array;
    /**
     * Pushes overlapping circles apart, writing into `x` and `y`. It conserves their centre of mass.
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
}

export { BroadPhase };
