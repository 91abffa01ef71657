// Three dimensions: how placed shapes go into the 3D module, and how contacts and hits come out.
import * as layout from '../generated/layout-3d.js';
import module from '../generated/world3d.js';
import { checkPlacedShape, readRotation } from './space.js';
import { numberOrNaN } from './stage.js';

/** @import { Shape } from './shape.js' */
/** @import { Space } from './space.js' */

/**
 * A shape that is scaled, then turned, then moved. A body is one; other properties are ignored.
 * @typedef {object} Placed
 * @property {Shape<3>} shape
 * @property {number} [x] 0 by default.
 * @property {number} [y] 0 by default.
 * @property {number} [z] 0 by default.
 * @property {ArrayLike<number>} [rotation] A quaternion `[x, y, z, w]` of any length but 0.
 *   `[0, 0, 0, 1]` by default.
 * @property {number} [scale] Above 0; 1 by default.
 */

/**
 * How two shapes meet. Moving `a` by `normal * depth` takes it out of `b`, by the shortest way.
 * @template [A=Placed]
 * @template [B=A]
 * @typedef {object} Contact
 * @property {A} a
 * @property {B} b
 * @property {number} normalX The normal is of unit length, and points from `b` towards `a`.
 * @property {number} normalY
 * @property {number} normalZ
 * @property {number} depth 0 when they only touch; negative for a gap within a world's margin.
 * @property {number} x A point in both shapes; across a gap, midway between them.
 * @property {number} y
 * @property {number} z
 * @property {number} t The share of the step at which a fast body first touched; otherwise 1.
 */

/**
 * Where a moving shape or a ray first meets a target.
 * @template [B=Placed]
 * @typedef {object} Hit
 * @property {B} body The target.
 * @property {number} t The share of the motion made before the hit, in [0, 1].
 * @property {number} x A point on the surface hit.
 * @property {number} y
 * @property {number} z
 * @property {number} normalX The normal is of unit length, and faces the mover.
 * @property {number} normalY
 * @property {number} normalZ
 * @property {boolean} startedInside The mover began with a depth above 0; `t` is then 0.
 */

const NO_ROTATION = [0, 0, 0, 1];
const { CONTACT, HIT } = layout;

// Adding 0 turns a -0 into 0.
/** @type {Space<Contact<any>, Hit<any>>} */
export const space3d = {
  dim: 3,
  module,
  layout: /** @type {Space['layout']} */ ({ ...layout }),
  orientationName: 'rotation',

  readPose(name, value) {
    const shape = checkPlacedShape(name, value, 3);
    const {
      x = 0,
      y = 0,
      z = 0,
      rotation = NO_ROTATION,
      scale = 1,
    } = /** @type {Placed} */ (value);
    return { shape, x, y, z, orientation: readRotation(name, rotation, '.rotation'), scale };
  },

  putOrientation({ f64 }, address, rotation) {
    const first = address >>> 3;
    for (let part = 0; part < 4; part++) f64[first + part] = numberOrNaN(rotation[part]);
    return address;
  },

  readContact({ f64 }, address, a, b, t, sign) {
    const normal = (address + CONTACT.normal) >>> 3;
    const point = (address + CONTACT.point) >>> 3;
    return {
      a,
      b,
      normalX: sign * f64[normal] + 0,
      normalY: sign * f64[normal + 1] + 0,
      normalZ: sign * f64[normal + 2] + 0,
      depth: f64[(address + CONTACT.depth) >>> 3] + 0,
      x: f64[point] + 0,
      y: f64[point + 1] + 0,
      z: f64[point + 2] + 0,
      t,
    };
  },

  readHit({ u8, f64 }, address, body) {
    const normal = (address + HIT.normal) >>> 3;
    const point = (address + HIT.point) >>> 3;
    return {
      body,
      t: f64[(address + HIT.t) >>> 3] + 0,
      x: f64[point] + 0,
      y: f64[point + 1] + 0,
      z: f64[point + 2] + 0,
      normalX: f64[normal] + 0,
      normalY: f64[normal + 1] + 0,
      normalZ: f64[normal + 2] + 0,
      startedInside: u8[address + HIT.started_inside] !== 0,
    };
  },
};
