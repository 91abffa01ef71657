import type { Shape } from '../geometry/shape.js';
import type { Instance } from '../wasm.js';
export type HeldShape = {
    /**
     * None for a tilemap, which exists only in the instance.
     */
    shape: Shape | undefined;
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
    /** @param {Instance} instance */
    constructor(instance: Instance);
    /**
     * Adds a user. The instance's memory may grow.
     * @param {Shape} shape
     */
    hold(shape: Shape): HeldShape;
    /** @param {HeldShape} held */
    release(held: HeldShape): void;
    /**
     * The address of a shape for one query. The instance's memory may grow.
     * @param {Shape} shape
     */
    borrow(shape: Shape): number;
}
