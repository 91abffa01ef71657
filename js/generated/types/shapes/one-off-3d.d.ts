import type { Contact, Hit, Placed } from './space-3d.js';
/** @import { Contact, Hit, Placed } from './space-3d.js' */
/**
 * Tests two placed shapes, or bodies, with no world. Touching counts, with a `depth` of 0.
 * Moving `a` by `normal * depth` is the shortest way out of `b`.
 * @template {Placed} A
 * @template {Placed} B
 * @param {A} a
 * @param {B} b
 * @returns {Contact<A, B> | null}
 */
export declare function collide<A extends Placed, B extends Placed>(a: A, b: B): Contact<A, B> | null;
/**
 * Finds where `a`, moving by (`dx`, `dy`, `dz`) without turning, first hits `b`. If it starts with a
 * depth above 0, the hit has `t = 0` and `startedInside`. If it only touches, and moves along or
 * away, it hits nothing.
 * @template {Placed} B
 * @param {Placed} a
 * @param {number} dx
 * @param {number} dy
 * @param {number} dz
 * @param {B} b
 * @returns {Hit<B> | null}
 */
export declare function cast<B extends Placed>(a: Placed, dx: number, dy: number, dz: number, b: B): Hit<B> | null;
