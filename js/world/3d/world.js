import { space3d } from '../../shapes/space-3d.js';
import { getPositions, setPositions } from '../arrays.js';
import { cast, closest, nearest, queryBounds, queryPoint, raycast } from '../queries.js';
import { BaseWorld, storeFor, storeFromBytes } from '../world.js';
import { Body3D } from './body.js';

/** @import { Output } from '../../runtime/columns.js' */
/** @import { Closest, Hit, Placed } from '../../shapes/space-3d.js' */
/** @import { BodyOf, Filter, Given, LayerName, NearestOptions, WorldOptions } from '../types.js' */

/** @type {import('../world.js').BodyMaker} */
const MAKER = {
  space: space3d,
  Body: Body3D,
  options: [
    'shape',
    'x',
    'y',
    'z',
    'rotation',
    'scale',
    'flipX',
    'flipY',
    'flipZ',
    'layer',
    'isStatic',
    'sensor',
    'fast',
    'enabled',
    'mass',
    'group',
    'data',
  ],
};

/**
 * Bodies in layers, their contacts and events, and queries over them. It grows by itself, and needs
 * no freeing. A query sees every change so far, and ignores `meet`.
 * @template [L=any] Maps layer names to the types of their bodies' `data`.
 * @extends {BaseWorld<3, L>}
 */
export class World extends BaseWorld {
  #store;

  /** @param {WorldOptions<Given<L>>} [options] */
  constructor(options = {}) {
    const store = storeFor(MAKER, options);
    super(store, MAKER);
    this.#store = store;
  }

  /**
   * A new world in the state that `toBytes()` saved. It has no handlers, and its bodies no `data`.
   * @template [L=any]
   * @param {ArrayBufferView | ArrayBufferLike | readonly number[]} bytes
   * @returns {World<L>}
   */
  static fromBytes(bytes) {
    return new World(storeFromBytes(MAKER, bytes));
  }

  /**
   * Moves the body whose id is `ids[i]` to `x[i], y[i], z[i]`, as its setters would. If any value is
   * bad, no body moves.
   * @param {ArrayLike<number>} ids
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number>} z
   * @param {ArrayLike<number>} [rotation] Flat: the `x, y, z, w` of each body.
   * @returns {void}
   */
  setPositions(ids, x, y, z, rotation) {
    setPositions(this.#store, ids, x, y, z, rotation);
  }

  /**
   * Writes the position of the body whose id is `ids[i]` into `x[i], y[i], z[i]`.
   * @param {ArrayLike<number>} ids
   * @param {Output} x
   * @param {Output} y
   * @param {Output} z
   * @returns {void}
   */
  getPositions(ids, x, y, z) {
    getPositions(this.#store, ids, x, y, z);
  }

  /**
   * The bodies whose shapes hold or touch a point.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {Filter<3, K>} [filter]
   * @returns {BodyOf<3, L, K>[]}
   */
  queryPoint(x, y, z, filter) {
    return queryPoint(this.#store, x, y, z, filter);
  }

  /**
   * The bodies whose shapes overlap or touch a box, whose bounds may be infinite.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} minX
   * @param {number} minY
   * @param {number} minZ
   * @param {number} maxX
   * @param {number} maxY
   * @param {number} maxZ
   * @param {Filter<3, K>} [filter]
   * @returns {BodyOf<3, L, K>[]}
   */
  queryBounds(minX, minY, minZ, maxX, maxY, maxZ, filter) {
    return queryBounds(this.#store, minX, minY, minZ, maxX, maxY, maxZ, filter);
  }

  /**
   * The `count` bodies (by default 1) whose surfaces are nearest a point, nearest first, up to and
   * including `maxDistance`. A body that holds the point is at distance 0.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {NearestOptions<3, K>} [options]
   * @returns {BodyOf<3, L, K>[]}
   */
  nearest(x, y, z, options) {
    return nearest(this.#store, x, y, z, options);
  }

  /**
   * The nearest surface to a point, up to and including `maxDistance`. A body that holds the point is
   * at distance 0, and its surface is the end of the shortest way out.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {NearestOptions<3, K>} [options]
   * @returns {Closest<BodyOf<3, L, K>> | null}
   */
  closest(x, y, z, options) {
    return closest(this.#store, x, y, z, options);
  }

  /**
   * The first hit on the way from one point to another.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x1
   * @param {number} y1
   * @param {number} z1
   * @param {number} x2
   * @param {number} y2
   * @param {number} z2
   * @param {Filter<3, K>} [filter]
   * @returns {Hit<BodyOf<3, L, K>> | null}
   */
  raycast(x1, y1, z1, x2, y2, z2, filter) {
    return raycast(this.#store, false, x1, y1, z1, x2, y2, z2, filter);
  }

  /**
   * The first hit on each body on the way from one point to another, in order.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x1
   * @param {number} y1
   * @param {number} z1
   * @param {number} x2
   * @param {number} y2
   * @param {number} z2
   * @param {Filter<3, K>} [filter]
   * @returns {Hit<BodyOf<3, L, K>>[]}
   */
  raycastAll(x1, y1, z1, x2, y2, z2, filter) {
    return raycast(this.#store, true, x1, y1, z1, x2, y2, z2, filter);
  }

  /**
   * The first hit of a placed shape that moves without turning. A body never hits itself.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {Placed} placed
   * @param {number} dx
   * @param {number} dy
   * @param {number} dz
   * @param {Filter<3, K>} [filter]
   * @returns {Hit<BodyOf<3, L, K>> | null}
   */
  cast(placed, dx, dy, dz, filter) {
    return cast(this.#store, placed, dx, dy, dz, filter);
  }
}
