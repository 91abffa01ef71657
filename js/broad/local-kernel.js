// A kernel that searches on the calling thread. Its memory never grows in a search: pairs beyond
// one chunk are collected in an array outside it.
import broadModule from '../generated/broad.js';
import { OK } from '../generated/layout-common.js';
import { compile, Instance, outOfMemory } from '../runtime/wasm.js';
import { Kernel } from './kernel.js';

/** @import { Settings } from './settings.js' */

const NONE = new Uint32Array();

export class LocalKernel extends Kernel {
  #collected = NONE;
  /** How much of `#collected` is in use. */
  #length = 0;
  /** @type {unknown} */
  #failure;
  /** Short views of the chunk are kept by their length, so that small searches make no garbage. */
  #views = [NONE];

  /** @param {Settings} settings */
  constructor(settings) {
    const imports = { take_pairs: (/** @type {number} */ count) => this.#takeChunk(2 * count) };
    super(new Instance(compile(broadModule), imports), settings);
  }

  /** @param {2 | 3} dimensions */
  setDimensions(dimensions) {
    super.setDimensions(dimensions);
    this.#views = [NONE];
  }

  /** @param {number} capacity */
  reserve(capacity) {
    super.reserve(capacity);
    this.#views = [NONE];
  }

  /** Runs the search that was last asked for. */
  find() {
    this.#length = 0;
    this.#failure = undefined;
    const status = this.instance.exports.find();
    if (status !== OK || this.#failure) this.#collected = NONE;
    const length = 2 * this.check(status);
    if (this.#length === 0 && !this.#failure) return this.#viewOfChunk(length);
    if (this.#failure || !this.#takeChunk(length - this.#length)) throw outOfMemory(this.#failure);
    return this.#collected.subarray(0, length);
  }

  /** @param {number} length */
  #viewOfChunk(length) {
    if (length >= 128) return this.viewOfPairs(length);
    this.#views[length] ??= this.viewOfPairs(length);
    return this.#views[length];
  }

  /**
   * Appends the chunk to `#collected`, and returns whether there was the memory for it.
   * It does not throw, so that C ends the search and writes its `stats`.
   * @param {number} length
   */
  #takeChunk(length) {
    const needed = this.#length + length;
    try {
      if (needed > this.#collected.length) {
        const larger = new Uint32Array(Math.min(4 * needed, 2 * this.settings.maxPairs));
        larger.set(this.#collected.subarray(0, this.#length));
        this.#collected = larger;
      }
    } catch (error) {
      this.#failure = error;
      return false;
    }
    this.#collected.set(this.viewOfPairs(length), this.#length);
    this.#length = needed;
    return true;
  }
}
