// The plane: how placed shapes go into the 2D module, and how contacts and hits come out.
import { checkFinite } from '../check.js';
import module from '../generated/world2d.js';
import { compile, Instance } from '../wasm.js';
import { checkCoordinate, checkPlacedShape, checkScale } from './space.js';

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
 */

/** @type {Instance | undefined} */
let shared;

// The offsets here are those of the structs in sweepbox/types.h. Adding 0 turns a -0 into 0.
/** @type {Space<Required<Placed>, Contact<any>, Hit<any>>} */
export const space2d = {
  dim: 2,
  module,
  placedBytes: 48,

  shared() {
    shared ??= new Instance(compile(module));
    return shared;
  },

  checkPlaced(name, value) {
    const shape = checkPlacedShape(name, value, 2);
    const { x = 0, y = 0, angle = 0, scale = 1 } = /** @type {Placed} */ (value);
    return {
      shape,
      x: checkCoordinate(name, x, '.x'),
      y: checkCoordinate(name, y, '.y'),
      angle: Number.isFinite(angle) ? angle : checkFinite(`${name}.angle`, angle),
      scale: checkScale(name, scale, '.scale'),
    };
  },

  writePlaced({ exports, u32, f64 }, address, placed, shape) {
    const at = address >>> 3;
    u32[2 * at] = shape;
    f64[at + 1] = placed.x;
    f64[at + 2] = placed.y;
    f64[at + 5] = placed.scale;
    exports.placed_set_angle(address, placed.angle);
  },

  readContact({ i32, f64 }, address, a, b, t, sign, columns) {
    const at = address >>> 3;
    const tile = i32[2 * at + 10];
    return {
      a,
      b,
      normalX: sign * f64[at] + 0,
      normalY: sign * f64[at + 1] + 0,
      depth: f64[at + 4] + 0,
      x: f64[at + 2] + 0,
      y: f64[at + 3] + 0,
      t,
      column: tile < 0 ? -1 : tile % columns,
      row: tile < 0 ? -1 : Math.floor(tile / columns),
    };
  },

  readHit({ u8, i32, f64 }, address, body, columns) {
    const at = address >>> 3;
    const tile = i32[2 * at + 10];
    return {
      body,
      t: f64[at + 4] + 0,
      x: f64[at + 2] + 0,
      y: f64[at + 3] + 0,
      normalX: f64[at] + 0,
      normalY: f64[at + 1] + 0,
      startedInside: u8[8 * at + 44] !== 0,
      column: tile < 0 ? -1 : tile % columns,
      row: tile < 0 ? -1 : Math.floor(tile / columns),
    };
  },
};
