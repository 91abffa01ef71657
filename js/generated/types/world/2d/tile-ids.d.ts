export type Chunk = Uint8Array | Uint16Array | Int32Array | Float64Array;
export declare class TileIds {
    #private;
    columns: number;
    rows: number;
    /**
     * All zeros.
     * @param {number} columns
     * @param {number} rows
     */
    constructor(columns: number, rows: number);
    /**
     * @param {unknown} tiles Flat, or an array of rows.
     * @param {unknown} columns
     */
    static from(tiles: unknown, columns: unknown): TileIds;
    /** @param {number} cell */
    get(cell: number): number;
    /** @type {(cell: number, id: number) => void} */
    set(cell: number, id: number): void;
    /** @param {number} id */
    includes(id: number): boolean;
    /** The ids as they are now, for restore(). */
    share(): Chunk[];
    /**
     * @param {Chunk[]} chunks From share().
     * @param {(cell: number) => void} onChange Gets each cell that this has changed.
     */
    restore(chunks: Chunk[], onChange: (cell: number) => void): void;
    /**
     * The index of a cell, or -1 outside the map.
     * @type {(column: number, row: number) => number}
     */
    cellAt(column: number, row: number): number;
}
/** @type {(name: string, value: number) => number} */
export declare function checkWhole(name: string, value: number): number;
