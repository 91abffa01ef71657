import { Shape } from './shape.js';
import { Placed } from './space-2d.js';

type Points = ArrayLike<ArrayLike<number> | {
    x: number;
    y: number;
}> | ArrayLike<number>;
/** @import { Shape } from './shape.js' */
/** @import { Placed } from './space-2d.js' */
/**
 * An outline, as `[[x, y], …]`, `[{ x, y }, …]` or `[x, y, …]`.
 * @typedef {ArrayLike<ArrayLike<number> | { x: number, y: number }> | ArrayLike<number>} Points
 */
/**
 * A disc about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<2>}
 */
declare function circle(radius: number): Shape<2>;
/**
 * A rectangle centred on the body's position. Sizes of 0 give a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height
 * @returns {Shape<2>}
 */
declare function box(width: number, height: number): Shape<2>;
/**
 * All that lies within `radius` of a line, whose ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} radius
 * @returns {Shape<2>}
 */
declare function capsule(x1: number, y1: number, x2: number, y2: number, radius: number): Shape<2>;
/**
 * A line with no thickness, solid from both sides. Its ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @returns {Shape<2>}
 */
declare function segment(x1: number, y1: number, x2: number, y2: number): Shape<2>;
/**
 * The area inside an outline of up to 65,536 vertices. It may be convex or concave, wind either
 * way, be closed or open, and have repeated or collinear vertices, and may touch itself but not cross.
 * @param {Points} points Relative to the body's position. They are copied, and never re-centred.
 * @returns {Shape<2>}
 */
declare function polygon(points: Points): Shape<2>;
/**
 * A chain of lines through up to 65,536 points, solid from both sides. It may cross itself, and its
 * joints catch nothing. Line `i`, which is its part `i`, joins points `i` and `i + 1`.
 * @param {Points} points Relative to the body's position.
 * @param {{ closed?: boolean, radius?: number }} [options] A `closed` one returns to its first point,
 *   and is hollow. With a `radius` it is all that lies that near to the lines.
 * @returns {Shape<2>}
 */
declare function polyline(points: Points, options?: {
    closed?: boolean;
    radius?: number;
}): Shape<2>;
/**
 * An ellipse about the body's position, as a polygon of 64 corners that is within 1/800 of the larger
 * radius of the true curve. Equal radii give a true circle.
 * @param {number} radiusX
 * @param {number} radiusY
 * @returns {Shape<2>}
 */
declare function ellipse(radiusX: number, radiusY: number): Shape<2>;
/**
 * The union of placed shapes, which may overlap. With one part it is an offset hitbox. Contacts and
 * hits name a part by its index, and are never on an edge that another part buries.
 * @param {readonly (Placed | Shape<2>)[]} parts Placed relative to the body's position.
 * @returns {Shape<2>}
 */
declare function compound(parts: readonly (Placed | Shape<2>)[]): Shape<2>;

export { box, capsule, circle, compound, ellipse, polygon, polyline, segment };
export type { Points };
