// An array that is lent out again and again, so that a steady frame makes no garbage. It lies
// outside wasm memory, so no growth of that can empty it under a loop.

/** A view is kept for each length, up to this many. */
const KEPT_VIEWS = 1024;

/** @template {Uint32Array | Int32Array | Float64Array} T */
export class Borrowed {
  #Type;
  #whole;
  /** @type {T[]} */
  #views = new Array(KEPT_VIEWS);

  /** @param {new (length: number) => T} Type */
  constructor(Type) {
    this.#Type = Type;
    this.#whole = new Type(0);
  }

  /**
   * Lends a copy of a run of numbers.
   * @type {(source: T, first: number, length: number) => T}
   */
  copyOf(source, first, length) {
    // A buffer that has been transferred away has no length.
    if (length > this.#whole.length || this.#whole.length === 0) {
      this.#whole = new this.#Type(2 * length + 16);
      this.#views = new Array(KEPT_VIEWS);
    }
    const whole = this.#whole;
    for (let i = 0; i < length; i++) whole[i] = source[first + i];
    const slot = length % KEPT_VIEWS;
    if (this.#views[slot]?.length !== length) {
      this.#views[slot] = /** @type {T} */ (whole.subarray(0, length));
    }
    return this.#views[slot];
  }
}
