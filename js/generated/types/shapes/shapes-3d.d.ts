import type { Shape } from './shape.js';
/** @import { Shape } from './shape.js' */
/**
 * A solid ball about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<3>}
 */
export declare function sphere(radius: number): Shape<3>;
/**
 * A solid box centred on the body's position. Sizes of 0 give a plate, a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height Along y.
 * @param {number} depth Along z.
 * @returns {Shape<3>}
 */
export declare function cuboid(width: number, height: number, depth: number): Shape<3>;
