import { BaseWorld } from '../world.js';
import { Body2D } from './body.js';
import { TilemapOptions, Tilemap } from './tilemap.js';
import { Closest, Hit, Placed } from '../../shapes/space-2d.js';
import { Output } from '../../runtime/columns.js';
import { MoveOptions, Move } from './mover.js';
import { WorldOptions, Given, LayerName, BodyOf, Filter, NearestOptions } from '../types.js';

/**
 * Bodies in layers, their contacts and events, and queries over them. It grows by itself, and needs
 * no freeing. A query sees every change so far, and ignores `meet`.
 * @template [L=any] Maps layer names to the types of their bodies' `data`.
 * @extends {BaseWorld<2, L>}
 */
declare class World<L = any> extends BaseWorld<2, L> {
    #private;
    /** @param {WorldOptions<Given<L>>} [options] */
    constructor(options?: WorldOptions<Given<L>>);
    /**
     * A new world in the state that `toBytes()` saved. It has no handlers, and its bodies no `data`.
     * @template [L=any]
     * @param {ArrayBufferView | ArrayBufferLike | readonly number[]} bytes
     * @returns {World<L>}
     */
    static fromBytes<L = any>(bytes: ArrayBufferView | ArrayBufferLike | readonly number[]): World<L>;
    /**
     * Adds a grid of tiles as one static body. Edges between solid tiles are never hit.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {TilemapOptions<K, L[K]>} options
     * @returns {Tilemap<L[K], LayerName<L>>}
     */
    addTilemap<K extends LayerName<L> = LayerName<L>>(options: TilemapOptions<K, L[K]>): Tilemap<L[K], LayerName<L>>;
    /**
     * Moves the body whose id is `ids[i]` to `x[i], y[i]`, as its setters would. If any value is bad,
     * no body moves.
     * @param {ArrayLike<number>} ids
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} [angle]
     * @returns {void}
     */
    setPositions(ids: ArrayLike<number>, x: ArrayLike<number>, y: ArrayLike<number>, angle?: ArrayLike<number>): void;
    /**
     * Writes the position of the body whose id is `ids[i]` into `x[i], y[i]`.
     * @param {ArrayLike<number>} ids
     * @param {Output} x
     * @param {Output} y
     * @returns {void}
     */
    getPositions(ids: ArrayLike<number>, x: Output, y: Output): void;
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
    moveAndSlide(body: Body2D, dx: number, dy: number, options?: MoveOptions<LayerName<L>>): Move<BodyOf<2, L>>;
    /**
     * The bodies whose shapes hold or touch a point.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {number} x
     * @param {number} y
     * @param {Filter<2, K>} [filter]
     * @returns {BodyOf<2, L, K>[]}
     */
    queryPoint<K extends LayerName<L> = LayerName<L>>(x: number, y: number, filter?: Filter<2, K>): BodyOf<2, L, K>[];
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
    queryBounds<K extends LayerName<L> = LayerName<L>>(minX: number, minY: number, maxX: number, maxY: number, filter?: Filter<2, K>): BodyOf<2, L, K>[];
    /**
     * The `count` bodies (by default 1) whose surfaces are nearest a point, nearest first, up to and
     * including `maxDistance`. A body that holds the point is at distance 0.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {number} x
     * @param {number} y
     * @param {NearestOptions<2, K>} [options]
     * @returns {BodyOf<2, L, K>[]}
     */
    nearest<K extends LayerName<L> = LayerName<L>>(x: number, y: number, options?: NearestOptions<2, K>): BodyOf<2, L, K>[];
    /**
     * The nearest surface to a point, up to and including `maxDistance`. A body that holds the point is
     * at distance 0, and its surface is the end of the shortest way out.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {number} x
     * @param {number} y
     * @param {NearestOptions<2, K>} [options]
     * @returns {Closest<BodyOf<2, L, K>> | null}
     */
    closest<K extends LayerName<L> = LayerName<L>>(x: number, y: number, options?: NearestOptions<2, K>): Closest<BodyOf<2, L, K>> | null;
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
    raycast<K extends LayerName<L> = LayerName<L>>(x1: number, y1: number, x2: number, y2: number, filter?: Filter<2, K>): Hit<BodyOf<2, L, K>> | null;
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
    raycastAll<K extends LayerName<L> = LayerName<L>>(x1: number, y1: number, x2: number, y2: number, filter?: Filter<2, K>): Hit<BodyOf<2, L, K>>[];
    /**
     * The first hit of a placed shape that moves without turning. A body never hits itself.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {Placed} placed
     * @param {number} dx
     * @param {number} dy
     * @param {Filter<2, K>} [filter]
     * @returns {Hit<BodyOf<2, L, K>> | null}
     */
    cast<K extends LayerName<L> = LayerName<L>>(placed: Placed, dx: number, dy: number, filter?: Filter<2, K>): Hit<BodyOf<2, L, K>> | null;
}

export { World };
