import { SHAPE_KIND } from '../generated/layout-common.js';
import type { Stage } from './stage.js';
export type ShapeData = {
    dim: 2 | 3;
    /**
     * The name of its factory, such as `circle`.
     */
    kind: keyof typeof SHAPE_KIND;
    /**
     * The factory's checked arguments; a polygon's outline.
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
};
/**
 * Immutable geometry about its own origin. Any number of bodies and worlds may share one.
 * @template {2 | 3} [Dim=any]
 */
export declare class Shape<Dim extends 2 | 3 = any> {
    #private;
    /**
     * Shapes come from functions such as `circle()` and `sphere()`.
     * @param {never} key
     * @param {never} data
     */
    constructor(key: never, data: never);
    /**
     * 2 for a shape of `sweepbox`, 3 for one of `sweepbox/3d`.
     * @returns {Dim}
     */
    get dimensions(): Dim;
}
/**
 * Makes a shape of arguments that are already checked.
 * @template {2 | 3} Dim
 * @param {Dim} dim
 * @param {ShapeData['kind']} kind
 * @param {ShapeData['numbers']} numbers
 * @param {ShapeData['block']} [block]
 * @returns {Shape<Dim>}
 */
export declare function makeShape<Dim extends 2 | 3>(dim: Dim, kind: ShapeData['kind'], numbers: ShapeData['numbers'], block?: ShapeData['block']): Shape<Dim>;
/**
 * What a shape was made of. It must not be changed, or shown to the user.
 * @param {Shape} shape
 */
export declare function shapeData(shape: Shape): ShapeData;
/** @type {(value: unknown) => value is Shape} */
export declare function isShape(value: unknown): boolean;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {2 | 3} dim
 * @param {string} [property] Of `name`. The two are joined only for a message.
 * @returns {Shape}
 */
export declare function checkShape(name: string, value: unknown, dim: 2 | 3, property?: string): Shape;
/**
 * Checks a radius or a side. Making a simple shape needs no instance, so C cannot be asked.
 * @type {(name: string, value: unknown) => number}
 */
export declare function checkSize(name: string, value: unknown): number;
/**
 * Calls sb_shape_create, and returns its status. The shape's address is the staged pointer.
 * @type {(stage: Stage, kind: number, numbers: ArrayLike<number>) => number}
 */
export declare function createShape(stage: Stage, kind: number, numbers: ArrayLike<number>): number;
/**
 * Copies a shape into an instance.
 * @param {Stage} stage
 * @param {Shape} shape
 * @returns {number} The address of an sb_shape, for you to destroy.
 */
export declare function uploadShape(stage: Stage, shape: Shape): number;
