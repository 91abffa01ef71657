// The `sweepbox/broad` entry: pairs from typed arrays, with no shapes or worlds.
export { BroadPhase } from './broad/broad-phase.js';
export { findPairs } from './broad/find-pairs.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';

/** @typedef {import('./broad/settings.js').Algorithm} Algorithm */
/** @typedef {import('./broad/settings.js').BroadPhaseOptions} BroadPhaseOptions */
/** @typedef {import('./broad/kernel.js').BroadPhaseStats} BroadPhaseStats */
/** @typedef {import('./broad/separator.js').SeparateOptions} SeparateOptions */
/** @typedef {import('./runtime/error.js').SweepboxErrorCode} SweepboxErrorCode */
