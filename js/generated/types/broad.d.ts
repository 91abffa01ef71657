export { BroadPhase } from './broad/broad-phase.js';
export { findPairs } from './broad/find-pairs.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export type Algorithm = import('./broad/settings.js').Algorithm;
export type BroadPhaseOptions = import('./broad/settings.js').BroadPhaseOptions;
export type BroadPhaseStats = import('./broad/kernel.js').BroadPhaseStats;
export type SeparateOptions = import('./broad/separator.js').SeparateOptions;
export type SweepboxErrorCode = import('./runtime/error.js').SweepboxErrorCode;
/** @typedef {import('./broad/settings.js').Algorithm} Algorithm */
/** @typedef {import('./broad/settings.js').BroadPhaseOptions} BroadPhaseOptions */
/** @typedef {import('./broad/kernel.js').BroadPhaseStats} BroadPhaseStats */
/** @typedef {import('./broad/separator.js').SeparateOptions} SeparateOptions */
/** @typedef {import('./runtime/error.js').SweepboxErrorCode} SweepboxErrorCode */
