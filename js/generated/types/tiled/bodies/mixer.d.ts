import type { Budget } from '../limits.js';
import type { CellKind, Piece } from './footprint.js';
export declare class Mixer {
    #private;
    /**
     * @param {Map<number, CellKind | null>} kinds By id. The mixes are added to it.
     * @param {Budget} budget
     */
    constructor(kinds: Map<number, CellKind | null>, budget: Budget);
    /**
     * The id of a cell, once a piece of the tile `gid` lies in it too.
     * @type {(id: number, piece: Piece, gid: number) => number}
     */
    mix(id: number, piece: Piece, gid: number): number;
}
