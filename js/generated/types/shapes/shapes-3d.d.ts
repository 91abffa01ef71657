import { Shape } from './shape.js';
import { Placed } from './space-3d.js';

/** @import { Shape } from './shape.js' */
/** @import { Placed } from './space-3d.js' */
/**
 * A solid ball about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<3>}
 */
declare function sphere(radius: number): Shape<3>;
/**
 * A solid box centred on the body's position. Sizes of 0 give a plate, a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height Along y.
 * @param {number} depth Along z.
 * @returns {Shape<3>}
 */
declare function cuboid(width: number, height: number, depth: number): Shape<3>;
/**
 * The union of placed shapes, which may overlap. With one part it is an offset hitbox. Contacts and
 * hits name a part by its index, and are never on a face that another part buries.
 * @param {readonly (Placed | Shape<3>)[]} parts Placed relative to the body's position.
 * @returns {Shape<3>}
 */
declare function compound(parts: readonly (Placed | Shape<3>)[]): Shape<3>;

export { compound, cuboid, sphere };
