// Compiles the embedded modules, makes instances of them and keeps views of their memory.
import unpacker from '../generated/unpack.js';
import { invalidArgument } from './check.js';
import { SweepboxError } from './error.js';

/** @typedef {{ id: string, size: number, base64: string }} EmbeddedModule A file of js/generated. */

export const PAGE_BYTES = 65536;

/** @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

/**
 * Supplies a module that the host has compiled from one of the package's `.wasm` files, for hosts
 * that forbid compiling at run time. Call it before the first use of that module.
 * @param {object} module A `WebAssembly.Module`.
 * @returns {void}
 */
export function useCompiledModule(module) {
  const [id] =
    module instanceof WebAssembly.Module
      ? WebAssembly.Module.customSections(module, 'sweepbox')
      : [];
  if (!id) {
    throw invalidArgument('module', module, 'a WebAssembly.Module of a file in sweepbox/wasm/');
  }
  compiled.set(new TextDecoder().decode(id), module);
}

/** @type {(bytes: BufferSource, id: string) => WebAssembly.Module} */
function compileBytes(bytes, id) {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new SweepboxError(
      'UNSUPPORTED',
      `sweepbox could not compile its WebAssembly (${cause}). It needs an engine with wasm SIMD ` +
        "and, under a Content Security Policy, 'wasm-unsafe-eval' in script-src. Where compiling " +
        `is forbidden, pass this version's sweepbox/wasm/${id.split(' ')[0]}.wasm to ` +
        'useCompiledModule().',
      { cause },
    );
  }
}

/**
 * The bytes of an embedded module. The platform's own decompression is asynchronous, and a World
 * must be usable as soon as it is made. The instance that this takes is garbage once they are read.
 * @param {EmbeddedModule} embedded
 */
export function unpack({ id, size, base64 }) {
  if (typeof TextEncoder !== 'function') {
    throw new SweepboxError(
      'UNSUPPORTED',
      "This host has no TextEncoder. Under Jest's jsdom, add the set-up file that the package's " +
        'docs/install.md gives.',
    );
  }
  const instance = new Instance(compileBytes(new Uint8Array(unpacker), id));
  const text = instance.exports.reserve(base64.length, size);
  if (!instance.refresh()) throw outOfMemory('there was no room to unpack a module');
  new TextEncoder().encodeInto(base64, instance.u8.subarray(text));
  const start = instance.exports.unpack(base64.length, size);
  return instance.u8.subarray(start, start + size);
}

/**
 * Compiles a module on its first use.
 * @param {EmbeddedModule} embedded
 */
export function compile(embedded) {
  const module = compiled.get(embedded.id) ?? compileBytes(unpack(embedded), embedded.id);
  compiled.set(embedded.id, module);
  return module;
}

/**
 * The error for an instance, or a shared memory, that the engine refused.
 * @param {unknown} cause
 */
export function noInstance(cause) {
  const limit = globalThis.process?.versions?.node
    ? 'reserves about 10 GB of address space, though it uses little. If that is limited, as by ' +
      '`ulimit -v`, lift the limit or run node with --disable-wasm-trap-handler. Otherwise'
    : 'counts towards a limit, which is about 120 in Chromium:';
  return new SweepboxError(
    'CAPACITY',
    `The engine refused a WebAssembly instance (${cause}). Each BroadPhase and World has one, ` +
      `which ${limit} reuse them, and drop those that you no longer need.`,
    { cause },
  );
}

/**
 * The error for memory that the engine refused.
 * @param {unknown} cause
 */
export function outOfMemory(cause) {
  return new SweepboxError(
    'CAPACITY',
    `The engine refused more memory (${cause}). Ask for less, or drop each BroadPhase and World ` +
      'that you no longer need.',
    { cause },
  );
}

/**
 * The error for a call that found no memory.
 * @param {string} purpose Completes "no memory left …".
 */
export function noMemory(purpose) {
  return new SweepboxError(
    'CAPACITY',
    `There is no WebAssembly memory left ${purpose}. Remove bodies that you no longer need, or ` +
      'let them share their shapes.',
  );
}

/** One instance of a module, with views of its whole memory. */
export class Instance {
  /** @type {Record<string, (...args: number[]) => number>} */
  exports;
  /** @type {WebAssembly.Memory} */
  memory;
  u8 = new Uint8Array();
  u16 = new Uint16Array();
  i32 = new Int32Array();
  u32 = new Uint32Array();
  f32 = new Float32Array();
  f64 = new Float64Array();

  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.ModuleImports} [imports]
   */
  constructor(module, imports) {
    // Emscripten's build announces growth; refresh() sees it without being told.
    const env = { emscripten_notify_memory_growth() {}, ...imports };
    try {
      this.exports = /** @type {any} */ (new WebAssembly.Instance(module, { env }).exports);
    } catch (cause) {
      throw noInstance(cause);
    }
    this.memory = /** @type {any} */ (imports?.memory ?? this.exports.memory);
    this.exports._initialize?.();
    this.#makeViews();
  }

  /**
   * Renews the views if the memory has grown. Call it after any export that may allocate.
   * @returns {boolean} Whether it had.
   */
  refresh() {
    if (this.u8.length > 0) return false;
    this.#makeViews();
    return true;
  }

  /**
   * Grows the memory to at least `bytes`, for a module that has no allocator of its own.
   * @param {number} bytes
   */
  growTo(bytes) {
    const missing = bytes - this.memory.buffer.byteLength;
    try {
      if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    } catch (cause) {
      throw outOfMemory(cause);
    }
    this.#makeViews();
  }

  #makeViews() {
    const { buffer } = this.memory;
    this.u8 = new Uint8Array(buffer);
    this.u16 = new Uint16Array(buffer);
    this.i32 = new Int32Array(buffer);
    this.u32 = new Uint32Array(buffer);
    this.f32 = new Float32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }
}
