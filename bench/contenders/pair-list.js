/** A reused list of pairs, so that no JS contender pays for allocating its output. */
export class PairList {
  #items = new Uint32Array(1024);
  #length = 0;

  /** @param {number} a @param {number} b */
  add(a, b) {
    if (this.#length === this.#items.length) {
      const larger = new Uint32Array(2 * this.#length);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.#length++] = a;
    this.#items[this.#length++] = b;
  }

  /** Empties the list, and returns a view of what it held. */
  take() {
    const pairs = this.#items.subarray(0, this.#length);
    this.#length = 0;
    return pairs;
  }
}
