import { LocalKernel } from '../broad/local-kernel.js';
import { Separator } from '../broad/separator.js';
import { readSettings } from '../broad/settings.js';
import { MAX_THREADS } from '../generated/layout-broad.js';
import { checkCount } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { closeWhenDropped, retryAfterCollection } from './collection.js';
import { SharedKernel } from './shared-kernel.js';
import { canUseThreads, coreCount, Threads } from './threads.js';

/** @import { Output } from '../runtime/columns.js' */
/** @import { SeparateOptions } from '../broad/separator.js' */
/** @import { BroadPhaseStats } from '../broad/kernel.js' */
/** @import { Algorithm, BroadPhaseOptions } from '../broad/settings.js' */

/**
 * @typedef {BroadPhaseOptions & { threads?: number }} ParallelBroadPhaseOptions
 * `threads` is one for each core by default, up to 8. It never has more than 32.
 */

const FROM_CREATE = Symbol();

/**
 * A BroadPhase that searches on several threads. Its searches return promises, and the order of
 * their pairs may vary. Do not write to `boxes` while one is pending.
 */
export class ParallelBroadPhase {
  /** @type {LocalKernel | SharedKernel} */
  #kernel;
  #separator = new Separator();
  #threads;
  #isBusy = false;
  /** @type {BroadPhaseStats} */
  #stats;

  /**
   * @param {ParallelBroadPhaseOptions} options
   * @returns {Promise<ParallelBroadPhase>}
   */
  static async create(options) {
    const broad = await retryAfterCollection(() => new ParallelBroadPhase(FROM_CREATE, options));
    if (broad.#kernel instanceof SharedKernel) {
      await broad.#kernel.attach();
      closeWhenDropped(broad, broad.#threads);
    }
    return broad;
  }

  /**
   * @private
   * @param {symbol} caller
   * @param {ParallelBroadPhaseOptions} options
   */
  constructor(caller, options) {
    if (caller !== FROM_CREATE) {
      const message = 'Workers take time to start: use await ParallelBroadPhase.create(options).';
      throw new SweepboxError('INVALID_ARGUMENT', message);
    }
    const settings = readSettings('ParallelBroadPhase.create', options, ['threads']);
    const isShared = canUseThreads();
    const { threads = isShared ? Math.min(coreCount(), 8) : 1 } = options;
    checkCount('threads', threads, 1);
    this.#threads = new Threads(isShared ? Math.min(threads, MAX_THREADS) : 1);
    this.#kernel = isShared ? new SharedKernel(settings, this.#threads) : new LocalKernel(settings);
    this.#stats = this.#kernel.stats;
  }

  /**
   * The rows to search, as in a BroadPhase.
   * @returns {Float32Array}
   */
  get boxes() {
    return this.#kernel.boxes;
  }

  /** @returns {number} */
  get capacity() {
    return this.#kernel.capacity;
  }

  /**
   * How many threads search. Without shared memory or workers it is 1, and that is the calling thread.
   * @returns {number}
   */
  get threads() {
    return this.#threads.count;
  }

  /** @returns {Algorithm} */
  get algorithm() {
    return this.#kernel.settings.algorithm;
  }

  set algorithm(name) {
    this.#checkIdle();
    this.#kernel.setAlgorithm(name);
  }

  /**
   * The figures of the last search that has ended.
   * @returns {BroadPhaseStats}
   */
  get stats() {
    return { ...this.#stats };
  }

  /**
   * Grows, keeping the rows. Read `boxes` again afterwards.
   * @param {number} capacity
   * @returns {void}
   */
  reserve(capacity) {
    this.#checkIdle();
    if (this.#kernel instanceof SharedKernel) this.#kernel = this.#kernel.withCapacity(capacity);
    else this.#kernel.reserve(capacity);
  }

  /**
   * The pairs among the first `count` rows of `boxes`, borrowed until the next call.
   * @param {number} count
   * @returns {Promise<Uint32Array>}
   */
  findPairs(count) {
    return this.#find(() => this.#kernel.askForBoxes(count));
  }

  /**
   * Only the pairs with `a` in the first `countA` rows and `b` in the next `countB`.
   * @param {number} countA
   * @param {number} countB
   * @returns {Promise<Uint32Array>}
   */
  findPairsBetween(countA, countB) {
    return this.#find(() => this.#kernel.askForBoxesBetween(countA, countB));
  }

  /**
   * The pairs among circles in your own arrays, which are copied before this returns.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count] Default `x.length`.
   * @returns {Promise<Uint32Array>}
   */
  findCirclePairs(x, y, radius, count) {
    return this.#find(() => this.#kernel.askForBalls(2, x, y, undefined, radius, count));
  }

  /**
   * The same for spheres.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number>} z
   * @param {number | ArrayLike<number>} radius
   * @param {number} [count] Default `x.length`.
   * @returns {Promise<Uint32Array>}
   */
  findSpherePairs(x, y, z, radius, count) {
    return this.#find(() => this.#kernel.askForBalls(3, x, y, z, radius, count));
  }

  /**
   * Only the pairs with `a` in the first `countA` circles and `b` in the next `countB`.
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {number | ArrayLike<number>} radius
   * @param {number} countA
   * @param {number} countB
   * @returns {Promise<Uint32Array>}
   */
  findCirclePairsBetween(x, y, radius, countA, countB) {
    return this.#find(() =>
      this.#kernel.askForBallsBetween(2, x, y, undefined, radius, countA, countB),
    );
  }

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
  findSpherePairsBetween(x, y, z, radius, countA, countB) {
    return this.#find(() => this.#kernel.askForBallsBetween(3, x, y, z, radius, countA, countB));
  }

  /**
   * Pushes overlapping circles apart, as a BroadPhase does: at once, on the calling thread.
   * @param {Output} x
   * @param {Output} y
   * @param {number | ArrayLike<number>} radius
   * @param {SeparateOptions} [options]
   * @returns {void}
   */
  separateCircles(x, y, radius, options) {
    this.#checkIdle();
    this.#separator.separate(this.#kernel, [x, y], radius, options);
  }

  /**
   * The same for spheres.
   * @param {Output} x
   * @param {Output} y
   * @param {Output} z
   * @param {number | ArrayLike<number>} radius
   * @param {SeparateOptions} [options]
   * @returns {void}
   */
  separateSpheres(x, y, z, radius, options) {
    this.#checkIdle();
    this.#separator.separate(this.#kernel, [x, y, z], radius, options);
  }

  /**
   * Ends the workers. A pending search, and every later one, fails with CLOSED.
   * @returns {void}
   */
  close() {
    const message = 'This ParallelBroadPhase is closed. Create another to search again.';
    this.#threads.close(new SweepboxError('CLOSED', message));
  }

  /** With a tag of its own, Vue's `reactive` leaves it as it is. */
  get [Symbol.toStringTag]() {
    return 'ParallelBroadPhase';
  }

  #checkIdle() {
    if (this.#threads.closedBy) throw this.#threads.closedBy;
    if (this.#isBusy) {
      throw new SweepboxError('BUSY', 'A search is still pending. Await it before the next call.');
    }
  }

  /** @param {() => void} ask */
  async #find(ask) {
    this.#checkIdle();
    ask();
    this.#isBusy = true;
    try {
      const pairs = await this.#kernel.find();
      if (this.#threads.closedBy) throw this.#threads.closedBy;
      return pairs;
    } finally {
      this.#isBusy = false;
      this.#stats = this.#kernel.stats;
    }
  }
}
