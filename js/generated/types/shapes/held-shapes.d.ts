import type { Shape } from './shape.js';
import type { Stage } from './stage.js';
export type HeldShape = {
    /**
     * What it is a copy of: a Shape, or a tilemap's Grid, which uploads itself.
     */
    source: any;
    /**
     * Of its sb_shape.
     */
    address: number;
    users: number;
};
export declare class HeldShapes {
    #private;
    /** @type {Map<any, number>} The address of each tilemap among them. */
    grids: Map<any, number>;
    /** @param {Stage} stage */
    constructor(stage: Stage);
    /**
     * Adds a user. An `address` is that of a copy that C has made already.
     * @type {(source: any, address?: number) => HeldShape}
     */
    hold(source: any, address: number | undefined): HeldShape;
    /** @param {HeldShape} held */
    release(held: HeldShape): void;
    /**
     * The address of a shape for one call. That of `partner`, the call's other shape, stays valid.
     * @type {(shape: Shape, partner?: Shape) => number}
     */
    borrow(shape: Shape, partner: Shape | undefined): number;
}
