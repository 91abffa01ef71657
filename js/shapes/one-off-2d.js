import { collide2d } from './collide-2d.js';
import { castIn, distanceIn, manifoldIn } from './one-off.js';
import { space2d } from './space-2d.js';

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
export function collide(a, b) {
  return collide2d(a, b);
}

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
export function cast(a, dx, dy, b) {
  return castIn(space2d, a, dx, dy, 0, b);
}

/**
 * The gap between two placed shapes, which is 0 if they meet, and its two ends.
 * @param {Placed} a
 * @param {Placed} b
 * @returns {Gap}
 */
export function distance(a, b) {
  return distanceIn(space2d, a, b);
}

/**
 * As `collide`, but with two points where two edges lie together: enough to build a stable stack on.
 * @param {Placed} a
 * @param {Placed} b
 * @returns {Manifold | null}
 */
export function manifold(a, b) {
  return manifoldIn(space2d, a, b);
}
