import { SweepboxError } from '../error.js';
export declare const MAX_THREADS = 32;
export type Thread = {
    postMessage: (message: any) => void;
    terminate: () => unknown;
    ref?: () => void;
    unref?: () => void;
};
/** @returns {number} */
export declare const coreCount: () => number;
export declare const canShareMemory: () => boolean;
export declare class Threads {
    #private;
    /** @type {SweepboxError | undefined} Why there are no threads any more. */
    closedBy: SweepboxError | undefined;
    /**
     * @param {WebAssembly.Module} module
     * @param {WebAssembly.Memory} memory
     * @param {number} count
     */
    start(module: WebAssembly.Module, memory: WebAssembly.Memory, count: number): Promise<void>;
    /**
     * Runs a search on all the threads, and gives its status.
     * @param {number[]} request
     */
    search(request: number[]): Promise<number>;
    /** @param {SweepboxError} reason What a pending call, and every later one, is rejected with. */
    close(reason: SweepboxError): void;
}
