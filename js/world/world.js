// What worlds have in both dimensions: all but the calls that take coordinates one by one.
import {
  DISABLED,
  FAST,
  MAX_CONTACTS,
  MAX_COORDINATE,
  ONE_WAY,
  SENSOR,
  STATIC,
} from '../generated/layout-common.js';
import { checkIterations, checkOptions, invalidArgument } from '../runtime/check.js';
import { RayCaster } from './arrays.js';
import { loadWorld, saveWorld } from './bytes.js';
import { checkNoStepRuns, Events, tooCrowded } from './events.js';
import { queryShape } from './queries.js';
import { restoreSnapshot, takeSnapshot } from './snapshot.js';
import { Store } from './store.js';
import { checkFacing, checkFlag, checkGroup, checkMass } from './values.js';

const NO_OPTIONS = {};
const STEP_OPTIONS = ['substeps'];
const SEPARATE_OPTIONS = ['layer', 'iterations'];

/** @import { Space } from '../shapes/space.js' */
/** @import { Snapshot } from './snapshot.js' */
/** @import { BodyOf, BodyOptions, Bytes, ContactIn, Filter, LayerName, PlacedIn } from './types.js' */
/** @import { StepOptions, WorldSeparateOptions } from './types.js' */

/** @typedef {new (store: Store, id: number) => any} BodyClass */

/**
 * How a dimension makes its bodies.
 * @typedef {object} BodyMaker
 * @property {Space} space
 * @property {BodyClass} Body
 * @property {readonly string[]} options The names that `add` takes.
 * @property {{ Tilemap: BodyClass } & typeof import('./2d/tile-label.js')} [tiles] Where it has tilemaps.
 */

/**
 * The store of a new world.
 * @param {BodyMaker} maker
 * @param {any} options The world's, or a store from storeFromBytes().
 */
export function storeFor(maker, options) {
  if (options instanceof Store) return options;
  checkOptions('new World', options, ['meet', 'layers', 'margin']);
  const { meet, layers, margin = 0 } = options;
  if (typeof margin !== 'number' || !(Math.abs(margin) <= MAX_COORDINATE)) {
    throw invalidArgument('margin', margin, `a finite number within ±${MAX_COORDINATE}`);
  }
  const store = new Store(maker.space);
  store.create(store.layers.declare(meet, layers), margin);
  return store;
}

/** @type {(maker: BodyMaker, bytes: unknown) => any} */
export function storeFromBytes(maker, bytes) {
  checkNoStepRuns('World.fromBytes()');
  return loadWorld(new Store(maker.space), maker, bytes);
}

/** Skips bodies as they are removed. A generator would cost several times as much for each. */
class BodyIterator {
  #bodies;
  #next = 0;

  /** @param {any[]} bodies */
  constructor(bodies) {
    this.#bodies = bodies;
  }

  next() {
    const bodies = this.#bodies;
    let at = this.#next;
    while (at < bodies.length && (bodies[at] === undefined || bodies[at].removed)) at++;
    this.#next = at + 1;
    const done = at >= bodies.length;
    return { done, value: done ? undefined : bodies[at] };
  }
}

/**
 * @template {2 | 3} Dim
 * @template L
 */
export class BaseWorld {
  #store;
  #maker;
  #events;
  #rays;

  /**
   * @internal
   * @param {Store} store
   * @param {BodyMaker} maker
   */
  constructor(store, maker) {
    this.#store = store;
    this.#maker = maker;
    this.#events = new Events(store);
    this.#rays = new RayCaster(store);
  }

  /**
   * Adds a body. The options are also its settable properties.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {BodyOptions<Dim, L, K>} options
   * @returns {BodyOf<Dim, L, K>}
   */
  add(options) {
    const store = this.#store;
    const maker = this.#maker;
    checkOptions('add', options, maker.options);
    const pose = store.space.readPose('body', options);
    const {
      layer = 'default',
      isStatic = false,
      sensor = false,
      fast = false,
      enabled = true,
      oneWay = false,
      mass = 1,
      group = 0,
      data,
    } = /** @type {any} */ (options);
    const flags =
      checkFlag('isStatic', isStatic, STATIC) |
      checkFlag('sensor', sensor, SENSOR) |
      checkFlag('fast', fast, FAST) |
      (checkFlag('enabled', enabled, DISABLED) ^ DISABLED) |
      (oneWay ? ONE_WAY : 0);
    const facing = checkFacing(oneWay);
    const kind = { layer, flags, mass: checkMass(mass), group: checkGroup(group), facing };
    return store.add(maker.Body, pose, kind, data);
  }

  /**
   * Finds the contacts, and then fires the events. It never moves a body.
   * If handlers throw, the other events still fire and the first error is rethrown.
   * @param {StepOptions} [options]
   * @returns {void}
   */
  step(options = NO_OPTIONS) {
    checkOptions('step', options, STEP_OPTIONS);
    const { substeps = 1 } = options;
    this.#events.step(substeps);
  }

  /**
   * The last step's contacts, one for each pair of partners, less those of bodies removed or
   * switched off since. The array is borrowed until the next step.
   * @returns {readonly ContactIn<Dim, BodyOf<Dim, L>, BodyOf<Dim, L>>[]}
   */
  get contacts() {
    return this.#events.contacts();
  }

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
  on(type, layerA, layerB, handler) {
    return this.#events.on(type, layerA, layerB, handler);
  }

  /**
   * The last step's events of one type, as the ids `[a0, b0, a1, b1, …]`, with each `a` of `layerA`.
   * They are in the order that they fired, and need no handler. The array is borrowed until the
   * next step.
   * @param {'enter' | 'stay' | 'exit'} type
   * @param {LayerName<L>} layerA
   * @param {LayerName<L>} layerB
   * @returns {Uint32Array}
   */
  pairs(type, layerA, layerB) {
    return this.#events.pairs(type, layerA, layerB);
  }

  /**
   * The first hit of each of many rays: its share of the ray, and the id of the body. A miss has a
   * `t` of 1 and an id of -1. The result is borrowed until the next call.
   * @param {ArrayLike<number>} rays The two ends of each, flat: `x1, y1, x2, y2`, with a `z` after
   *   each `y` in 3D.
   * @param {Filter<Dim, LayerName<L>>} [filter]
   * @returns {{ readonly t: Float64Array, readonly ids: Int32Array }}
   */
  raycastMany(rays, filter) {
    return this.#rays.cast(rays, filter);
  }

  /**
   * Pushes non-static bodies out of what they meet, sharing each push by mass. It never takes one
   * through or into a static body. It fires no events, and ignores sensors.
   * @param {WorldSeparateOptions<LayerName<L>>} [options]
   * @returns {void}
   */
  separate(options = NO_OPTIONS) {
    const store = this.#store;
    checkOptions('separate', options, SEPARATE_OPTIONS);
    const { layer, iterations = 4 } = options;
    checkIterations(iterations);
    const layers = store.layers.maskOf(layer);
    const failed = store.exports.sb_world_separate(store.world, layers, iterations);
    store.refresh();
    if (failed) throw tooCrowded(`${4 * MAX_CONTACTS} pairs to separate`);
  }

  /**
   * The bodies whose shapes overlap or touch a placed shape. A body finds itself, unless excluded.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {PlacedIn<Dim>} placed
   * @param {Filter<Dim, K>} [filter]
   * @returns {BodyOf<Dim, L, K>[]}
   */
  queryShape(placed, filter) {
    return queryShape(this.#store, placed, filter);
  }

  /**
   * Every body, in order of id. A loop may add and remove: it visits those that were there when it began, and
   * still are.
   * @returns {Iterable<BodyOf<Dim, L>>}
   */
  get bodies() {
    return { [Symbol.iterator]: () => new BodyIterator(this.#store.bodies.slice()) };
  }

  /**
   * The body that has an id, or `null` if none has or it has been removed.
   * @param {number} id
   * @returns {BodyOf<Dim, L> | null}
   */
  body(id) {
    if (!Number.isInteger(id)) throw invalidArgument('id', id, 'a whole number');
    const body = this.#store.bodies[id];
    return body && !body.removed ? body : null;
  }

  /**
   * The bodies of a layer or of several, in a new array.
   * @template {LayerName<L>} K
   * @param {K | readonly K[]} layer
   * @returns {BodyOf<Dim, L, K>[]}
   */
  bodiesIn(layer) {
    const store = this.#store;
    const mask = store.layers.maskOf(layer);
    return store.bodies.filter(
      (body, id) => body && !body.removed && (mask >> store.byteOf(id, 'layer')) & 1,
    );
  }

  /** With a tag of its own, Vue's `reactive` leaves it as it is. */
  get [Symbol.toStringTag]() {
    return 'World';
  }

  /** How many bodies there are. */
  get bodyCount() {
    return this.#store.exports.sb_world_body_count(this.#store.world);
  }

  /**
   * Removes every body. Handlers stay, and get the exits.
   * @returns {void}
   */
  clear() {
    for (const body of this.#store.bodies) body?.remove();
  }

  /**
   * An opaque record of the state, for rollback. It holds bodies, shapes and `data` by reference.
   * @returns {Snapshot}
   */
  snapshot() {
    this.#events.checkIdle('snapshot()');
    return takeSnapshot(this.#store);
  }

  /**
   * Returns to a snapshot of this world, any number of times and in any order. The same body objects
   * are back, and those added since are `removed`. It fires nothing, and handlers stay.
   * @param {Snapshot} snapshot
   * @returns {void}
   */
  restore(snapshot) {
    this.#events.checkIdle('restore()');
    restoreSnapshot(this.#store, snapshot);
    this.#events.forgetContacts();
  }

  /**
   * The state as bytes for `World.fromBytes`, with shapes and tiles but without `data`. Equal states
   * give equal bytes on every engine, so peers can hash them.
   * @returns {Bytes}
   */
  toBytes() {
    this.#events.checkIdle('toBytes()');
    return saveWorld(this.#store, this.#maker);
  }
}
