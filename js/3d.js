export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { cast, collide } from './shapes/one-off-3d.js';
export { cuboid, sphere } from './shapes/shapes-3d.js';
export { World } from './world/3d/world.js';

/** @typedef {import('./shapes/shape.js').Shape<3>} Shape */
/** @typedef {import('./world/snapshot.js').Snapshot} Snapshot */
/** @typedef {import('./shapes/space-3d.js').Placed} Placed */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/body.js').Body3D<Data, Layer>} Body
 */
/**
 * @template [A=Placed]
 * @template [B=A]
 * @typedef {import('./shapes/space-3d.js').Contact<A, B>} Contact
 */
/**
 * @template [B=Placed]
 * @typedef {import('./shapes/space-3d.js').Hit<B>} Hit
 */
