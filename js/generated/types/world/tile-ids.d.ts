export declare class TileIds {
    #private;
    columns: number;
    rows: number;
    /** @type {Uint8Array | Uint16Array | Int32Array | Float64Array} Row by row. */
    all: Uint8Array | Uint16Array | Int32Array | Float64Array;
    /**
     * @param {unknown} tiles Flat, or an array of rows.
     * @param {unknown} columns
     */
    constructor(tiles: unknown, columns: unknown);
    /**
     * @param {number} cell
     * @param {number} id
     */
    set(cell: number, id: number): void;
    /**
     * The index of a cell, or -1 outside the map.
     * @param {number} column
     * @param {number} row
     */
    cellAt(column: number, row: number): number;
}
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare function checkWhole(name: string, value: unknown): void;
