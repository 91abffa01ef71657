export { BroadPhase, findPairs } from './broad.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { cast, collide, distance, manifold } from './shapes/one-off-2d.js';
export {
  box,
  capsule,
  circle,
  compound,
  ellipse,
  polygon,
  polyline,
  segment,
} from './shapes/shapes-2d.js';
export { debugDraw } from './world/2d/debug-draw.js';
export { World } from './world/2d/world.js';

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
 * @template [A=Body]
 * @template [B=A]
 * @typedef {import('./shapes/space-2d.js').Contact<A, B>} Contact
 */
/**
 * @template [B=Body]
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
/**
 * @template [L=any]
 * @typedef {import('./world/types.js').WorldOptions<L>} WorldOptions
 */
/**
 * @template [L=any]
 * @template {keyof L & string} [Layer=keyof L & string]
 * @typedef {import('./world/types.js').BodyOptions<2, L, Layer>} BodyOptions
 */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/types.js').Filter<2, Layer>} Filter
 */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/types.js').NearestOptions<2, Layer>} NearestOptions
 */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/types.js').WorldSeparateOptions<Layer>} WorldSeparateOptions
 */
/** @typedef {import('./world/types.js').StepOptions} StepOptions */
/**
 * @template {string} [Layer=any]
 * @template [Data=any]
 * @typedef {import('./world/2d/tilemap.js').TilemapOptions<Layer, Data>} TilemapOptions
 */
/** @typedef {import('./world/2d/debug-draw.js').DebugDrawOptions} DebugDrawOptions */
