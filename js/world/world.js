// What worlds have in both dimensions: all but the calls that take coordinates one by one.
import { checkCount, checkOptions, invalidArgument } from '../check.js';
import { checkFlag, internals } from './body.js';
import { Events, tooCrowded } from './events.js';
import { FAST, MAX_CONTACTS, MAX_SUBSTEPS, ONE_WAY, SENSOR, STATIC } from './layout.js';
import { queryShape } from './queries.js';

/** @import { Store } from './store.js' */
/** @import { BodyOf, BodyOptions, ContactIn, Filter, LayerName, PlacedIn } from './types.js' */

/**
 * How a dimension makes its bodies.
 * @typedef {object} BodyMaker
 * @property {new (...args: any[]) => any} Body
 * @property {readonly string[]} options The names that `add` takes.
 * @property {(body: any, placed: any) => boolean} orient Turns a new body, and says if it had to.
 */

const MAX_ITERATIONS = 1024;

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
function checkBetween(name, value, least, most) {
  const count = checkCount(name, value, least);
  if (count > most) throw invalidArgument(name, value, `at most ${most}`);
  return count;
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

  /**
   * @param {Store} store
   * @param {BodyMaker} maker
   */
  constructor(store, maker) {
    this.#store = store;
    this.#maker = maker;
    this.#events = new Events(store);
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
    const placed = store.space.checkPlaced('body', options);
    const {
      layer = 'default',
      isStatic = false,
      sensor = false,
      fast = false,
      oneWay = false,
      data,
    } = /** @type {any} */ (options);
    const flags =
      checkFlag('isStatic', isStatic, STATIC) |
      checkFlag('sensor', sensor, SENSOR) |
      checkFlag('fast', fast, FAST) |
      checkFlag('oneWay', oneWay, ONE_WAY);
    const number = store.layers.numberOf('layer', layer);
    const body = store.add(
      maker.Body,
      store.shapes.hold(placed.shape),
      placed,
      number,
      flags,
      data,
    );
    if (placed.scale !== 1) body.scale = placed.scale;
    // A sweep starts from this orientation, rather than turning to it.
    if (maker.orient(body, placed)) internals.teleport(body, placed.x, placed.y, placed.z ?? 0);
    return body;
  }

  /**
   * Finds the contacts, and then fires the events. It never moves a body.
   * If handlers throw, the other events still fire and the first error is rethrown.
   * @param {{ substeps?: number }} [options] With more than 1, up to 1,024, the sweeps of fast
   *   bodies follow their rotation too.
   * @returns {void}
   */
  step(options = {}) {
    checkOptions('step', options, ['substeps']);
    const { substeps = 1 } = options;
    this.#events.step(checkBetween('substeps', substeps, 1, MAX_SUBSTEPS));
  }

  /**
   * The last step's contacts, one for each pair of bodies, less those of bodies removed since.
   * The array is borrowed until the next step.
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
   * Pushes non-static bodies out of what they meet, half each where both can move. It fires no
   * events, and ignores sensors.
   * @param {{ layer?: LayerName<L> | readonly LayerName<L>[], iterations?: number }} [options]
   *   The layers to push (by default all), and the most passes to make (4; at most 1,024).
   * @returns {void}
   */
  separate(options = {}) {
    const store = this.#store;
    checkOptions('separate', options, ['layer', 'iterations']);
    const { layer, iterations = 4 } = options;
    const passes = checkBetween('iterations', iterations, 0, MAX_ITERATIONS);
    const failed = store.exports.world_separate(store.world, store.layers.maskOf(layer), passes);
    store.refresh();
    if (failed) throw tooCrowded(`${4 * MAX_CONTACTS} pairs to separate`);
  }

  /**
   * The bodies whose shapes overlap or touch a placed shape. A body finds itself, unless excluded.
   * @template {LayerName<L>} [K=LayerName<L>]
   * @param {PlacedIn<Dim>} placed
   * @param {Filter<K>} [filter]
   * @returns {BodyOf<Dim, L, K>[]}
   */
  queryShape(placed, filter) {
    return queryShape(this.#store, placed, filter);
  }

  /**
   * Every body. A loop may add and remove: it visits those that were there when it began, and
   * still are.
   * @returns {Iterable<BodyOf<Dim, L>>}
   */
  get bodies() {
    const { bodies } = this.#store;
    return { [Symbol.iterator]: () => new BodyIterator(bodies.slice()) };
  }

  /**
   * The bodies of a layer or of several, in a new array.
   * @template {LayerName<L>} K
   * @param {K | readonly K[]} layer
   * @returns {BodyOf<Dim, L, K>[]}
   */
  bodiesIn(layer) {
    const { bodies, layers } = this.#store;
    const mask = layers.maskOf(layer);
    return bodies.filter((body) => body !== undefined && internals.isIn(body, mask));
  }

  /** How many bodies there are. */
  get bodyCount() {
    return this.#store.count;
  }

  /**
   * Removes every body. Handlers stay, and get the exits.
   * @returns {void}
   */
  clear() {
    for (const body of this.#store.bodies) body?.remove();
  }
}
