import type { Chunk } from '../format/tile-data.js';
import type { Budget } from '../limits.js';
import type { CellKind, Piece } from './footprint.js';
export type Overhangs = Map<number, Piece[]>;
/** @import { Chunk } from '../format/tile-data.js' */
/** @import { Budget } from '../limits.js' */
/** @import { CellKind, Piece } from './footprint.js' */
/** @typedef {Map<number, Piece[]>} Overhangs What each gid puts in cells other than its own. */
/**
 * @param {Chunk[]} chunks
 * @param {Map<number, CellKind | null>} ownKinds What each gid puts in its own cell.
 * @param {Overhangs} overhangs
 * @param {Budget} budget
 */
export declare function fillGrid(chunks: Chunk[], ownKinds: Map<number, CellKind | null>, overhangs: Overhangs, budget: Budget): {
    column: number;
    row: number;
    columns: number;
    tiles: Float64Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
    kinds: Map<number, CellKind | null>;
};
