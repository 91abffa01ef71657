export { BroadPhase, findPairs } from './broad.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { cast, collide, distance, manifold } from './shapes/one-off-2d.js';
export { box, capsule, circle, compound, ellipse, polygon, polyline, segment, } from './shapes/shapes-2d.js';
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
export type Bounds = import('./shapes/space-2d.js').Bounds;
export type Gap = import('./shapes/space-2d.js').Gap;
export type Manifold = import('./shapes/space-2d.js').Manifold;
export type Closest<B = Body> = import('./shapes/space-2d.js').Closest<B>;
export type Body<Data = any, Layer extends string = any> = import('./world/2d/body.js').Body2D<Data, Layer>;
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
/** @typedef {import('./shapes/space-2d.js').Bounds} Bounds */
/** @typedef {import('./shapes/space-2d.js').Gap} Gap */
/** @typedef {import('./shapes/space-2d.js').Manifold} Manifold */
/**
 * @template [B=Body]
 * @typedef {import('./shapes/space-2d.js').Closest<B>} Closest
 */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/2d/body.js').Body2D<Data, Layer>} Body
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
