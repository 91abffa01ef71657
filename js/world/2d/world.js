import { space2d } from '../../shapes/space-2d.js';
import { getPositions, setPositions } from '../arrays.js';
import { cast, closest, nearest, queryBounds, queryPoint, raycast } from '../queries.js';
import { BaseWorld, storeFor, storeFromBytes } from '../world.js';
import { Body2D } from './body.js';
import { moveAndSlide } from './mover.js';
import { gridFromLabel, gridToLabel } from './tile-label.js';
import { addTilemap, Tilemap } from './tilemap.js';

/** @import { Closest, Hit, Placed } from '../../shapes/space-2d.js' */
/** @import { Output } from '../../runtime/columns.js' */
/** @import { Move, MoveOptions } from './mover.js' */
/** @import { TilemapOptions } from './tilemap.js' */
/** @import { BodyOf, Filter, Given, LayerName, NearestOptions, WorldOptions } from '../types.js' */

/** @type {import('../world.js').BodyMaker} */
const MAKER = {
  space: space2d,
  Body: Body2D,
  options: [
    'shape',
    'x',
    'y',
    'angle',
    'scale',
    'flipX',
    'flipY',
    'layer',
    'isStatic',
    'sensor',
    'fast',
    'enabled',
    'oneWay',
    'mass',
    'group',
    'data',
  ],
  tiles: { Tilemap, gridFromLabel, gridToLabel },
};

/**
 * Bodies in layers, their contacts and events, and queries over them. It grows by itself, and needs
 * no freeing. A query sees every change so far, and ignores `meet`.
 * @template [L=any] Maps layer names to the types of their bodies' `data`.
 * @extends {BaseWorld<2, L>}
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
   * Adds a grid of tiles as one static body. Edges between solid tiles are never hit.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {TilemapOptions<K, L[K]>} options
   * @returns {Tilemap<L[K], LayerName<L>>}
   */
  addTilemap(options) {
    return addTilemap(this.#store, options);
  }

  /**
   * Moves the body whose id is `ids[i]` to `x[i], y[i]`, as its setters would. If any value is bad,
   * no body moves.
   * @param {ArrayLike<number>} ids
   * @param {ArrayLike<number>} x
   * @param {ArrayLike<number>} y
   * @param {ArrayLike<number>} [angle]
   * @returns {void}
   */
  setPositions(ids, x, y, angle) {
    setPositions(this.#store, ids, x, y, undefined, angle);
  }

  /**
   * Writes the position of the body whose id is `ids[i]` into `x[i], y[i]`.
   * @param {ArrayLike<number>} ids
   * @param {Output} x
   * @param {Output} y
   * @returns {void}
   */
  getPositions(ids, x, y) {
    getPositions(this.#store, ids, x, y, undefined);
  }

  /**
   * Pushes a body out of its blockers, then moves it as far as it can go, sliding along them. They
   * are the bodies that it meets, other than sensors. It does not slide down a floor, or climb a
   * steeper slope, and no push takes it through a blocker.
   * @param {Body2D} body
   * @param {number} dx
   * @param {number} dy
   * @param {MoveOptions<LayerName<L>>} [options]
   * @returns {Move<BodyOf<2, L>>}
   */
  moveAndSlide(body, dx, dy, options) {
    return moveAndSlide(this.#store, body, dx, dy, options);
  }

  /**
   * The bodies whose shapes hold or touch a point.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {Filter<2, K>} [filter]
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
   * @param {Filter<2, K>} [filter]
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
   * @param {NearestOptions<2, K>} [options]
   * @returns {BodyOf<2, L, K>[]}
   */
  nearest(x, y, options) {
    return nearest(this.#store, x, y, 0, options);
  }

  /**
   * The nearest surface to a point, up to and including `maxDistance`. A body that holds the point is
   * at distance 0, and its surface is the end of the shortest way out.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x
   * @param {number} y
   * @param {NearestOptions<2, K>} [options]
   * @returns {Closest<BodyOf<2, L, K>> | null}
   */
  closest(x, y, options) {
    return closest(this.#store, x, y, 0, options);
  }

  /**
   * The first hit on the way from one point to another.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   * @param {Filter<2, K>} [filter]
   * @returns {Hit<BodyOf<2, L, K>> | null}
   */
  raycast(x1, y1, x2, y2, filter) {
    return raycast(this.#store, false, x1, y1, 0, x2, y2, 0, filter);
  }

  /**
   * The first hit on each body on the way from one point to another, in order. A map's solid
   * tiles and its one-way tiles have one each.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {number} x1
   * @param {number} y1
   * @param {number} x2
   * @param {number} y2
   * @param {Filter<2, K>} [filter]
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
   * @param {Filter<2, K>} [filter]
   * @returns {Hit<BodyOf<2, L, K>> | null}
   */
  cast(placed, dx, dy, filter) {
    return cast(this.#store, placed, dx, dy, 0, filter);
  }
}
