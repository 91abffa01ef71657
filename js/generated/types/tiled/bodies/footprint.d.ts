import { SweepboxError } from '../../runtime/error.js';
import type { Placed } from '../../index.js';
import type { Grid } from '../format/map.js';
import type { Budget } from '../limits.js';
import type { DrawnTile } from './tile-shapes.js';
export type CellKind = 'solid' | 'one-way' | Placed[];
export type Piece = {
    column: number;
    row: number;
    kind: CellKind;
};
/**
 * @param {DrawnTile} drawn From the top left of its own cell.
 * @param {Grid} grid
 * @param {Budget} budget
 * @returns {Piece[]}
 */
export declare function footprint(drawn: DrawnTile, { tileWidth, tileHeight }: Grid, budget: Budget): Piece[];
export declare function partlyOneWay(): SweepboxError;
