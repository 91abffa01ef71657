// The plane: how placed shapes go into the 2D module, and how contacts and hits come out.
import * as layout from '../generated/layout-2d.js';
import module from '../generated/world2d.js';
import { checkPlacedShape } from './space.js';
import { numberOrNaN } from './stage.js';

/** @import { Shape } from './shape.js' */
/** @import { Space } from './space.js' */

/**
 * A shape that is scaled, then turned, then moved. A body is one; other properties are ignored.
 * @typedef {object} Placed
 * @property {Shape<2>} shape
 * @property {number} [x] 0 by default.
 * @property {number} [y] 0 by default.
 * @property {number} [angle] In radians, turning as Canvas's `rotate()` does. 0 by default.
 * @property {number} [scale] Above 0; 1 by default.
 */

/**
 * How two shapes meet. Moving `a` by `normal * depth` takes it out of `b`.
 * @template [A=Placed]
 * @template [B=A]
 * @typedef {object} Contact
 * @property {A} a
 * @property {B} b
 * @property {number} normalX The normal is of unit length, and points from `b` towards `a`.
 * @property {number} normalY
 * @property {number} depth 0 when they only touch; negative for a gap within a world's margin.
 * @property {number} x A point where they meet.
 * @property {number} y
 * @property {number} t The share of the step at which a fast body first touched; otherwise 1.
 * @property {number} column The tile, where `a` or `b` is a tilemap; otherwise -1.
 * @property {number} row
 * @property {boolean} oneWay One of the two is a one-way body or tile.
 */

/**
 * Where a moving shape or a ray first meets a target.
 * @template [B=Placed]
 * @typedef {object} Hit
 * @property {B} body The target.
 * @property {number} t The share of the motion made before the hit, in [0, 1].
 * @property {number} x A point on the surface hit.
 * @property {number} y
 * @property {number} normalX The normal is of unit length, and faces the mover.
 * @property {number} normalY
 * @property {boolean} startedInside The mover began with a depth above 0; `t` is then 0.
 * @property {number} column The tile, where the target is a tilemap; otherwise -1.
 * @property {number} row
 * @property {boolean} oneWay The target is a one-way body or tile.
 */

const { CONTACT, HIT } = layout;

// Adding 0 turns a -0 into 0.
/** @type {Space<Contact<any>, Hit<any>>} */
export const space2d = {
  dim: 2,
  module,
  layout: { ...layout },
  orientationName: 'angle',

  readPose(name, value) {
    const shape = checkPlacedShape(name, value, 2);
    const { x = 0, y = 0, angle = 0, scale = 1 } = /** @type {Placed} */ (value);
    return { shape, x, y, z: 0, orientation: angle, scale };
  },

  putOrientation({ f64 }, address, angle) {
    f64[address >>> 3] = numberOrNaN(angle);
    return f64[address >>> 3];
  },

  readContact({ i32, f64 }, address, a, b, t, sign, columns, oneWay) {
    const normal = (address + CONTACT.normal) >>> 3;
    const point = (address + CONTACT.point) >>> 3;
    const tile = i32[(address + CONTACT.tile) >>> 2];
    return {
      a,
      b,
      normalX: sign * f64[normal] + 0,
      normalY: sign * f64[normal + 1] + 0,
      depth: f64[(address + CONTACT.depth) >>> 3] + 0,
      x: f64[point] + 0,
      y: f64[point + 1] + 0,
      t,
      column: columns === 0 ? -1 : tile % columns,
      row: columns === 0 ? -1 : Math.floor(tile / columns),
      oneWay,
    };
  },

  readHit({ u8, i32, f64 }, address, body, columns, oneWay) {
    const normal = (address + HIT.normal) >>> 3;
    const point = (address + HIT.point) >>> 3;
    const tile = i32[(address + HIT.tile) >>> 2];
    return {
      body,
      t: f64[(address + HIT.t) >>> 3] + 0,
      x: f64[point] + 0,
      y: f64[point + 1] + 0,
      normalX: f64[normal] + 0,
      normalY: f64[normal + 1] + 0,
      startedInside: u8[address + HIT.started_inside] !== 0,
      column: columns === 0 ? -1 : tile % columns,
      row: columns === 0 ? -1 : Math.floor(tile / columns),
      oneWay,
    };
  },
};
