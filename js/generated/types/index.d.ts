export { BroadPhase, findPairs } from './broad.js';
export { SweepboxError } from './error.js';
export { cast, collide } from './geometry/pair-tests-2d.js';
export { box, capsule, circle, polygon, segment } from './geometry/shapes-2d.js';
export { useCompiledModule } from './wasm.js';
export { debugDraw } from './world/debug-draw.js';
export { World } from './world/world-2d.js';
export type Algorithm = import('./broad/settings.js').Algorithm;
export type BroadPhaseOptions = import('./broad/settings.js').BroadPhaseOptions;
export type BroadPhaseStats = import('./broad/kernel.js').BroadPhaseStats;
export type SweepboxErrorCode = import('./error.js').SweepboxErrorCode;
export type Shape = import('./geometry/shape.js').Shape<2>;
export type Placed = import('./geometry/space-2d.js').Placed;
export type Body<Data = any, Layer extends string = any> = import('./world/body-2d.js').Body<Data, Layer>;
export type Contact<A = Placed, B = A> = import('./geometry/space-2d.js').Contact<A, B>;
export type Hit<B = Placed> = import('./geometry/space-2d.js').Hit<B>;
export type Tilemap<Data = any, Layer extends string = any> = import('./world/tilemap.js').Tilemap<Data, Layer>;
export type TileKind = import('./world/tile-kinds.js').TileKind;
export type MoveOptions = import('./world/mover.js').MoveOptions;
export type Move<B = Body> = import('./world/mover.js').Move<B>;
/** @typedef {import('./broad/settings.js').Algorithm} Algorithm */
/** @typedef {import('./broad/settings.js').BroadPhaseOptions} BroadPhaseOptions */
/** @typedef {import('./broad/kernel.js').BroadPhaseStats} BroadPhaseStats */
/** @typedef {import('./error.js').SweepboxErrorCode} SweepboxErrorCode */
/** @typedef {import('./geometry/shape.js').Shape<2>} Shape */
/** @typedef {import('./geometry/space-2d.js').Placed} Placed */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/body-2d.js').Body<Data, Layer>} Body
 */
/**
 * @template [A=Placed]
 * @template [B=A]
 * @typedef {import('./geometry/space-2d.js').Contact<A, B>} Contact
 */
/**
 * @template [B=Placed]
 * @typedef {import('./geometry/space-2d.js').Hit<B>} Hit
 */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/tilemap.js').Tilemap<Data, Layer>} Tilemap
 */
/** @typedef {import('./world/tile-kinds.js').TileKind} TileKind */
/** @typedef {import('./world/mover.js').MoveOptions} MoveOptions */
/**
 * @template [B=Body]
 * @typedef {import('./world/mover.js').Move<B>} Move
 */
