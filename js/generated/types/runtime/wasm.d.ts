/**
 * Supplies a module that the host has compiled from one of the package's `.wasm` files, for hosts
 * that forbid compiling at run time. Call it before the first use of that module.
 * @param {object} module A `WebAssembly.Module`.
 * @returns {void}
 */
declare function useCompiledModule(module: object): void;

export { useCompiledModule };
