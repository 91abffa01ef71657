export { SweepboxError } from './error.js';
export { ParallelBroadPhase } from './parallel/parallel-broad-phase.js';
export { useCompiledModule } from './wasm.js';
export type ParallelBroadPhaseOptions = import('./parallel/parallel-broad-phase.js').ParallelBroadPhaseOptions;
/** @typedef {import('./parallel/parallel-broad-phase.js').ParallelBroadPhaseOptions} ParallelBroadPhaseOptions */
