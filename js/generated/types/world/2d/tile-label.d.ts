import { Grid } from './grid.js';
import type { Stage } from '../../shapes/stage.js';
/** @param {Grid} grid */
export declare function gridToLabel({ ids, kinds }: Grid): {
    kinds: (number | "one-way" | "solid" | number[] | {
        kind: "box" | "capsule" | "circle" | "compound" | "cuboid" | "ellipse" | "polyline" | "segment" | "sphere";
        numbers: number[];
    } | null)[][];
    others: string;
    ids: number[];
};
/**
 * The grid for a map that C has loaded at an address, from a recipe with these numbers.
 * @type {(stage: Stage, address: number, numbers: Float64Array, label: any) => Grid}
 */
export declare function gridFromLabel(stage: Stage, address: number, numbers: Float64Array<ArrayBufferLike>, label: any): Grid;
