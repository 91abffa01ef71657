// The names of a world's layers, and which of them meet. C knows them only by number.
import { describe, invalidArgument } from '../check.js';
import { SweepboxError } from '../error.js';
import { ALL_LAYERS, MAX_LAYERS } from './layout.js';

export class Layers {
  /** @type {string[]} */
  names = [];
  /** For each layer, a bit for each that it meets. */
  masks = new Int32Array(MAX_LAYERS);
  /** @type {Map<unknown, number>} */
  #numbers = new Map();
  /** Without `meet`, a name becomes a layer on its first use. */
  #isOpen = true;

  /**
   * @param {unknown} meet
   * @param {unknown} [others]
   */
  constructor(meet, others = []) {
    if (!Array.isArray(others)) throw invalidArgument('layers', others, 'an array of names');
    if (meet === undefined) this.masks.fill(ALL_LAYERS);
    else if (Array.isArray(meet)) for (const [i, pair] of meet.entries()) this.#join(i, pair);
    else throw invalidArgument('meet', meet, "an array of pairs, such as [['bullet', 'enemy']]");
    for (const [i, name] of others.entries()) this.numberOf(`layers[${i}]`, name);
    this.#isOpen = meet === undefined;
  }

  /**
   * @param {number} i
   * @param {unknown} pair
   */
  #join(i, pair) {
    if (!Array.isArray(pair) || pair.length !== 2) {
      throw invalidArgument(`meet[${i}]`, pair, "two layer names, such as ['bullet', 'enemy']");
    }
    const a = this.numberOf(`meet[${i}][0]`, pair[0]);
    const b = this.numberOf(`meet[${i}][1]`, pair[1]);
    this.masks[a] |= 1 << b;
    this.masks[b] |= 1 << a;
  }

  /**
   * The number of a layer, which is made if it is new and may be.
   * @param {string} argument
   * @param {unknown} name
   * @returns {number}
   */
  numberOf(argument, name) {
    return this.#numbers.get(name) ?? this.#create(this.#checkNew(argument, name));
  }

  /**
   * The bits of a name or of several. A name that no body has had yet selects nothing.
   * @param {unknown} names `undefined` for all.
   */
  maskOf(names) {
    if (names === undefined) return ALL_LAYERS;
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

  /**
   * @param {string} argument
   * @param {unknown} name
   */
  #checkNew(argument, name) {
    if (typeof name !== 'string') throw invalidArgument(argument, name, "a layer's name");
    if (this.#isOpen) return name;
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      `${argument} is ${describe(name)}, but this world's layers are ` +
        `[${this.names.map(describe).join(', ')}]. Use one of those, or list it in the world's ` +
        '`meet` or `layers`.',
    );
  }

  /** @param {string} name */
  #create(name) {
    if (this.names.length === MAX_LAYERS) {
      throw new SweepboxError(
        'CAPACITY',
        `${describe(name)} would be one layer too many: a world has at most ${MAX_LAYERS}. Let ` +
          'bodies that meet the same things share a layer, and tell them apart by their `data`.',
      );
    }
    this.#numbers.set(name, this.names.length);
    return this.names.push(name) - 1;
  }
}
