import { Snapshot } from './snapshot.js';
import { LayerName, BodyOptions, BodyOf, StepOptions, ContactIn, Filter, WorldSeparateOptions, PlacedIn, Bytes } from './types.js';

/**
 * @template {2 | 3} Dim
 * @template L
 */
declare class BaseWorld<Dim extends 2 | 3, L> {
    #private;
    /**
     * Adds a body. The options are also its settable properties.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {BodyOptions<Dim, L, K>} options
     * @returns {BodyOf<Dim, L, K>}
     */
    add<K extends LayerName<L> = LayerName<L>>(options: BodyOptions<Dim, L, K>): BodyOf<Dim, L, K>;
    /**
     * Finds the contacts, and then fires the events. It never moves a body.
     * If handlers throw, the other events still fire and the first error is rethrown.
     * @param {StepOptions} [options]
     * @returns {void}
     */
    step(options?: StepOptions): void;
    /**
     * The last step's contacts, one for each pair of partners, less those of bodies removed or
     * switched off since. The array is borrowed until the next step.
     * @returns {readonly ContactIn<Dim, BodyOf<Dim, L>, BodyOf<Dim, L>>[]}
     */
    get contacts(): readonly ContactIn<Dim, BodyOf<Dim, L>, BodyOf<Dim, L>>[];
    /**
     * Calls a handler when two bodies start to touch, go on touching, or part. It gets them in the
     * order that the layers are named, and the normal follows. Events fire in order of `t`, then
     * exits, which have no contact. A handler may add, move, remove and query, but not step.
     * @template {'enter' | 'stay' | 'exit'} Type
     * @template {LayerName<L>} A
     * @template {LayerName<L>} B
     * @param {Type} type
     * @param {A} layerA
     * @param {B} layerB
     * @param {(a: BodyOf<Dim, L, A>, b: BodyOf<Dim, L, B>, contact: Type extends 'exit' ? undefined
     *   : ContactIn<Dim, BodyOf<Dim, L, A>, BodyOf<Dim, L, B>>) => void} handler
     * @returns {() => void} A function that unsubscribes.
     */
    on<Type extends 'enter' | 'stay' | 'exit', A extends LayerName<L>, B extends LayerName<L>>(type: Type, layerA: A, layerB: B, handler: (a: BodyOf<Dim, L, A>, b: BodyOf<Dim, L, B>, contact: Type extends 'exit' ? undefined : ContactIn<Dim, BodyOf<Dim, L, A>, BodyOf<Dim, L, B>>) => void): () => void;
    /**
     * The last step's events of one type, as the ids `[a0, b0, a1, b1, …]`, with each `a` of `layerA`.
     * They are in the order that they fired, and need no handler. The array is borrowed until the
     * next step.
     * @param {'enter' | 'stay' | 'exit'} type
     * @param {LayerName<L>} layerA
     * @param {LayerName<L>} layerB
     * @returns {Uint32Array}
     */
    pairs(type: 'enter' | 'stay' | 'exit', layerA: LayerName<L>, layerB: LayerName<L>): Uint32Array;
    /**
     * The first hit of each of many rays: its share of the ray, and the id of the body. A miss has a
     * `t` of 1 and an id of -1. The result is borrowed until the next call.
     * @param {ArrayLike<number>} rays The two ends of each, flat: `x1, y1, x2, y2`, with a `z` after
     *   each `y` in 3D.
     * @param {Filter<Dim, LayerName<L>>} [filter]
     * @returns {{ readonly t: Float64Array, readonly ids: Int32Array }}
     */
    raycastMany(rays: ArrayLike<number>, filter?: Filter<Dim, LayerName<L>>): {
        readonly t: Float64Array;
        readonly ids: Int32Array;
    };
    /**
     * Pushes non-static bodies out of what they meet, sharing each push by mass. It never takes one
     * through or into a static body. It fires no events, and ignores sensors.
     * @param {WorldSeparateOptions<LayerName<L>>} [options]
     * @returns {void}
     */
    separate(options?: WorldSeparateOptions<LayerName<L>>): void;
    /**
     * The bodies whose shapes overlap or touch a placed shape. A body finds itself, unless excluded.
     * @template {LayerName<L>} [K=LayerName<L>]
     * @param {PlacedIn<Dim>} placed
     * @param {Filter<Dim, K>} [filter]
     * @returns {BodyOf<Dim, L, K>[]}
     */
    queryShape<K extends LayerName<L> = LayerName<L>>(placed: PlacedIn<Dim>, filter?: Filter<Dim, K>): BodyOf<Dim, L, K>[];
    /**
     * Every body, in order of id. A loop may add and remove: it visits those that were there when it began, and
     * still are.
     * @returns {Iterable<BodyOf<Dim, L>>}
     */
    get bodies(): Iterable<BodyOf<Dim, L>>;
    /**
     * The body that has an id, or `null` if none has or it has been removed.
     * @param {number} id
     * @returns {BodyOf<Dim, L> | null}
     */
    body(id: number): BodyOf<Dim, L> | null;
    /**
     * The bodies of a layer or of several, in a new array.
     * @template {LayerName<L>} K
     * @param {K | readonly K[]} layer
     * @returns {BodyOf<Dim, L, K>[]}
     */
    bodiesIn<K extends LayerName<L>>(layer: K | readonly K[]): BodyOf<Dim, L, K>[];
    /** With a tag of its own, Vue's `reactive` leaves it as it is. */
    get [Symbol.toStringTag](): string;
    /** How many bodies there are. */
    get bodyCount(): number;
    /**
     * Removes every body. Handlers stay, and get the exits.
     * @returns {void}
     */
    clear(): void;
    /**
     * An opaque record of the state, for rollback. It holds bodies, shapes and `data` by reference.
     * @returns {Snapshot}
     */
    snapshot(): Snapshot;
    /**
     * Returns to a snapshot of this world, any number of times and in any order. The same body objects
     * are back, and those added since are `removed`. It fires nothing, and handlers stay.
     * @param {Snapshot} snapshot
     * @returns {void}
     */
    restore(snapshot: Snapshot): void;
    /**
     * The state as bytes for `World.fromBytes`, with shapes and tiles but without `data`. Equal states
     * give equal bytes on every engine, so peers can hash them.
     * @returns {Bytes}
     */
    toBytes(): Bytes;
}

export { BaseWorld };
