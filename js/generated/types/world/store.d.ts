import { SweepboxError } from '../error.js';
import { Instance } from '../wasm.js';
import { HeldShapes } from './held-shapes.js';
import { Layers } from './layers.js';
import type { Space } from '../geometry/space.js';
import type { BaseBody } from './body.js';
/** @import { Space } from '../geometry/space.js' */
/** @import { BaseBody } from './body.js' */
/**
 * The error for a call that found no memory.
 * @param {string} purpose Completes "no memory left …".
 */
export declare function noMemory(purpose: string): SweepboxError;
export declare class Store {
    #private;
    layers: Layers;
    space: Space;
    sizes: {
        recordLength: number;
        detailLength: number;
        orientationLength: number;
        pairBytes: number;
        hitBytes: number;
    };
    recordLength: number;
    instance: Instance;
    exports: Record<string, (...args: number[]) => number>;
    shapes: HeldShapes;
    /** The address of the sb_world. */
    world: number;
    /** The address of room for one sb_placed, or for a small result. */
    staged: number;
    foundList: number;
    hitList: number;
    pairList: number;
    /**
     * By index. A removed body stays until its exits have fired.
     * @type {any[]}
     */
    bodies: any[];
    /** The bodies that have not been removed. */
    count: number;
    /**
     * The indices of the removed bodies that are still in `bodies`.
     * @type {number[]}
     */
    departed: number[];
    records: Float64Array<ArrayBuffer>;
    details: Float64Array<ArrayBuffer>;
    changed: Uint32Array<ArrayBuffer>;
    changes: Uint8Array<ArrayBuffer>;
    /** Until it has, building a contact or hit need not look at its bodies. */
    hasHadTilemap: boolean;
    /**
     * @param {Space} space
     * @param {{ meet?: unknown, layers?: unknown, margin?: unknown }} options
     */
    constructor(space: Space, options: {
        meet?: unknown;
        layers?: unknown;
        margin?: unknown;
    });
    /** Renews the views if the memory has grown. Call it after any export that may allocate. */
    refresh(): void;
    /**
     * Adds a body with no rotation and a scale of 1. It takes over one use of `held`, even if it fails.
     * @template {BaseBody} B
     * @param {new (...args: any[]) => B} Body
     * @param {import('./held-shapes.js').HeldShape} held
     * @param {{ x: number, y: number, z?: number }} position
     * @param {number} layer
     * @param {number} flags
     * @param {unknown} data
     * @returns {B}
     */
    add<B extends BaseBody>(Body: new (...args: any[]) => B, held: import('./held-shapes.js').HeldShape, { x, y, z }: {
        x: number;
        y: number;
        z?: number;
    }, layer: number, flags: number, data: unknown): B;
    /**
     * Tells C how a body has changed, as sb_mark_changed does.
     * @param {number} index
     * @param {number} change
     */
    markChanged(index: number, change: number): void;
    /** @param {number} index */
    remove(index: number): void;
    /** Lets go of the removed bodies, once a step has fired its last event. */
    forgetDeparted(): void;
    /**
     * Checks a placed shape and copies it in.
     * @param {string} name
     * @param {unknown} value
     * @returns {number} The address of an sb_placed, valid until the next call.
     */
    stage(name: string, value: unknown): number;
}
