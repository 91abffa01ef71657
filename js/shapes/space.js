// A space is all that differs by dimension between JS and C. Code that serves both dimensions is
// handed one, and imports neither, so that a bundle holds only the module that it uses.
import { invalidArgument, isList } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { checkShape, isShape } from './shape.js';
import { Stage } from './stage.js';

/** @import { EmbeddedModule } from '../runtime/wasm.js' */
/** @import { Shape } from './shape.js' */

/**
 * The offsets and constants that the build writes. 3D lacks those of tilemaps and the mover.
 * @typedef {typeof import('../generated/layout-2d.js')} Layout
 */

/**
 * A copy of a placed shape, with every default filled in. Only its shape and flips have been checked.
 * @typedef {{ shape: Shape, x: unknown, y: unknown, z: unknown, orientation: any, scale: unknown,
 *   flips: number }} Pose
 */

/**
 * @template [Contact=any]
 * @template [Hit=any]
 * @typedef {object} Space
 * @property {2 | 3} dim
 * @property {EmbeddedModule} module
 * @property {Layout} layout
 * @property {'angle' | 'rotation'} orientationName
 * @property {(name: string, value: unknown) => Pose} readPose
 *   Reads each property once. Getters may do anything, so call it before staging anything.
 * @property {(stage: Stage, address: number, orientation: any) => number} putOrientation
 *   Writes an sb_orientation, and returns what a call takes for it.
 * @property {(stage: Stage, address: number, a: any, b: any, t: number, sign: number,
 *   columns: number, oneWay: boolean) => Contact} readContact
 *   Builds a contact from an sb_contact. `sign` is -1 where `a` and `b` are swapped from C's order,
 *   and otherwise 1. `columns` is the width of the tilemap involved, or 0 if there is none.
 * @property {(stage: Stage, address: number, body: any, columns: number, oneWay: boolean) => Hit} readHit
 *   Builds a hit from an sb_hit.
 * @property {(stage: Stage, address: number) => any} readBounds From an sb_bounds.
 * @property {(stage: Stage, address: number) => any} readGap From an sb_gap.
 * @property {(stage: Stage, address: number, points: any[]) => any} readManifold
 *   From an sb_manifold, and its points.
 * @property {(stage: Stage, address: number) => any} readManifoldPoint
 */

/** @type {Stage[]} By dimension. */
const shared = [];

/**
 * The instance that a dimension's one-off calls share, made on first use.
 * @param {Space} space
 */
export function sharedStage(space) {
  shared[space.dim] ??= new Stage(space);
  return shared[space.dim];
}

/**
 * The shape of what should be a placed shape.
 * @type {(name: string, placed: any, dim: 2 | 3) => Shape}
 */
export function checkPlacedShape(name, placed, dim) {
  if (typeof placed !== 'object' || placed === null) {
    throw invalidArgument(name, placed, 'a body, or a placed shape such as { shape, x, y }');
  }
  if (typeof placed.tilesIn === 'function') {
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      `${name} is a tilemap, which has no single shape; test a shape against it with its ` +
        "tilesIn(), or with its world's queryShape() or cast().",
    );
  }
  const { shape } = placed;
  if (shape === undefined && isShape(placed)) {
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      `${name} is a shape with no place; wrap it, as in { shape, x, y }.`,
    );
  }
  return checkShape(name, shape, dim, '.shape');
}

/**
 * Refuses a key of another library's, given in place of ours, which would otherwise be ignored.
 * @type {(name: string, key: string, ours: string) => never}
 */
export function refuseKey(name, key, ours) {
  throw new SweepboxError(
    'INVALID_ARGUMENT',
    `${name} has \`${key}\`, which a placed shape does not take; give ${ours} instead.`,
  );
}

/** @type {(name: string, key: string, value: unknown, flip: number) => number} */
export function readFlip(name, key, value, flip) {
  if (value === undefined || value === false) return 0;
  if (value === true) return flip;
  throw invalidArgument(`${name}.${key}`, value, 'true or false');
}

/**
 * A copy of what should be a quaternion.
 * @type {(name: string, value: unknown, property?: string) => unknown[]}
 */
export function readRotation(name, value, property = '') {
  if (!isList(value) || value.length !== 4) {
    throw invalidArgument(name + property, value, 'a quaternion, as an array [x, y, z, w]');
  }
  const parts = [value[0], value[1], value[2], value[3]];
  // C would take all zeros for no rotation, where JS users get an error.
  if (parts[0] !== 0 || parts[1] !== 0 || parts[2] !== 0 || parts[3] !== 0) return parts;
  throw invalidArgument(name + property, parts, 'not all 0. No rotation is [0, 0, 0, 1]');
}
