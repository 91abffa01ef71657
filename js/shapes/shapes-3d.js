// biome-ignore-all lint/complexity/noArguments: a parameter for a mistaken argument would let it compile.
import { compoundIn } from './compound.js';
import { checkNoPosition, checkSize, makeShape } from './shape.js';
import { space3d } from './space-3d.js';

/** @import { Shape } from './shape.js' */
/** @import { Placed } from './space-3d.js' */

/**
 * A solid ball about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<3>}
 */
export function sphere(radius) {
  checkNoPosition('sphere', 'radius', arguments[2]);
  return makeShape(3, 'sphere', [checkSize("A sphere's radius", radius)]);
}

/**
 * A solid box centred on the body's position. Sizes of 0 give a plate, a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height Along y.
 * @param {number} depth Along z.
 * @returns {Shape<3>}
 */
export function cuboid(width, height, depth) {
  checkNoPosition('cuboid', 'width, height, depth', arguments[3]);
  return makeShape(3, 'cuboid', [
    checkSize("A cuboid's width", width),
    checkSize("A cuboid's height", height),
    checkSize("A cuboid's depth", depth),
  ]);
}

/**
 * The union of placed shapes, which may overlap. With one part it is an offset hitbox. Contacts and
 * hits name a part by its index, and are never on a face that another part buries.
 * @param {readonly (Placed | Shape<3>)[]} parts Placed relative to the body's position.
 * @returns {Shape<3>}
 */
export function compound(parts) {
  return compoundIn(space3d, parts);
}
