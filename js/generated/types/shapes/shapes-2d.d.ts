import type { Shape } from './shape.js';
export type Points = ArrayLike<ArrayLike<number> | {
    x: number;
    y: number;
}> | ArrayLike<number>;
/** @import { Shape } from './shape.js' */
/**
 * An outline, as `[[x, y], …]`, `[{ x, y }, …]` or `[x, y, …]`.
 * @typedef {ArrayLike<ArrayLike<number> | { x: number, y: number }> | ArrayLike<number>} Points
 */
/**
 * A disc about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<2>}
 */
export declare function circle(radius: number): Shape<2>;
/**
 * A rectangle centred on the body's position. Sizes of 0 give a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height
 * @returns {Shape<2>}
 */
export declare function box(width: number, height: number): Shape<2>;
/**
 * All that lies within `radius` of a line, whose ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} radius
 * @returns {Shape<2>}
 */
export declare function capsule(x1: number, y1: number, x2: number, y2: number, radius: number): Shape<2>;
/**
 * A line with no thickness, solid from both sides. Its ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @returns {Shape<2>}
 */
export declare function segment(x1: number, y1: number, x2: number, y2: number): Shape<2>;
/**
 * The area inside an outline of up to 65,536 vertices. It may be convex or concave, wind either
 * way, be closed or open, and have repeated or collinear vertices, and may touch itself but not cross.
 * @param {Points} points Relative to the body's position. They are copied, and never re-centred.
 * @returns {Shape<2>}
 */
export declare function polygon(points: Points): Shape<2>;
