import { SweepboxError } from '../runtime/error.js';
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
    /** @type {(module: WebAssembly.Module, memory: WebAssembly.Memory, count: number) => Promise<void>} */
    start(module: WebAssembly.Module, memory: WebAssembly.Memory, count: number): Promise<void>;
    /** Runs the search that the kernel holds on all the threads, and gives its status. */
    search(): Promise<number>;
    /** @param {SweepboxError} reason What a pending call, and every later one, is rejected with. */
    close(reason: SweepboxError): void;
}
