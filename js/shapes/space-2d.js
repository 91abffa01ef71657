// The plane: how placed shapes go into the 2D module, and how contacts and hits come out.
import * as layout from '../generated/layout-2d.js';
import { FLIP_X, FLIP_Y } from '../generated/layout-common.js';
import module from '../generated/world2d.js';
import { checkPlacedShape, readFlip, refuseKey } from './space.js';
import { numberOrNaN } from './stage.js';

/** @import { Shape } from './shape.js' */
/** @import { Space } from './space.js' */

/**
 * A shape that is flipped and scaled, then turned, then moved. A body is one. Other properties are
 * ignored, but a `rotation` or `position` in place of `angle` or `x` throws.
 * @typedef {object} Placed
 * @property {Shape<2>} shape
 * @property {number} [x] 0 by default.
 * @property {number} [y] 0 by default.
 * @property {number} [angle] In radians, turning as Canvas's `rotate()` does. 0 by default.
 * @property {number} [scale] Above 0; 1 by default.
 * @property {boolean} [flipX] Mirrors the shape about its position, left to right.
 * @property {boolean} [flipY]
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
 * @property {number} partA The part of a compound, or the line of a polyline, where `a` meets `b`.
 *   For other shapes it is 0.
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
 * @property {number} normalX The normal is of unit length, and faces the mover.
 * @property {number} normalY
 * @property {boolean} startedInside The mover began with a depth above 0; `t` is then 0.
 * @property {number} column The tile, where the target is a tilemap; otherwise -1.
 * @property {number} row
 * @property {boolean} oneWay The target is a one-way body or tile.
 * @property {number} part The part of a compound, or the line of a polyline, that was hit. For other
 *   shapes it is 0.
 * @property {number} moverPart The same for the mover.
 */

/**
 * The nearest surface to a point. For a point in a body, it is the end of the shortest way out.
 * @template B
 * @typedef {Omit<Hit<B>, 't' | 'startedInside' | 'moverPart'> & { distance: number }} Closest
 */

/**
 * The shortest line between two shapes. If they meet, both ends are one point where they do.
 * @typedef {{ distance: number, ax: number, ay: number, bx: number, by: number }} Gap
 */

/**
 * A contact with enough points to rest one shape on the other. The deepest comes first, and each is
 * midway between the two surfaces.
 * @typedef {{ normalX: number, normalY: number, points: { x: number, y: number, depth: number }[] }} Manifold
 */

/** @typedef {{ minX: number, minY: number, maxX: number, maxY: number }} Bounds */

const { BOUNDS, CONTACT, GAP, HIT, MANIFOLD, MANIFOLD_POINT } = layout;

// Adding 0 turns a -0 into 0.
/** @type {Space<Contact<any>, Hit<any>>} */
export const space2d = {
  dim: 2,
  module,
  layout: { ...layout },
  orientationName: 'angle',

  readPose(name, value) {
    const shape = checkPlacedShape(name, value, 2);
    const placed = /** @type {Placed & { position?: unknown, rotation?: unknown }} */ (value);
    let { x, y = 0, angle, scale = 1, flipX, flipY } = placed;
    if (x === undefined)
      x = placed.position === undefined ? 0 : refuseKey(name, 'position', '`x` and `y`');
    if (angle === undefined)
      angle =
        placed.rotation === undefined ? 0 : refuseKey(name, 'rotation', '`angle`, in radians,');
    const flips = readFlip(name, 'flipX', flipX, FLIP_X) | readFlip(name, 'flipY', flipY, FLIP_Y);
    return { shape, x, y, z: 0, orientation: angle, scale, flips };
  },

  putOrientation({ f64 }, address, angle) {
    f64[address >>> 3] = numberOrNaN(angle);
    return f64[address >>> 3];
  },

  readContact({ u16, i32, f64 }, address, a, b, t, sign, columns, oneWay) {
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
      partA: u16[(address + (sign > 0 ? CONTACT.part_a : CONTACT.part_b)) >>> 1],
      partB: u16[(address + (sign > 0 ? CONTACT.part_b : CONTACT.part_a)) >>> 1],
    };
  },

  readHit({ u8, u16, i32, f64 }, address, body, columns, oneWay) {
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
      part: u16[(address + HIT.part) >>> 1],
      moverPart: u16[(address + HIT.mover_part) >>> 1],
    };
  },

  readBounds({ f64 }, address) {
    const min = (address + BOUNDS.min) >>> 3;
    const max = (address + BOUNDS.max) >>> 3;
    return {
      minX: f64[min] + 0,
      minY: f64[min + 1] + 0,
      maxX: f64[max] + 0,
      maxY: f64[max + 1] + 0,
    };
  },

  readGap({ f64 }, address) {
    const distance = f64[(address + GAP.distance) >>> 3];
    const a = (address + GAP.on_a) >>> 3;
    const b = (address + GAP.on_b) >>> 3;
    return { distance, ax: f64[a] + 0, ay: f64[a + 1] + 0, bx: f64[b] + 0, by: f64[b + 1] + 0 };
  },

  readManifold({ f64 }, address, points) {
    const normal = (address + MANIFOLD.normal) >>> 3;
    return { normalX: f64[normal] + 0, normalY: f64[normal + 1] + 0, points };
  },

  readManifoldPoint({ f64 }, address) {
    const point = (address + MANIFOLD_POINT.point) >>> 3;
    const depth = f64[(address + MANIFOLD_POINT.depth) >>> 3] + 0;
    return { x: f64[point] + 0, y: f64[point + 1] + 0, depth };
  },
};
