import { space2d } from '../geometry/space-2d.js';
import { Body } from './body-2d.js';
import { cast, nearest, queryBounds, queryPoint, raycast } from './queries.js';
import { Store } from './store.js';
import { BaseWorld } from './world.js';

/** @import { Hit, Placed } from '../geometry/space-2d.js' */
/** @import { BodyOf, Filter, LayerName, NearestOptions, WorldOptions } from './types.js' */

/** @type {import('./world.js').BodyMaker} */
const MAKER = {
  Body,
  options: [
    'shape',
    'x',
    'y',
    'angle',
    'scale',
    'layer',
    'isStatic',
    'sensor',
    'fast',
    'oneWay',
    'data',
  ],
  orient(body, { angle }) {
    if (angle !== 0) body.angle = angle;
    return angle !== 0;
  },
};

/**
 * Bodies in layers, their contacts and events, and queries over them. It grows by itself, and needs
 * no freeing. A query sees every change so far, and ignores `meet`.
 * @template [L=Record<string, any>] Maps layer names to the types of their bodies' `data`.
 * @extends {BaseWorld<2, L>}
 */
export class World extends BaseWorld {
  #store;

  /** @param {WorldOptions<NoInfer<L>>} [options] */
  constructor(options = {}) {
    const store = new Store(space2d, options);
    super(store, MAKER);
    this.#store = store;
  }

  /**
   * The bodies whose shapes hold or touch a point.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {Filter<K>} [filter]
   * @returns {BodyOf<2, L, K>[]}
   */
  queryPoint(x, y, filter) {
    return queryPoint(this.#store, x, y, 0, filter);
  }

  /**
   * The bodies whose shapes overlap or touch a box, whose bounds may be infinite.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} minX
   * @param {number} minY
   * @param {number} maxX
   * @param {number} maxY
   * @param {Filter<K>} [filter]
   * @returns {BodyOf<2, L, K>[]}
   */
  queryBounds(minX, minY, maxX, maxY, filter) {
    return queryBounds(this.#store, minX, minY, 0, maxX, maxY, 0, filter);
  }

  /**
   * The `count` bodies (by default 1) whose surfaces are nearest a point, nearest first, up to and
   * including `maxDistance`. A body that holds the point is at distance 0.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {NearestOptions<K>} [options]
   * @returns {BodyOf<2, L, K>[]}
   */
  nearest(x, y, options) {
    return nearest(this.#store, x, y, 0, options);
  }

  /**
   * The first hit on the way from one point to another.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   * @param {Filter<K>} [filter]
   * @returns {Hit<BodyOf<2, L, K>> | null}
   */
  raycast(x1, y1, x2, y2, filter) {
    return raycast(this.#store, false, x1, y1, 0, x2, y2, 0, filter);
  }

  /**
   * The first hit on each body on the way from one point to another, in order.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   * @param {Filter<K>} [filter]
   * @returns {Hit<BodyOf<2, L, K>>[]}
   */
  raycastAll(x1, y1, x2, y2, filter) {
    return raycast(this.#store, true, x1, y1, 0, x2, y2, 0, filter);
  }

  /**
   * The first hit of a placed shape that moves without turning. A body never hits itself.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {Placed} placed
   * @param {number} dx
   * @param {number} dy
   * @param {Filter<K>} [filter]
   * @returns {Hit<BodyOf<2, L, K>> | null}
   */
  cast(placed, dx, dy, filter) {
    return cast(this.#store, placed, dx, dy, 0, filter);
  }
}
