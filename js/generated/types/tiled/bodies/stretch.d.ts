export type Point = readonly [x: number, y: number];
export type Mapping = (point: Point) => Point;
/**
 * Moves a placed shape by `dx, dy`, and then stretches it about the origin.
 * @type {(placed: Placed, dx: number, dy: number, scaleX: number, scaleY: number) => Placed[]}
 */
export declare function stretch(placed: import("../../shapes/space-2d.js").Placed, dx: number, dy: number, scaleX: number, scaleY: number): import("../../shapes/space-2d.js").Placed[];
