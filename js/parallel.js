// The `sweepbox/parallel` entry: the broad phase on several threads.
export { SweepboxError } from './error.js';
export { ParallelBroadPhase } from './parallel/parallel-broad-phase.js';
export { useCompiledModule } from './wasm.js';

/** @typedef {import('./parallel/parallel-broad-phase.js').ParallelBroadPhaseOptions} ParallelBroadPhaseOptions */
