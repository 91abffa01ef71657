import { SweepboxErrorCode as SweepboxErrorCode$1 } from './runtime/error.js';
export { SweepboxError } from './runtime/error.js';
import { SeparateOptions as SeparateOptions$1 } from './broad/separator.js';
import { BroadPhaseStats as BroadPhaseStats$1 } from './broad/kernel.js';
import { Algorithm as Algorithm$1, BroadPhaseOptions as BroadPhaseOptions$1 } from './broad/settings.js';
export { BroadPhase } from './broad/broad-phase.js';
export { findPairs } from './broad/find-pairs.js';
export { useCompiledModule } from './runtime/wasm.js';

type Algorithm = Algorithm$1;
type BroadPhaseOptions = BroadPhaseOptions$1;
type BroadPhaseStats = BroadPhaseStats$1;
type SeparateOptions = SeparateOptions$1;
type SweepboxErrorCode = SweepboxErrorCode$1;

export type { Algorithm, BroadPhaseOptions, BroadPhaseStats, SeparateOptions, SweepboxErrorCode };
