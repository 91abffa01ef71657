import { Placed, Hit, Contact, Gap, Manifold } from './space-2d.js';

/** @import { Contact, Gap, Hit, Manifold, Placed } from './space-2d.js' */
/**
 * Tests two placed shapes, or bodies, with no world. Touching counts, with a `depth` of 0.
 * Moving `a` by `normal * depth` takes it out of `b`: clear of the whole shape, and by the
 * shortest way if either is convex.
 * @template {Placed} A
 * @template {Placed} B
 * @param {A} a
 * @param {B} b
 * @returns {Contact<A, B> | null}
 */
declare function collide<A extends Placed, B extends Placed>(a: A, b: B): Contact<A, B> | null;
/**
 * Finds where `a`, moving by (`dx`, `dy`) without turning, first hits `b`. If it starts with a depth
 * above 0, the hit has `t = 0` and `startedInside`. If it only touches, and moves along or away, it
 * hits nothing.
 * @template {Placed} B
 * @param {Placed} a
 * @param {number} dx
 * @param {number} dy
 * @param {B} b
 * @returns {Hit<B> | null}
 */
declare function cast<B extends Placed>(a: Placed, dx: number, dy: number, b: B): Hit<B> | null;
/**
 * The gap between two placed shapes, which is 0 if they meet, and its two ends.
 * @param {Placed} a
 * @param {Placed} b
 * @returns {Gap}
 */
declare function distance(a: Placed, b: Placed): Gap;
/**
 * As `collide`, but with two points where two edges lie together: enough to build a stable stack on.
 * @param {Placed} a
 * @param {Placed} b
 * @returns {Manifold | null}
 */
declare function manifold(a: Placed, b: Placed): Manifold | null;

export { cast, collide, distance, manifold };
