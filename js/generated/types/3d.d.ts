export { SweepboxError } from './error.js';
export { cast, collide } from './geometry/pair-tests-3d.js';
export { cuboid, sphere } from './geometry/shapes-3d.js';
export { useCompiledModule } from './wasm.js';
export { World } from './world/world-3d.js';
export type Shape = import('./geometry/shape.js').Shape<3>;
export type Placed = import('./geometry/space-3d.js').Placed;
export type Body<Data = any, Layer extends string = any> = import('./world/body-3d.js').Body<Data, Layer>;
export type Contact<A = Placed, B = A> = import('./geometry/space-3d.js').Contact<A, B>;
export type Hit<B = Placed> = import('./geometry/space-3d.js').Hit<B>;
/** @typedef {import('./geometry/shape.js').Shape<3>} Shape */
/** @typedef {import('./geometry/space-3d.js').Placed} Placed */
/**
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @typedef {import('./world/body-3d.js').Body<Data, Layer>} Body
 */
/**
 * @template [A=Placed]
 * @template [B=A]
 * @typedef {import('./geometry/space-3d.js').Contact<A, B>} Contact
 */
/**
 * @template [B=Placed]
 * @typedef {import('./geometry/space-3d.js').Hit<B>} Hit
 */
