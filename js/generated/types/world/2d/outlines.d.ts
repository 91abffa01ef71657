import type { Shape } from '../../shapes/shape.js';
import type { Placed } from '../../shapes/space-2d.js';
export type Outline = {
    points: number[];
    radius: number;
    isOpen?: boolean;
};
/** @param {number[]} bounds */
export declare function cornersOf([minX, minY, maxX, maxY]: number[]): number[];
/** @type {(points: number[], move: (x: number, y: number) => number[]) => number[]} */
export declare const mapPoints: (points: number[], move: (x: number, y: number) => number[]) => number[];
/** @type {(placed: Placed) => Outline[]} */
export declare function outlinesOf({ shape, x, y, angle, scale, flipX, flipY }: Placed): Outline[];
/**
 * The rings of a tile that has a shape, from its minimum corner.
 * @type {(shape: Shape<2>, flips: number, width: number, height: number) => number[][]}
 */
export declare function tileRings(shape: Shape<2>, flips: number, width: number, height: number): number[][];
