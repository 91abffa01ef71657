import { checkSize, makeShape } from './shape.js';

/** @import { Shape } from './shape.js' */

/**
 * A solid ball about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<3>}
 */
export function sphere(radius) {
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
  return makeShape(3, 'cuboid', [
    checkSize("A cuboid's width", width),
    checkSize("A cuboid's height", height),
    checkSize("A cuboid's depth", depth),
  ]);
}
