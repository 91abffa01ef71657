import type { Store } from './store.js';
export type TileKind = 'solid' | 'one-way' | import('../geometry/shapes-2d.js').Points;
export declare class TileKinds {
    #private;
    /** @param {unknown} kinds By id. Without any, every id but 0 is solid. */
    constructor(kinds: unknown);
    /**
     * The number of an id's kind; 0 for an empty tile.
     * @param {number} id
     */
    numberOf(id: number): number;
    /**
     * An id's kind, with an outline as flat points; `undefined` for an empty tile.
     * @param {number} id
     */
    kindOf(id: number): "one-way" | "solid" | number[] | Float64Array<ArrayBufferLike>;
    /**
     * Makes an empty map of these kinds in a world's memory.
     * @param {Store} store
     * @param {number} columns
     * @param {number} rows
     * @param {number} tileSize
     * @returns {number} The address of its sb_shape.
     */
    createMap(store: Store, columns: number, rows: number, tileSize: number): number;
}
