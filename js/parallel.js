// The `sweepbox/parallel` entry: the broad phase on several threads.

export { ParallelBroadPhase } from './parallel/parallel-broad-phase.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';

/** @typedef {import('./parallel/parallel-broad-phase.js').ParallelBroadPhaseOptions} ParallelBroadPhaseOptions */
