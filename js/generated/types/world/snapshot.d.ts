import type { Grid } from './2d/grid.js';
import type { HeldShape } from '../shapes/held-shapes.js';
import type { Store } from './store.js';
export type Contents = {
    store: Store;
    /**
     * C's snapshot.
     */
    block: Uint8Array;
    bodies: any[];
    /**
     * These may have been released since.
     */
    held: (HeldShape | undefined)[];
    data: unknown[];
    tiles: [Grid, ReturnType<Grid['ids']['share']>][];
};
/** An opaque record of a world's state, from its `snapshot()`. */
export declare class Snapshot {
    #private;
    /** @param {never} contents */
    constructor(contents: never);
}
/** @param {Store} store */
export declare function takeSnapshot(store: Store): Snapshot;
/** @type {(store: Store, snapshot: unknown) => void} */
export declare function restoreSnapshot(store: Store, snapshot: unknown): void;
