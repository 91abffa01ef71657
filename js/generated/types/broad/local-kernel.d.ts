import { Kernel } from './kernel.js';
import type { Settings } from './settings.js';
export declare class LocalKernel extends Kernel {
    #private;
    /** @param {Settings} settings */
    constructor(settings: Settings);
    /** @param {number} capacity */
    reserve(capacity: number): void;
    /** Runs the search that was last asked for. */
    find(): Uint32Array<ArrayBuffer>;
}
