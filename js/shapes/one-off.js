// Tests of two placed shapes with no world, in the instance that a dimension's one-off calls share.
import { sharedStage } from './space.js';

/** @import { Space } from './space.js' */

/** @type {(space: Space, a: unknown, b: unknown) => ReturnType<typeof sharedStage>} */
function placeBoth(space, a, b) {
  const first = space.readPose('a', a);
  const second = space.readPose('b', b);
  const stage = sharedStage(space);
  stage.place(stage.at.placed, 'a', first, second.shape);
  stage.place(stage.at.target, 'b', second, first.shape);
  return stage;
}

/**
 * A placed shape may be a body. Its getters may do anything, so ask before staging it.
 * @param {any} placed
 */
export function isOneWay(placed) {
  return Boolean(placed?.oneWay);
}

/** @type {(space: Space, a: unknown, b: unknown) => any} */
export function collideIn(space, a, b) {
  const oneWay = isOneWay(a) || isOneWay(b);
  const stage = placeBoth(space, a, b);
  const { placed, target, contact } = stage.at;
  if (!stage.exports.sb_collide(placed, target, contact)) return null;
  return space.readContact(stage, contact, a, b, 1, 1, 0, oneWay);
}

/** @type {(space: Space, a: unknown, dx: number, dy: number, dz: number, b: unknown) => any} */
export function castIn(space, a, dx, dy, dz, b) {
  const oneWay = isOneWay(b);
  const stage = placeBoth(space, a, b);
  const { placed, target, motion, hit, refusal } = stage.at;
  const isRefused = stage.exports.sb_check_motion(stage.putVector(motion, dx, dy, dz), refusal);
  if (isRefused) throw stage.explain({ motion: { dx, dy, dz } });
  return stage.exports.sb_cast(placed, motion, target, hit)
    ? space.readHit(stage, hit, b, 0, oneWay)
    : null;
}

/** @type {(space: Space, a: unknown, b: unknown) => any} */
export function distanceIn(space, a, b) {
  const stage = placeBoth(space, a, b);
  const { placed, target, gap } = stage.at;
  stage.exports.sb_distance(gap, placed, target);
  return space.readGap(stage, gap);
}

/** @type {(space: Space, a: unknown, b: unknown) => any} */
export function manifoldIn(space, a, b) {
  const stage = placeBoth(space, a, b);
  const { placed, target, manifold } = stage.at;
  if (!stage.exports.sb_find_manifold(placed, target, manifold)) return null;
  const { MANIFOLD, MANIFOLD_POINT } = space.layout;
  const points = new Array(stage.word(manifold + MANIFOLD.count));
  for (let i = 0; i < points.length; i++) {
    points[i] = space.readManifoldPoint(
      stage,
      manifold + MANIFOLD.points + i * MANIFOLD_POINT.BYTES,
    );
  }
  return space.readManifold(stage, manifold, points);
}
