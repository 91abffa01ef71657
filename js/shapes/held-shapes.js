// An instance's copies of shapes. Each is made on first use and released with its last user.
import { isShape, shapeData, uploadShape } from './shape.js';

/** @import { Shape } from './shape.js' */
/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} HeldShape
 * @property {any} source What it is a copy of: a Shape, or a tilemap's Grid, which uploads itself.
 * @property {number} address Of its sb_shape.
 * @property {number} users
 */

// Borrowed shapes stay, so that a loop of queries uploads nothing, until they reach either of these.
const MAX_BORROWED = 1024;
const MAX_BORROWED_BYTES = 32 * 2 ** 20;

export class HeldShapes {
  #stage;
  /** @type {Map<unknown, HeldShape>} */
  #held = new Map();
  /** @type {HeldShape[]} */
  #borrowed = [];
  #borrowedBytes = 0;
  /** @type {Map<any, number>} The address of each tilemap among them. */
  grids = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * Adds a user. An `address` is that of a copy that C has made already.
   * @type {(source: any, address?: number) => HeldShape}
   */
  hold(source, address) {
    let held = this.#held.get(source);
    if (!held) {
      address ??= isShape(source) ? uploadShape(this.#stage, source) : source.upload(this.#stage);
      held = { source, address: /** @type {number} */ (address), users: 0 };
      if (!isShape(source)) this.grids.set(source, held.address);
      this.#held.set(source, held);
    }
    held.users++;
    return held;
  }

  /** @param {HeldShape} held */
  release(held) {
    if (--held.users > 0) return;
    this.#held.delete(held.source);
    this.grids.delete(held.source);
    this.#stage.exports.sb_shape_destroy(held.address);
  }

  /**
   * The address of a shape for one call. That of `partner`, the call's other shape, stays valid.
   * @type {(shape: Shape, partner?: Shape) => number}
   */
  borrow(shape, partner) {
    const known = this.#held.get(shape);
    if (known) return known.address;
    if (this.#borrowed.length >= MAX_BORROWED || this.#borrowedBytes >= MAX_BORROWED_BYTES) {
      for (const held of this.#borrowed) if (held.source !== partner) this.release(held);
      this.#borrowed = this.#borrowed.filter((held) => held.source === partner);
      this.#borrowedBytes = 0;
    }
    const held = this.hold(shape);
    this.#borrowed.push(held);
    this.#borrowedBytes += shapeData(shape).block?.length ?? 0;
    return held.address;
  }
}
