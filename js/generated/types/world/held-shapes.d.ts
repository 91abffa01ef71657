import type { Shape } from '../shapes/shape.js';
import type { Stage } from '../shapes/stage.js';
import type { Grid } from './2d/grid.js';
export type HeldShape = {
    /**
     * What it is a copy of.
     */
    source: Shape | Grid;
    /**
     * Of its sb_shape.
     */
    address: number;
    users: number;
    /**
     * A tilemap's width; otherwise 0.
     */
    columns: number;
};
export declare class HeldShapes {
    #private;
    /** @type {Map<Grid, number>} The address of each tilemap among them. */
    grids: Map<Grid, number>;
    /** @param {Stage} stage */
    constructor(stage: Stage);
    /**
     * Adds a user.
     * @param {Shape | Grid} source
     * @param {number} [address] Of a copy that C has made already.
     */
    hold(source: Shape | Grid, address?: number): HeldShape;
    /** @param {HeldShape} held */
    release(held: HeldShape): void;
    /**
     * The address of a shape for one query.
     * @param {Shape} shape
     */
    borrow(shape: Shape): number;
}
