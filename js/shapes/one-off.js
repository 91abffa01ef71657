// Tests of two placed shapes with no world, in the instance that a dimension's one-off calls share.
import { sharedStage } from './space.js';

/** @import { Pose, Space } from './space.js' */

/** @type {(space: Space, first: Pose, second: Pose) => ReturnType<typeof sharedStage>} */
function placeBoth(space, first, second) {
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

/** @type {(space: Space, a: unknown, first: Pose, b: unknown, second: Pose, oneWay: boolean) => any} */
export function collideIn(space, a, first, b, second, oneWay) {
  const stage = placeBoth(space, first, second);
  const { placed, target, contact } = stage.at;
  if (!stage.exports.sb_collide(placed, target, contact)) return null;
  return space.readContact(stage, contact, a, b, 1, 1, 0, oneWay);
}

/** @type {(space: Space, a: unknown, dx: number, dy: number, dz: number, b: unknown) => any} */
export function castIn(space, a, dx, dy, dz, b) {
  const oneWay = isOneWay(b);
  const stage = placeBoth(space, space.readPose('a', a), space.readPose('b', b));
  const { placed, target, motion, hit, refusal } = stage.at;
  const isRefused = stage.exports.sb_check_motion(stage.putVector(motion, dx, dy, dz), refusal);
  if (isRefused) throw stage.explain({ motion: { dx, dy, dz } });
  return stage.exports.sb_cast(placed, motion, target, hit)
    ? space.readHit(stage, hit, b, 0, oneWay)
    : null;
}
