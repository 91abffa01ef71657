export { BroadPhase, findPairs } from './broad.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { cast, collide } from './shapes/one-off-2d.js';
export { box, capsule, circle, polygon, segment } from './shapes/shapes-2d.js';
export { debugDraw } from './world/2d/debug-draw.js';
export { World } from './world/2d/world.js';
export type Algorithm = import('./broad/settings.js').Algorithm;
export type BroadPhaseOptions = import('./broad/settings.js').BroadPhaseOptions;
export type BroadPhaseStats = import('./broad/kernel.js').BroadPhaseStats;
export type SeparateOptions = import('./broad/separator.js').SeparateOptions;
export type SweepboxErrorCode = import('./runtime/error.js').SweepboxErrorCode;
export type Shape = import('./shapes/shape.js').Shape<2>;
export type Snapshot = import('./world/snapshot.js').Snapshot;
export type Placed = import('./shapes/space-2d.js').Placed;
export type Body<Data = any, Layer extends string = any> = import('./world/body.js').Body2D<Data, Layer>;
export type Contact<A = Placed, B = A> = import('./shapes/space-2d.js').Contact<A, B>;
export type Hit<B = Placed> = import('./shapes/space-2d.js').Hit<B>;
export type Tilemap<Data = any, Layer extends string = any> = import('./world/2d/tilemap.js').Tilemap<Data, Layer>;
export type TileKind = import('./world/2d/tile-kinds.js').TileKind;
export type MoveOptions<Layer extends string = any> = import('./world/2d/mover.js').MoveOptions<Layer>;
export type Move<B = Body> = import('./world/2d/mover.js').Move<B>;
/** @typedef {import('./broad/settings.js').Algorithm} Algorithm */
/** @typedef {import('./broad/settings.js').BroadPhaseOptions} BroadPhaseOptions */
/** @typedef {import('./broad/kernel.js').BroadPhaseStats} BroadPhaseStats */
/** @typedef {import('./broad/separator.js').SeparateOptions} SeparateOptions */
/** @typedef {import('./runtime/error.js').SweepboxErrorCode} SweepboxErrorCode */
/** @typedef {import('./shapes/shape.js').Shape<2>} Shape */
/** @typedef {import('./world/snapshot.js').Snapshot} Snapshot */
/** @typedef {import('./shapes/space-2d.js').Placed} Placed */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/body.js').Body2D<Data, Layer>} Body
 */
/**
 * @template [A=Placed]
 * @template [B=A]
 * @typedef {import('./shapes/space-2d.js').Contact<A, B>} Contact
 */
/**
 * @template [B=Placed]
 * @typedef {import('./shapes/space-2d.js').Hit<B>} Hit
 */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/2d/tilemap.js').Tilemap<Data, Layer>} Tilemap
 */
/** @typedef {import('./world/2d/tile-kinds.js').TileKind} TileKind */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/2d/mover.js').MoveOptions<Layer>} MoveOptions
 */
/**
 * @template [B=Body]
 * @typedef {import('./world/2d/mover.js').Move<B>} Move
 */
