export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { cast, collide, distance, manifold } from './shapes/one-off-3d.js';
export { compound, cuboid, sphere } from './shapes/shapes-3d.js';
export { World } from './world/3d/world.js';

/** @typedef {import('./shapes/shape.js').Shape<3>} Shape */
/** @typedef {import('./world/snapshot.js').Snapshot} Snapshot */
/** @typedef {import('./shapes/space-3d.js').Placed} Placed */
/** @typedef {import('./shapes/space-3d.js').Bounds} Bounds */
/** @typedef {import('./shapes/space-3d.js').Gap} Gap */
/** @typedef {import('./shapes/space-3d.js').Manifold} Manifold */
/**
 * @template [B=Body]
 * @typedef {import('./shapes/space-3d.js').Closest<B>} Closest
 */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/3d/body.js').Body3D<Data, Layer>} Body
 */
/**
 * @template [A=Body]
 * @template [B=A]
 * @typedef {import('./shapes/space-3d.js').Contact<A, B>} Contact
 */
/**
 * @template [B=Body]
 * @typedef {import('./shapes/space-3d.js').Hit<B>} Hit
 */
/**
 * @template [L=any]
 * @typedef {import('./world/types.js').WorldOptions<L>} WorldOptions
 */
/**
 * @template [L=any]
 * @template {keyof L & string} [Layer=keyof L & string]
 * @typedef {import('./world/types.js').BodyOptions<3, L, Layer>} BodyOptions
 */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/types.js').Filter<3, Layer>} Filter
 */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/types.js').NearestOptions<3, Layer>} NearestOptions
 */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./world/types.js').WorldSeparateOptions<Layer>} WorldSeparateOptions
 */
/** @typedef {import('./world/types.js').StepOptions} StepOptions */
/** @typedef {import('./runtime/error.js').SweepboxErrorCode} SweepboxErrorCode */
