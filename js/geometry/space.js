// A space is all that differs by dimension between JS and C. Code that serves both dimensions is
// handed one, and imports neither, so that a bundle holds only the module that it uses.
import { describe, invalidArgument } from '../check.js';
import { SweepboxError } from '../error.js';
import { checkShape, isShape } from './shape.js';

/** @import { EmbeddedModule, Instance } from '../wasm.js' */
/** @import { Shape } from './shape.js' */

/**
 * @template [Placed=any] A placed shape with every default filled in.
 * @template [Contact=any]
 * @template [Hit=any]
 * @typedef {object} Space
 * @property {2 | 3} dim
 * @property {EmbeddedModule} module
 * @property {() => Instance} shared The instance of one-off calls, made on first use.
 * @property {number} placedBytes The size of an sb_placed.
 * @property {(name: string, value: unknown) => Placed & { shape: Shape }} checkPlaced
 *   Reads each property once, and returns a checked copy. No user code runs after it.
 * @property {(instance: Instance, address: number, placed: Placed, shape: number) => void} writePlaced
 *   Writes that copy as an sb_placed, given the address of its uploaded shape.
 * @property {(instance: Instance, address: number, a: any, b: any, t: number, sign: number,
 *   columns: number) => Contact} readContact
 *   Builds a contact from an sb_contact. `sign` is -1 where `a` and `b` are swapped from C's order,
 *   and otherwise 1. `columns` is the width of the tilemap, if one is involved.
 * @property {(instance: Instance, address: number, body: any, columns: number) => Hit} readHit
 *   Builds a hit from an sb_hit.
 */

/** Geometry multiplies up to four scaled lengths, which must not overflow a double. */
export const MAX_MAGNITUDE = 1e30;

/**
 * Checks a position, or a motion, along one axis.
 * @param {string} name
 * @param {unknown} value
 * @param {string} [property] Of `name`. The two are joined only for a message.
 * @returns {number}
 */
export function checkCoordinate(name, value, property = '') {
  if (typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE) return value;
  throw invalidArgument(name + property, value, `a finite number within ±${MAX_MAGNITUDE}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} [property]
 * @returns {number}
 */
export function checkScale(name, value, property = '') {
  if (typeof value === 'number' && value > 0 && value <= MAX_MAGNITUDE) return value;
  throw invalidArgument(name + property, value, `a number above 0, at most ${MAX_MAGNITUDE}`);
}

/**
 * Checks a radius or a side of a shape.
 * @param {string} name
 * @param {unknown} value
 * @returns {number}
 */
export function checkSize(name, value) {
  if (typeof value === 'number' && value >= 0 && value <= MAX_MAGNITUDE) return value;
  throw new SweepboxError(
    'INVALID_SHAPE',
    `${name} is ${describe(value)}; it must be a number from 0 to ${MAX_MAGNITUDE}.`,
  );
}

/**
 * The shape of what should be a placed shape.
 * @param {string} name
 * @param {any} placed
 * @param {2 | 3} dim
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
