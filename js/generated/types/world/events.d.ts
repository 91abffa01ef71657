import { SweepboxError } from '../runtime/error.js';
import type { Store } from './store.js';
export type Listener = {
    handler: Function | null;
    firstLayer: number;
    wantsContact: boolean;
};
/**
 * Refuses a call inside a handler of any world.
 * @param {string} call
 */
export declare function checkNoStepRuns(call: string): void;
/**
 * The error for a step or a separation that found too much.
 * @param {string} excess
 */
export declare function tooCrowded(excess: string): SweepboxError;
export declare class Events {
    #private;
    /** @param {Store} store */
    constructor(store: Store);
    /** @type {(type: unknown, layerA: unknown, layerB: unknown, handler: unknown) => () => void} */
    on(typeName: unknown, layerA: unknown, layerB: unknown, handler: unknown): () => void;
    /** @type {(type: unknown, layerA: unknown, layerB: unknown) => Uint32Array} */
    pairs(typeName: unknown, layerA: unknown, layerB: unknown): Uint32Array<ArrayBufferLike>;
    /**
     * Refuses a call inside one of this world's handlers.
     * @param {string} call
     */
    checkIdle(call: string): void;
    /** @param {any} substeps */
    step(substeps: any): void;
    contacts(): any[];
    forgetContacts(): void;
}
