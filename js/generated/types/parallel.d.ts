import { ParallelBroadPhaseOptions as ParallelBroadPhaseOptions$1 } from './parallel/parallel-broad-phase.js';
export { ParallelBroadPhase } from './parallel/parallel-broad-phase.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';

type ParallelBroadPhaseOptions = ParallelBroadPhaseOptions$1;

export type { ParallelBroadPhaseOptions };
