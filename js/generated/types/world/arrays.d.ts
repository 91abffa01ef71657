import type { Store } from './store.js';
/** @type {(store: Store, ids: any, x: any, y: any, z: any, turn: any) => void} */
export declare function setPositions(store: Store, ids: any, x: any, y: any, z: any, turn: any): void;
/** @type {(store: Store, ids: any, x: any, y: any, z: any) => void} */
export declare function getPositions(store: Store, ids: any, x: any, y: any, z: any): void;
/** A world's `raycastMany`, and the result that it lends. */
export declare class RayCaster {
    #private;
    /** @param {Store} store */
    constructor(store: Store);
    /** @type {(rays: any, options: unknown) => { t: Float64Array, ids: Int32Array }} */
    cast(rays: any, options: unknown): {
        t: Float64Array;
        ids: Int32Array;
    };
}
