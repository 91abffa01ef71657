import type { Cells, Chunk } from '../format/tile-data.js';
/** @type {(areas: Cells[]) => Cells} One cell, if there are none. */
export declare function around(areas: Cells[]): Cells;
/** @type {(chunks: Chunk[]) => Chunk[][]} */
export declare function islands(chunks: Chunk[]): Chunk[][];
