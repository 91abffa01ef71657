// The names of a world's layers. C knows them only by number.
import { ALL_LAYERS, MAX_LAYERS } from '../generated/layout-common.js';
import { describe, invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';

export class Layers {
  /** @type {string[]} */
  names = [];
  /** @type {Map<unknown, number>} */
  #numbers = new Map();
  /** Whether any name becomes a layer on its first use, as it does without `meet`. */
  isOpen = true;

  /**
   * Takes a new world's options.
   * @param {unknown} meet
   * @param {unknown} [others]
   * @returns For each layer, a bit for each that it meets.
   */
  declare(meet, others = []) {
    if (!Array.isArray(others)) throw invalidArgument('layers', others, 'an array of names');
    if (meet !== undefined && !Array.isArray(meet)) {
      throw invalidArgument('meet', meet, "an array of pairs, such as [['bullet', 'enemy']]");
    }
    const masks = new Int32Array(MAX_LAYERS).fill(meet ? 0 : ALL_LAYERS);
    for (const [i, pair] of meet?.entries() ?? []) {
      if (!Array.isArray(pair) || pair.length !== 2) {
        throw invalidArgument(`meet[${i}]`, pair, "two layer names, such as ['bullet', 'enemy']");
      }
      const a = this.numberOf(`meet[${i}][0]`, pair[0]);
      masks[a] |= 1 << this.numberOf(`meet[${i}][1]`, pair[1]);
    }
    for (const [i, name] of others.entries()) this.numberOf(`layers[${i}]`, name);
    this.isOpen = meet === undefined;
    return masks;
  }

  /**
   * The number of a layer or, for a new name that is allowed, the one that keep() would give it.
   * @type {(argument: string, name: unknown) => number}
   */
  numberFor(argument, name) {
    const number = this.#numbers.get(name);
    if (number !== undefined) return number;
    this.#checkNew(argument, name);
    if (this.names.length < MAX_LAYERS) return this.names.length;
    throw new SweepboxError(
      'CAPACITY',
      `${describe(name)} would be one layer too many: a world has at most ${MAX_LAYERS}. Let ` +
        'bodies that meet the same things share a layer, and tell them apart by their `data`.',
    );
  }

  /**
   * Makes the layer that numberFor() has offered, if it is new. A call that fails takes no name.
   * @type {(number: number, name: unknown) => number}
   */
  keep(number, name) {
    if (number < this.names.length) return number;
    this.#numbers.set(name, number);
    return this.names.push(/** @type {string} */ (name)) - 1;
  }

  /** @type {(argument: string, name: unknown) => number} */
  numberOf(argument, name) {
    return this.keep(this.numberFor(argument, name), name);
  }

  /**
   * The bits of a name or of several. A name that no body has had yet selects nothing.
   * @param {unknown} names `undefined` for all.
   */
  maskOf(names) {
    if (names === undefined) return ALL_LAYERS | 0;
    if (!Array.isArray(names)) return this.#bitOf(names);
    let mask = 0;
    for (const name of names) mask |= this.#bitOf(name);
    return mask;
  }

  /** @param {unknown} name */
  #bitOf(name) {
    const number = this.#numbers.get(name);
    if (number !== undefined) return 1 << number;
    this.#checkNew('layer', name);
    return 0;
  }

  /** @type {(argument: string, name: unknown) => void} */
  #checkNew(argument, name) {
    if (typeof name !== 'string') throw invalidArgument(argument, name, "a layer's name");
    if (this.isOpen) return;
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      `${argument} is ${describe(name)}, but this world's layers are ` +
        `[${this.names.map(describe).join(', ')}]. Use one of those, or list it in the world's ` +
        '`meet` or `layers`.',
    );
  }
}
