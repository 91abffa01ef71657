import { Kernel } from '../broad/kernel.js';
import type { Settings } from '../broad/settings.js';
import type { Threads } from './threads.js';
export declare class SharedKernel extends Kernel {
    #private;
    started: Promise<void>;
    /**
     * @param {Settings} settings
     * @param {Threads} threads Not started yet.
     * @param {number} threadCount
     */
    constructor(settings: Settings, threads: Threads, threadCount: number);
    /**
     * Runs the search that was last asked for. Memory cannot safely grow under running threads, so a
     * search that finds more pairs than fit only counts them, and is run again.
     * @returns {Promise<Uint32Array>}
     */
    find(): Promise<Uint32Array>;
}
