import type { Arguments, ShapeKind } from './arguments.js';
import type { Stage } from './stage.js';
export type ShapeData = {
    dim: 2 | 3;
    /**
     * The name of its factory, such as `circle`.
     */
    kind: ShapeKind;
    /**
     * Those of C's sb_recipe, which have been checked.
     */
    numbers: number[] | Float64Array;
    /**
     * Of a circle; otherwise NaN.
     */
    radius: number;
    /**
     * A finished sb_shape, for a shape that is costly to build.
     */
    block: Uint8Array | null;
    /**
     * Its factory's arguments, once they are needed.
     */
    given: Record<string, unknown> | null;
};
export type Shape<Dim extends 2 | 3 = any> = BaseShape<Dim> & Arguments<Dim>;
/** @template {2 | 3} [Dim=any] */
export declare class BaseShape<Dim extends 2 | 3 = any> {
    #private;
    /**
     * Shapes come from functions such as `circle()` and `sphere()`.
     * @param {never} key
     * @param {ShapeData} data
     */
    constructor(key: never, data: ShapeData);
    /**
     * 2 for a shape of `sweepbox`, 3 for one of `sweepbox/3d`.
     * @returns {Dim}
     */
    get dimensions(): Dim;
    /**
     * Its kind and its arguments, which `JSON.stringify` and Node's `console.log` show.
     * @returns {Arguments<Dim>}
     */
    toJSON(): Arguments<Dim>;
}
/**
 * Makes a shape of arguments that are already checked.
 * @template {2 | 3} Dim
 * @param {Dim} dim
 * @param {ShapeKind} kind
 * @param {ShapeData['numbers']} numbers
 * @param {ShapeData['block']} [block]
 * @param {ShapeData['given']} [given]
 * @returns {Shape<Dim>}
 */
export declare function makeShape<Dim extends 2 | 3>(dim: Dim, kind: ShapeKind, numbers: ShapeData['numbers'], block?: ShapeData['block'], given?: ShapeData['given']): Shape<Dim>;
/**
 * What a shape was made of. It must not be changed, or shown to the user.
 * @param {Shape} shape
 */
export declare function shapeData(shape: Shape): ShapeData;
/** @type {(value: unknown) => value is Shape} */
export declare function isShape(value: unknown): boolean;
/**
 * @template {2 | 3} Dim
 * @param {string} name
 * @param {unknown} value
 * @param {Dim} dim
 * @param {string} [property] Of `name`. The two are joined only for a message.
 * @returns {Shape<Dim>}
 */
export declare function checkShape<Dim extends 2 | 3>(name: string, value: unknown, dim: Dim, property?: string): Shape<Dim>;
/**
 * Checks a radius or a side. Making a simple shape needs no instance, so C cannot be asked.
 * @type {(name: string, value: unknown) => number}
 */
export declare function checkSize(name: string, value: unknown): number;
/**
 * Refuses a call that gives a position too, as in `circle(x, y, radius)`. A second number is let
 * by, and so is a third argument of another type, as `radii.map(circle)` passes them.
 * @type {(kind: string, sizes: string, extra: unknown) => void}
 */
export declare function checkNoPosition(kind: string, sizes: string, extra: unknown): void;
/**
 * Calls sb_shape_create, and returns its status. The shape's address is the staged pointer.
 * @type {(stage: Stage, kind: number, numbers: ArrayLike<number>) => number}
 */
export declare function createShape(stage: Stage, kind: number, numbers: ArrayLike<number>): number;
/**
 * Takes the sb_shape at the staged pointer out of its instance, so that worlds have only to copy it.
 * @param {Stage} stage
 */
export declare function takeBlock(stage: Stage): Uint8Array<ArrayBuffer>;
/**
 * Copies a shape into an instance.
 * @param {Stage} stage
 * @param {Shape} shape
 * @returns {number} The address of an sb_shape, for you to destroy.
 */
export declare function uploadShape(stage: Stage, shape: Shape): number;
