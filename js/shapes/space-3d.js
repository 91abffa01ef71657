// Three dimensions: how placed shapes go into the 3D module, and how contacts and hits come out.
import * as layout from '../generated/layout-3d.js';
import { FLIP_X, FLIP_Y } from '../generated/layout-common.js';
import module from '../generated/world3d.js';
import { checkPlacedShape, readFlip, readRotation, refuseKey } from './space.js';
import { numberOrNaN } from './stage.js';

/** @import { Shape } from './shape.js' */
/** @import { Space } from './space.js' */

/**
 * A shape that is flipped and scaled, then turned, then moved. A body is one. Other properties are
 * ignored, but an `angle`, `quaternion` or `position` in place of `rotation` or `x` throws.
 * @typedef {object} Placed
 * @property {Shape<3>} shape
 * @property {number} [x] 0 by default.
 * @property {number} [y] 0 by default.
 * @property {number} [z] 0 by default.
 * @property {ArrayLike<number>} [rotation] A quaternion `[x, y, z, w]` of any length but 0.
 *   `[0, 0, 0, 1]` by default.
 * @property {number} [scale] Above 0; 1 by default.
 * @property {boolean} [flipX] Mirrors the shape about its position, along its own x.
 * @property {boolean} [flipY]
 * @property {boolean} [flipZ]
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
 * @property {number} partA The part of a compound where `a` meets `b`. For other shapes it is 0.
 * @property {number} partB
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
 * @property {number} part The part of a compound that was hit. For other shapes it is 0.
 * @property {number} moverPart The same for the mover.
 */

/**
 * The nearest surface to a point. For a point in a body, it is the end of the shortest way out.
 * @template B
 * @typedef {Omit<Hit<B>, 't' | 'startedInside' | 'moverPart'> & { distance: number }} Closest
 */

/**
 * The shortest line between two shapes. If they meet, both ends are one point where they do.
 * @typedef {{ distance: number, ax: number, ay: number, az: number, bx: number, by: number,
 *   bz: number }} Gap
 */

/**
 * A contact with enough points, up to four, to rest one shape on the other. The deepest comes first,
 * and each is midway between the two surfaces.
 * @typedef {{ normalX: number, normalY: number, normalZ: number,
 *   points: { x: number, y: number, z: number, depth: number }[] }} Manifold
 */

/**
 * @typedef {{ minX: number, minY: number, minZ: number, maxX: number, maxY: number,
 *   maxZ: number }} Bounds
 */

const NO_ROTATION = [0, 0, 0, 1];
const ROTATION = '`rotation`, as [x, y, z, w],';
const { BOUNDS, CONTACT, FLIP_Z, GAP, HIT, MANIFOLD, MANIFOLD_POINT } = layout;

/** @type {(stage: { f64: Float64Array }, address: number) => number[]} */
function vectorAt({ f64 }, address) {
  const first = address >>> 3;
  return [f64[first] + 0, f64[first + 1] + 0, f64[first + 2] + 0];
}

// Adding 0 turns a -0 into 0.
/** @type {Space<Contact<any>, Hit<any>>} */
export const space3d = {
  dim: 3,
  module,
  layout: /** @type {any} */ ({ ...layout }),
  orientationName: 'rotation',

  readPose(name, value) {
    const shape = checkPlacedShape(name, value, 3);
    const placed = /** @type {Placed & Record<string, unknown>} */ (value);
    let { x, y = 0, z = 0, rotation, scale = 1, flipX, flipY, flipZ } = placed;
    if (x === undefined)
      x = placed.position === undefined ? 0 : refuseKey(name, 'position', '`x`, `y` and `z`');
    if (rotation === undefined) {
      if (placed.angle !== undefined) refuseKey(name, 'angle', ROTATION);
      if (placed.quaternion !== undefined) refuseKey(name, 'quaternion', ROTATION);
      rotation = NO_ROTATION;
    }
    const flips =
      readFlip(name, 'flipX', flipX, FLIP_X) |
      readFlip(name, 'flipY', flipY, FLIP_Y) |
      readFlip(name, 'flipZ', flipZ, FLIP_Z);
    return { shape, x, y, z, orientation: readRotation(name, rotation, '.rotation'), scale, flips };
  },

  putOrientation({ f64 }, address, rotation) {
    const first = address >>> 3;
    for (let part = 0; part < 4; part++) f64[first + part] = numberOrNaN(rotation[part]);
    return address;
  },

  readContact({ u16, f64 }, address, a, b, t, sign) {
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
      partA: u16[(address + (sign > 0 ? CONTACT.part_a : CONTACT.part_b)) >>> 1],
      partB: u16[(address + (sign > 0 ? CONTACT.part_b : CONTACT.part_a)) >>> 1],
    };
  },

  readHit({ u8, u16, f64 }, address, body) {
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
      part: u16[(address + HIT.part) >>> 1],
      moverPart: u16[(address + HIT.mover_part) >>> 1],
    };
  },

  readBounds(stage, address) {
    const [minX, minY, minZ] = vectorAt(stage, address + BOUNDS.min);
    const [maxX, maxY, maxZ] = vectorAt(stage, address + BOUNDS.max);
    return { minX, minY, minZ, maxX, maxY, maxZ };
  },

  readGap(stage, address) {
    const [ax, ay, az] = vectorAt(stage, address + GAP.on_a);
    const [bx, by, bz] = vectorAt(stage, address + GAP.on_b);
    return { distance: stage.f64[(address + GAP.distance) >>> 3], ax, ay, az, bx, by, bz };
  },

  readManifold(stage, address, points) {
    const [normalX, normalY, normalZ] = vectorAt(stage, address + MANIFOLD.normal);
    return { normalX, normalY, normalZ, points };
  },

  readManifoldPoint(stage, address) {
    const [x, y, z] = vectorAt(stage, address + MANIFOLD_POINT.point);
    return { x, y, z, depth: stage.f64[(address + MANIFOLD_POINT.depth) >>> 3] + 0 };
  },
};
