import { BaseWorld } from '../world.js';
import { Output } from '../../runtime/columns.js';
import { Closest, Hit, Placed } from '../../shapes/space-3d.js';
import { WorldOptions, Given, LayerName, Filter, BodyOf, NearestOptions } from '../types.js';

/**
 * Bodies in layers, their contacts and events, and queries over them. It grows by itself, and needs
 * no freeing. A query sees every change so far, and ignores `meet`.
 * @template [L=any] Maps layer names to the types of their bodies' `data`.
 * @extends {BaseWorld<3, L>}
 */
declare class World<L = any> extends BaseWorld<3, L> {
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
     * Moves the body whose id is `ids[i]` to `x[i], y[i], z[i]`, as its setters would. If any value is
     * bad, no body moves.
     * @param {ArrayLike<number>} ids
     * @param {ArrayLike<number>} x
     * @param {ArrayLike<number>} y
     * @param {ArrayLike<number>} z
     * @param {ArrayLike<number>} [rotation] Flat: the `x, y, z, w` of each body.
     * @returns {void}
     */
    setPositions(ids: ArrayLike<number>, x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number>, rotation?: ArrayLike<number>): void;
    /**
     * Writes the position of the body whose id is `ids[i]` into `x[i], y[i], z[i]`.
     * @param {ArrayLike<number>} ids
     * @param {Output} x
     * @param {Output} y
     * @param {Output} z
     * @returns {void}
     */
    getPositions(ids: ArrayLike<number>, x: Output, y: Output, z: Output): void;
    /**
     * The bodies whose shapes hold or touch a point.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @param {Filter<3, K>} [filter]
     * @returns {BodyOf<3, L, K>[]}
     */
    queryPoint<K extends LayerName<L> = LayerName<L>>(x: number, y: number, z: number, filter?: Filter<3, K>): BodyOf<3, L, K>[];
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
    queryBounds<K extends LayerName<L> = LayerName<L>>(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number, filter?: Filter<3, K>): BodyOf<3, L, K>[];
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
    nearest<K extends LayerName<L> = LayerName<L>>(x: number, y: number, z: number, options?: NearestOptions<3, K>): BodyOf<3, L, K>[];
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
    closest<K extends LayerName<L> = LayerName<L>>(x: number, y: number, z: number, options?: NearestOptions<3, K>): Closest<BodyOf<3, L, K>> | null;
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
    raycast<K extends LayerName<L> = LayerName<L>>(x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, filter?: Filter<3, K>): Hit<BodyOf<3, L, K>> | null;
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
    raycastAll<K extends LayerName<L> = LayerName<L>>(x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, filter?: Filter<3, K>): Hit<BodyOf<3, L, K>>[];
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
    cast<K extends LayerName<L> = LayerName<L>>(placed: Placed, dx: number, dy: number, dz: number, filter?: Filter<3, K>): Hit<BodyOf<3, L, K>> | null;
}

export { World };
