// The types that the worlds of both dimensions share. `L` maps layer names to `data` types.

/** @import { BaseBody } from './body.js' */
/** @import * as Flat from '../shapes/space-2d.js' */
/** @import * as Solid from '../shapes/space-3d.js' */

/**
 * @template L
 * @typedef {keyof L & string} LayerName
 */

/**
 * `NoInfer<T>`, which TypeScript has only from 5.4.
 * @template T
 * @typedef {[T][T extends unknown ? 0 : never]} Given
 */

/**
 * `Uint8Array<ArrayBuffer>`, which TypeScript can write only from 5.7.
 * @typedef {ReturnType<Uint8Array['slice']>} Bytes
 */

/**
 * Two names. An array whose length is not known may be two, so only other tuples are refused.
 * @template Name
 * @typedef {readonly [Name, Name] | (readonly Name[] & { readonly '0'?: never })} LayerPair
 */

/**
 * A body of one of the layers `K`.
 * @template {2 | 3} Dim
 * @template L
 * @template {LayerName<L>} [K=LayerName<L>]
 * @typedef {K extends unknown
 *   ? Dim extends 2
 *     ? import('./2d/body.js').Body2D<L[K], LayerName<L>>
 *     : import('./3d/body.js').Body3D<L[K], LayerName<L>>
 *   : never} BodyOf
 */

/**
 * @template {2 | 3} Dim
 * @typedef {Dim extends 2 ? Flat.Placed : Solid.Placed} PlacedIn
 */

/**
 * @template {2 | 3} Dim
 * @template A, B
 * @typedef {Dim extends 2 ? Flat.Contact<A, B> : Solid.Contact<A, B>} ContactIn
 */

/**
 * @template L
 * @typedef {object} WorldOptions
 * @property {readonly LayerPair<LayerName<L>>[]} [meet] The pairs of layers that have contacts.
 *   By default all do, and any name is a layer. A world has up to 32.
 * @property {readonly LayerName<L>[]} [layers] Names beyond those in `meet`, for queries only.
 * @property {number} [margin] The gap that still counts as a contact, whose `depth` is then
 *   negative. A negative margin demands that much overlap, so `-1e-6` ignores touching.
 */

/**
 * @template {string} K
 * @typedef {object} BodyKind
 * @property {K} [layer] `'default'` by default.
 * @property {boolean} [isStatic] It never meets another static body. It may still be moved.
 * @property {boolean} [sensor] It has contacts and events, but never blocks, pushes or is pushed.
 * @property {boolean} [fast] It is swept from where it was, so it passes through nothing.
 * @property {boolean} [enabled] `false` hides it from every step, query and mover.
 * @property {number} [mass] `separate` shares a push in inverse proportion; 1 by default.
 * @property {number} [group] Bodies of the same group, other than 0, never meet or block each other.
 */

/**
 * `data` may be left out only where its type allows `undefined`.
 * @template {2 | 3} Dim
 * @template L
 * @template {LayerName<L>} K
 * @typedef {PlacedIn<Dim> & BodyKind<K>
 *   & (Dim extends 2 ? { oneWay?: boolean | ArrayLike<number> } : unknown)
 *   & (undefined extends L[K] ? { data?: L[K] } : { data: L[K] })} BodyOptions
 */

/**
 * @template {string} K
 * @typedef {object} FlatFilter
 * @property {K | readonly K[]} [layer] Only bodies of these layers.
 * @property {BaseBody | readonly BaseBody[] | null} [exclude] Never this body, or these.
 * @property {boolean} [sensors] `false` leaves out sensors.
 * @property {boolean} [oneWay] `false` leaves out one-way bodies and tiles.
 * @property {boolean} [touching] `false` leaves out what only touches.
 */

/**
 * @template {2 | 3} Dim
 * @template {string} K
 * @typedef {Omit<FlatFilter<K>, Dim extends 2 ? never : 'oneWay'>} Filter
 */

/**
 * @template {2 | 3} Dim
 * @template {string} K
 * @typedef {Filter<Dim, K> & { count?: number, maxDistance?: number }} NearestOptions
 */

/**
 * @typedef {object} StepOptions
 * @property {number} [substeps] With more than 1, up to 1,024, the sweeps of fast bodies follow
 *   their rotation too.
 */

/**
 * @template {string} K
 * @typedef {object} WorldSeparateOptions
 * @property {K | readonly K[]} [layer] The layers to push; by default all.
 * @property {number} [iterations] The most passes to make: 4 by default, and at most 1,024.
 */

export {};
