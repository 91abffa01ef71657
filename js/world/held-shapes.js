// A world's copies of shapes. Each is made on first use and released with its last user.
import { releaseShape, uploadShape } from '../geometry/shape.js';

/** @import { Shape } from '../geometry/shape.js' */
/** @import { Instance } from '../wasm.js' */

/**
 * @typedef {object} HeldShape
 * @property {Shape | undefined} shape None for a tilemap, which exists only in the instance.
 * @property {number} address Of its sb_shape.
 * @property {number} users
 * @property {number} columns A tilemap's width; otherwise 0.
 */

/** The shapes of this many recent queries stay, so that a loop of queries uploads nothing. */
const QUERY_SHAPES = 8;

export class HeldShapes {
  #instance;
  /** @type {Map<Shape | undefined, HeldShape>} */
  #held = new Map();
  /** @type {HeldShape[]} */
  #queried = [];

  /** @param {Instance} instance */
  constructor(instance) {
    this.#instance = instance;
  }

  /**
   * Adds a user. The instance's memory may grow.
   * @param {Shape} shape
   */
  hold(shape) {
    let held = this.#held.get(shape);
    if (!held) {
      held = { shape, address: uploadShape(this.#instance, shape), users: 0, columns: 0 };
      this.#held.set(shape, held);
    }
    held.users++;
    return held;
  }

  /** @param {HeldShape} held */
  release(held) {
    if (--held.users > 0) return;
    this.#held.delete(held.shape);
    releaseShape(this.#instance, held.address);
  }

  /**
   * The address of a shape for one query. The instance's memory may grow.
   * @param {Shape} shape
   */
  borrow(shape) {
    const known = this.#held.get(shape);
    if (known) return known.address;
    const held = this.hold(shape);
    if (this.#queried.push(held) > QUERY_SHAPES) {
      this.release(/** @type {HeldShape} */ (this.#queried.shift()));
    }
    return held.address;
  }
}
