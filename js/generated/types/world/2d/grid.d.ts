import type { Stage } from '../../shapes/stage.js';
import type { Store } from '../store.js';
import type { TileIds } from './tile-ids.js';
import type { TileKinds } from './tile-kinds.js';
export declare class Grid {
    ids: TileIds;
    kinds: TileKinds;
    tileWidth: number;
    tileHeight: number;
    columns: number;
    /**
     * @param {TileIds} ids
     * @param {TileKinds} kinds
     * @param {number} tileWidth
     * @param {number} tileHeight
     */
    constructor(ids: TileIds, kinds: TileKinds, tileWidth: number, tileHeight: number);
    /** The numbers of C's sb_recipe. */
    recipe(): number[];
    /**
     * Makes C's copy, and returns the address of its sb_shape.
     * @param {Stage} stage
     */
    upload(stage: Stage): number;
    /** @type {(stage: Stage, address: number) => void} */
    putTiles(stage: Stage, address: number): void;
    /**
     * Tells C what a cell now holds.
     * @type {(store: Store, cell: number) => void}
     */
    putTile(store: Store, cell: number): void;
    /** @type {(store: Store, chunks: ReturnType<TileIds['share']>) => void} */
    restore(store: Store, chunks: import("./tile-ids.js").Chunk[]): void;
}
