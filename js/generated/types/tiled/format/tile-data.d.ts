import type { Budget } from '../limits.js';
import type { Fields } from './fields.js';
export type Cells = {
    column: number;
    row: number;
    columns: number;
    rows: number;
};
export type StoredChunk = Cells & {
    data: unknown;
};
export type Chunk = Cells & {
    gids: Uint32Array;
};
/**
 * Where a layer's tiles lie, before any is decoded. A layer of a finite map is one chunk.
 * @type {(layer: Fields, isInfinite: boolean, budget: Budget) => StoredChunk[]}
 */
export declare function listChunks(layer: Fields, isInfinite: boolean, budget: Budget): StoredChunk[];
/** @type {(layer: Fields, stored: StoredChunk[]) => Promise<Chunk[]>} */
export declare function decodeChunks(layer: Fields, stored: StoredChunk[]): Promise<Chunk[]>;
