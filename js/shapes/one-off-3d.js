import { castIn, collideIn, distanceIn, manifoldIn } from './one-off.js';
import { space3d } from './space-3d.js';

/** @import { Contact, Gap, Hit, Manifold, Placed } from './space-3d.js' */

/**
 * Tests two placed shapes, or bodies, with no world. Touching counts, with a `depth` of 0.
 * Moving `a` by `normal * depth` takes it out of `b`.
 * @template {Placed} A
 * @template {Placed} B
 * @param {A} a
 * @param {B} b
 * @returns {Contact<A, B> | null}
 */
export function collide(a, b) {
  return collideIn(space3d, a, b);
}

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
export function cast(a, dx, dy, dz, b) {
  return castIn(space3d, a, dx, dy, dz, b);
}

/**
 * The gap between two placed shapes, which is 0 if they meet, and its two ends.
 * @param {Placed} a
 * @param {Placed} b
 * @returns {Gap}
 */
export function distance(a, b) {
  return distanceIn(space3d, a, b);
}

/**
 * As `collide`, but with up to four points where two faces lie together: enough to build a stable
 * stack on.
 * @param {Placed} a
 * @param {Placed} b
 * @returns {Manifold | null}
 */
export function manifold(a, b) {
  return manifoldIn(space3d, a, b);
}
