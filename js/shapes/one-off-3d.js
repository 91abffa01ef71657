import { castIn, collideIn } from './one-off.js';
import { space3d } from './space-3d.js';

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
export function collide(a, b) {
  return collideIn(space3d, a, space3d.readPose('a', a), b, space3d.readPose('b', b), false);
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
