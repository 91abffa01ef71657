import { SHAPE_KIND } from '../generated/layout-common.js';
import type { Shape, ShapeData } from './shape.js';
export type ShapeKind = Exclude<keyof typeof SHAPE_KIND, 'tilemap'>;
export type PointList = readonly (readonly [x: number, y: number])[];
export type Ends = {
    x1: number;
    y1: number;
    x2: number;
    y2: number;
};
export type Part<Dim extends 2 | 3> = Readonly<{
    shape: Shape<Dim>;
    x: number;
    y: number;
    scale: number;
    flipX: boolean;
    flipY: boolean;
} & (Dim extends 2 ? {
    angle: number;
} : {
    z: number;
    rotation: readonly number[];
    flipZ: boolean;
})>;
export type FlatArguments = {
    kind: 'circle';
    radius: number;
} | {
    kind: 'box';
    width: number;
    height: number;
} | ({
    kind: 'capsule';
    radius: number;
} & Ends) | ({
    kind: 'segment';
} & Ends) | {
    kind: 'polygon';
    points: PointList;
} | {
    kind: 'polyline';
    points: PointList;
    closed: boolean;
    radius: number;
} | {
    kind: 'ellipse';
    radiusX: number;
    radiusY: number;
} | {
    kind: 'compound';
    parts: readonly Part<2>[];
};
export type SolidArguments = {
    kind: 'sphere';
    radius: number;
} | {
    kind: 'cuboid';
    width: number;
    height: number;
    depth: number;
} | {
    kind: 'compound';
    parts: readonly Part<3>[];
};
export type Arguments<Dim extends 2 | 3> = Readonly<Dim extends 2 ? FlatArguments : SolidArguments>;
export declare const ARGUMENT_NAMES: Set<string>;
/** @param {number} number An sb_shape_kind. */
export declare function kindNamed(number: number): keyof typeof SHAPE_KIND;
/** How many numbers a compound's part has before those of its shape, by dimension. */
export declare const PART_NUMBERS: {
    2: number;
    3: number;
};
/**
 * A part of a compound, from its numbers as sweepbox/shapes.h describes them.
 * @type {(dim: 2 | 3, numbers: ShapeData['numbers'], at: number, shape: Shape) => object}
 */
export declare function partAt(dim: 2 | 3, numbers: number[] | Float64Array<ArrayBufferLike>, at: number, shape: Shape): object;
/**
 * @param {ShapeData} data
 * @param {(kind: ShapeKind, numbers: ShapeData['numbers']) => Shape} make Makes a part's shape.
 * @returns {Record<string, unknown>}
 */
export declare function readArguments({ dim, kind, numbers }: ShapeData, make: (kind: ShapeKind, numbers: ShapeData['numbers']) => Shape): Record<string, unknown>;
