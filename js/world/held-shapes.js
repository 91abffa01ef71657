// A world's copies of shapes. Each is made on first use and released with its last user.
import { isShape, uploadShape } from '../shapes/shape.js';

/** @import { Shape } from '../shapes/shape.js' */
/** @import { Stage } from '../shapes/stage.js' */
/** @import { Grid } from './2d/grid.js' */

/**
 * @typedef {object} HeldShape
 * @property {Shape | Grid} source What it is a copy of.
 * @property {number} address Of its sb_shape.
 * @property {number} users
 * @property {number} columns A tilemap's width; otherwise 0.
 */

/** The shapes of this many recent queries stay, so that a loop of queries uploads nothing. */
const QUERY_SHAPES = 8;

export class HeldShapes {
  #stage;
  /** @type {Map<Shape | Grid, HeldShape>} */
  #held = new Map();
  /** @type {HeldShape[]} */
  #queried = [];
  /** @type {Map<Grid, number>} The address of each tilemap among them. */
  grids = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * Adds a user.
   * @param {Shape | Grid} source
   * @param {number} [address] Of a copy that C has made already.
   */
  hold(source, address) {
    const held = this.#held.get(source) ?? this.#add(source, address);
    held.users++;
    return held;
  }

  /** @type {(source: Shape | Grid, address?: number) => HeldShape} */
  #add(source, address) {
    const isGrid = !isShape(source);
    address ??= isGrid ? source.upload(this.#stage) : uploadShape(this.#stage, source);
    if (isGrid) this.grids.set(source, address);
    const held = { source, address, users: 0, columns: isGrid ? source.columns : 0 };
    this.#held.set(source, held);
    return held;
  }

  /** @param {HeldShape} held */
  release(held) {
    if (--held.users > 0) return;
    this.#held.delete(held.source);
    if (!isShape(held.source)) this.grids.delete(held.source);
    this.#stage.exports.sb_shape_destroy(held.address);
  }

  /**
   * The address of a shape for one query.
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
