import { SweepboxError } from './error.js';
export type EmbeddedModule = {
    id: string;
    size: number;
    base64: string;
};
/**
 * Supplies a module that the host has compiled from one of the package's `.wasm` files, for hosts
 * that forbid compiling at run time. Call it before the first use of that module.
 * @param {WebAssembly.Module} module
 * @returns {void}
 */
export declare function useCompiledModule(module: WebAssembly.Module): void;
/**
 * Compiles a module on its first use.
 * @param {EmbeddedModule} embedded
 */
export declare function compile({ id, size, base64 }: EmbeddedModule): WebAssembly.Module;
/**
 * The error for memory or an instance that the engine refused.
 * @param {unknown} cause
 */
export declare function outOfMemory(cause: unknown): SweepboxError;
/**
 * The error for a call that found no memory.
 * @param {string} purpose Completes "no memory left …".
 */
export declare function noMemory(purpose: string): SweepboxError;
/** One instance of a module, with views of its whole memory. */
export declare class Instance {
    #private;
    /** @type {Record<string, (...args: number[]) => number>} */
    exports: Record<string, (...args: number[]) => number>;
    /** @type {WebAssembly.Memory} */
    memory: WebAssembly.Memory;
    u8: Uint8Array<ArrayBuffer>;
    u16: Uint16Array<ArrayBuffer>;
    i32: Int32Array<ArrayBuffer>;
    u32: Uint32Array<ArrayBuffer>;
    f32: Float32Array<ArrayBuffer>;
    f64: Float64Array<ArrayBuffer>;
    /**
     * @param {WebAssembly.Module} module
     * @param {WebAssembly.ModuleImports} [imports]
     */
    constructor(module: WebAssembly.Module, imports?: WebAssembly.ModuleImports);
    /**
     * Renews the views if the memory has grown. Call it after any export that may allocate.
     * @returns {boolean} Whether it had.
     */
    refresh(): boolean;
    /**
     * Grows the memory to at least `bytes`, for a module that has no allocator of its own.
     * @param {number} bytes
     */
    growTo(bytes: number): void;
}
