import type { Shape } from '../../shapes/shape.js';
import type { Points } from '../../shapes/shapes-2d.js';
import type { Placed } from '../../shapes/space-2d.js';
export type Piece = Points | Shape<2> | Placed;
export type TileKind = 'solid' | 'one-way' | Piece | readonly Piece[];
export type Material = 'solid' | 'one-way' | Shape<2> | null;
/** A tile is the number of its kind, plus its flips times this. */
export declare const FLIP_UNIT: number;
/** @type {(id: number, kind: any) => Material} */
export declare function readKind(id: number, kind: any): Material;
export declare class TileKinds {
    #private;
    areOthersSolid: boolean;
    /**
     * @param {Map<number, Material>} listed
     * @param {boolean} areOthersSolid Otherwise they are empty, or flip a kind that is listed.
     */
    constructor(listed: Map<number, Material>, areOthersSolid: boolean);
    /** @param {unknown} kinds The option of `addTilemap`. */
    static from(kinds: unknown): TileKinds;
    /**
     * An id's tile, as FLIP_UNIT describes it; 0 for an empty one.
     * @param {number} id
     */
    tileOf(id: number): number;
    /**
     * @param {number} tile
     * @returns {Material}
     */
    materialOf(tile: number): Material;
    /** @returns {[id: number, material: Material][]} In order of id. */
    listed(): [id: number, material: Material][];
    /** The kinds' numbers in a tilemap's recipe, as sweepbox/tilemap.h describes them. */
    recipe(): number[];
}
