import { TileIds } from './tile-ids.js';
import { TileKinds } from './tile-kinds.js';
import type { Stage } from '../../shapes/stage.js';
import type { Store } from '../store.js';
export declare class Grid {
    #private;
    ids: TileIds;
    kinds: TileKinds;
    tileSize: number;
    columns: number;
    /**
     * @param {TileIds} ids
     * @param {TileKinds} kinds
     * @param {number} tileSize
     */
    constructor(ids: TileIds, kinds: TileKinds, tileSize: number);
    /**
     * Makes C's copy, and returns the address of its sb_shape.
     * @param {Stage} stage
     */
    upload(stage: Stage): number;
    /**
     * Tells C what a cell now holds.
     * @type {(store: Store, cell: number) => void}
     */
    putTile(store: Store, cell: number): void;
    /** @type {(store: Store, chunks: ReturnType<TileIds['share']>) => void} */
    restore(store: Store, chunks: import("./tile-ids.js").Chunk[]): void;
    /** Its part of a saved world's label. */
    toLabel(): {
        kinds: (number | "one-way" | "solid" | number[])[][] | null;
        ids: number[];
    };
    /**
     * The grid for a map that C has loaded, whose recipe is staged.
     * @type {(stage: Stage, address: number, label: any) => Grid}
     */
    static adopt(stage: Stage, address: number, { kinds, ids }: any): Grid;
}
