export { ParallelBroadPhase } from './parallel/parallel-broad-phase.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export type ParallelBroadPhaseOptions = import('./parallel/parallel-broad-phase.js').ParallelBroadPhaseOptions;
/** @typedef {import('./parallel/parallel-broad-phase.js').ParallelBroadPhaseOptions} ParallelBroadPhaseOptions */
