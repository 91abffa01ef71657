// Three dimensions: how placed shapes go into the 3D module, and how contacts and hits come out.
import { describe, invalidArgument, isList } from '../check.js';
import { SweepboxError } from '../error.js';
import module from '../generated/world3d.js';
import { compile, Instance } from '../wasm.js';
import { checkCoordinate, checkPlacedShape, checkScale } from './space.js';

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
/** A quaternion whose squared length is this near 1 is kept, so normalising twice changes nothing. */
const UNIT_TOLERANCE = 1e-15;

/**
 * Checks a quaternion and writes it at unit length. It writes nothing if it throws.
 * @template {number[] | Float64Array} T
 * @param {string} name
 * @param {unknown} value
 * @param {T} out
 * @param {number} at
 * @returns {T} `out`
 */
export function writeRotation(name, value, out, at) {
  if (!isList(value) || value.length !== 4) {
    throw invalidArgument(name, value, 'a quaternion, as an array [x, y, z, w]');
  }
  const x = value[0];
  const y = value[1];
  const z = value[2];
  const w = value[3];
  const finite =
    Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z) && Number.isFinite(w);
  if (!finite || !(x || y || z || w)) throw invalidRotation(name, [x, y, z, w]);

  const squared = x * x + y * y + z * z + w * w;
  if (!(squared > 1e-200 && squared < 1e200)) {
    // Math.hypot would cope with such sizes, but differs between engines.
    const unit = Math.max(Math.abs(x), Math.abs(y), Math.abs(z), Math.abs(w));
    return writeRotation(name, [x / unit, y / unit, z / unit, w / unit], out, at);
  }
  const factor = Math.abs(squared - 1) <= UNIT_TOLERANCE ? 1 : 1 / Math.sqrt(squared);
  out[at] = x * factor;
  out[at + 1] = y * factor;
  out[at + 2] = z * factor;
  out[at + 3] = w * factor;
  return out;
}

/**
 * @param {string} name
 * @param {unknown[]} parts
 */
function invalidRotation(name, parts) {
  return new SweepboxError(
    'INVALID_ARGUMENT',
    `${name} is [${parts.map(describe).join(', ')}]; it must be four finite numbers that are not ` +
      'all 0. No rotation is [0, 0, 0, 1].',
  );
}

/** @type {Instance | undefined} */
let shared;

// The offsets here are those of the structs in sweepbox/types.h. Adding 0 turns a -0 into 0.
/** @type {Space<Required<Placed>, Contact<any>, Hit<any>>} */
export const space3d = {
  dim: 3,
  module,
  placedBytes: 72,

  shared() {
    shared ??= new Instance(compile(module));
    return shared;
  },

  checkPlaced(name, value) {
    const shape = checkPlacedShape(name, value, 3);
    const {
      x = 0,
      y = 0,
      z = 0,
      rotation = NO_ROTATION,
      scale = 1,
    } = /** @type {Placed} */ (value);
    return {
      shape,
      x: checkCoordinate(name, x, '.x'),
      y: checkCoordinate(name, y, '.y'),
      z: checkCoordinate(name, z, '.z'),
      rotation: writeRotation(`${name}.rotation`, rotation, [0, 0, 0, 1], 0),
      scale: checkScale(name, scale, '.scale'),
    };
  },

  writePlaced({ u32, f64 }, address, placed, shape) {
    const at = address >>> 3;
    u32[2 * at] = shape;
    f64[at + 1] = placed.x;
    f64[at + 2] = placed.y;
    f64[at + 3] = placed.z;
    for (let part = 0; part < 4; part++) f64[at + 4 + part] = placed.rotation[part];
    f64[at + 8] = placed.scale;
  },

  readContact({ f64 }, address, a, b, t, sign) {
    const at = address >>> 3;
    return {
      a,
      b,
      normalX: sign * f64[at] + 0,
      normalY: sign * f64[at + 1] + 0,
      normalZ: sign * f64[at + 2] + 0,
      depth: f64[at + 6] + 0,
      x: f64[at + 3] + 0,
      y: f64[at + 4] + 0,
      z: f64[at + 5] + 0,
      t,
    };
  },

  readHit({ u8, f64 }, address, body) {
    const at = address >>> 3;
    return {
      body,
      t: f64[at + 6] + 0,
      x: f64[at + 3] + 0,
      y: f64[at + 4] + 0,
      z: f64[at + 5] + 0,
      normalX: f64[at] + 0,
      normalY: f64[at + 1] + 0,
      normalZ: f64[at + 2] + 0,
      startedInside: u8[8 * at + 60] !== 0,
    };
  },
};
