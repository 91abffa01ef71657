// What bodies have in both dimensions. Their numbers live in wasm memory, so that setting one is a
// typed-array write, which C picks up from the list of changes when it next needs to.
import { invalidArgument } from '../check.js';
import { SweepboxError } from '../error.js';
import { checkShape } from '../geometry/shape.js';
import { checkCoordinate, checkScale, MAX_MAGNITUDE } from '../geometry/space.js';
import * as layout from './layout.js';
import { noMemory } from './store.js';

/** @import { Shape } from '../geometry/shape.js' */
/** @import { HeldShape } from './held-shapes.js' */
/** @import { Store } from './store.js' */

// Engines fold a module's own constants into its code, but look up imported ones at every use.
const { POSITION, SHAPE_WORD, MOVED, TURNED, RESIZED, STATIC, SENSOR, FAST } = layout;
const LIMIT = MAX_MAGNITUDE;
const { abs, imul } = Math;
/** @type {number[]} */
const NO_REMAINS = [];

/**
 * What the rest of js/world may do with a body, and users may not.
 * @typedef {object} Internals
 * @property {(value: unknown) => Store | undefined} storeOf `undefined` for what is no body.
 * @property {(body: BaseBody) => number} indexOf Throws for a removed body.
 * @property {(body: BaseBody) => HeldShape} heldBy
 * @property {(body: BaseBody, layers: number) => boolean} isIn Not removed, and of one of the layers.
 * @property {(body: BaseBody, axis: number) => number} coordinate
 * @property {(body: BaseBody, axis: number, value: number) => void} setCoordinate Checks the value.
 * @property {(body: BaseBody, part: number) => number} orientation
 * @property {(body: BaseBody, parts: Float64Array) => void} orient
 * @property {(body: BaseBody, flag: number) => boolean} hasFlag
 * @property {(body: BaseBody, flag: number, name: string, value: unknown) => void} setFlag
 * @property {(body: BaseBody, x: number, y: number, z: number) => void} teleport
 */
export const internals = /** @type {Internals} */ ({});

/**
 * `flag` for true, and 0 for false.
 * @param {string} name
 * @param {unknown} value
 * @param {number} flag
 */
export function checkFlag(name, value, flag) {
  if (typeof value !== 'boolean') throw invalidArgument(name, value, 'true or false');
  return value ? flag : 0;
}

/**
 * Refuses anything but a body of this world. It may have been removed.
 * @param {Store} store
 * @param {string} name
 * @param {unknown} value
 */
export function checkBody(store, name, value) {
  const owner = internals.storeOf(value);
  if (owner === store) return /** @type {BaseBody} */ (value);
  if (!owner) throw invalidArgument(name, value, 'a body that this world has added');
  throw new SweepboxError(
    'INVALID_ARGUMENT',
    `${name} is a body of another world; it must be one that this world has added.`,
  );
}

/** @param {string} layer */
function removedBody(layer) {
  return new SweepboxError(
    'REMOVED_BODY',
    `This body of layer ${JSON.stringify(layer)} has been removed, so it can only be read. Check ` +
      'its `removed` first, or add a new body.',
  );
}

/**
 * Throws the reason why a coordinate cannot be set.
 * @param {BaseBody} body
 * @param {number} axis
 * @param {unknown} value
 */
function refuse(body, axis, value) {
  checkCoordinate('xyz'[axis], value);
  throw removedBody(body.layer);
}

/**
 * @template {2 | 3} [Dim=any]
 * @template [Data=any]
 * @template {string} [Layer=any]
 */
export class BaseBody {
  #store;
  /** -1 once it is removed. */
  #index;
  /**
   * Once it is removed: its last position, then its scale, then its orientation.
   * @type {number[]}
   */
  #remains = NO_REMAINS;
  #data;
  #held;
  #layer;
  #flags;

  /**
   * Bodies come from a world's `add()`.
   * @param {Store} store
   * @param {number} index
   * @param {HeldShape} held
   * @param {number} layer
   * @param {number} flags
   * @param {Data} data
   */
  constructor(store, index, held, layer, flags, data) {
    this.#store = store;
    this.#index = index;
    this.#data = data;
    this.#held = held;
    this.#layer = layer;
    this.#flags = flags;
  }

  get x() {
    return this.#coordinate(0);
  }

  set x(value) {
    this.#setCoordinate(0, value);
  }

  get y() {
    return this.#coordinate(1);
  }

  set y(value) {
    this.#setCoordinate(1, value);
  }

  /** Above 0. */
  get scale() {
    const { records, recordLength, space } = this.#store;
    return this.#index < 0
      ? this.#remains[space.dim]
      : records[(this.#index + 1) * recordLength - 1];
  }

  set scale(value) {
    checkScale('scale', value);
    const store = this.#store;
    store.records[this.#change(RESIZED) + store.recordLength - 1] = value;
  }

  get shape() {
    return /** @type {Shape<Dim>} */ (this.#held.shape);
  }

  set shape(value) {
    const store = this.#store;
    this.#liveIndex();
    const held = store.shapes.hold(checkShape('shape', value, store.space.dim));
    store.refresh();
    const word = store.records.byteOffset / 4 + 2 * this.#change(RESIZED) + SHAPE_WORD;
    store.instance.u32[word] = held.address;
    store.shapes.release(this.#held);
    this.#held = held;
  }

  /** Changing it ends the body's contacts, each with an exit. */
  get layer() {
    return /** @type {Layer} */ (this.#store.layers.names[this.#layer]);
  }

  set layer(value) {
    this.#liveIndex();
    this.#classify(this.#store.layers.numberOf('layer', value), this.#flags);
  }

  /** Two static bodies never meet, and an idle one costs nothing. It may still be moved. */
  get isStatic() {
    return (this.#flags & STATIC) !== 0;
  }

  set isStatic(value) {
    this.#setFlag(STATIC, 'isStatic', value);
  }

  /** A sensor has contacts and events, but never blocks, pushes or is pushed. */
  get sensor() {
    return (this.#flags & SENSOR) !== 0;
  }

  set sensor(value) {
    this.#setFlag(SENSOR, 'sensor', value);
  }

  /** A fast body is swept in a straight line from where the last step or teleport left it. */
  get fast() {
    return (this.#flags & FAST) !== 0;
  }

  set fast(value) {
    this.#setFlag(FAST, 'fast', value);
  }

  /** Anything of yours. */
  get data() {
    return this.#data;
  }

  set data(value) {
    this.#liveIndex();
    this.#data = value;
  }

  /** A removed body can still be read, but throws `REMOVED_BODY` if changed. */
  get removed() {
    return this.#index < 0;
  }

  /**
   * Takes the body out of its world at once: it gets no further event but its exits. Harmless twice.
   * @returns {void}
   */
  remove() {
    if (this.#index < 0) return;
    const store = this.#store;
    const { dim } = store.space;
    const remains = [this.#coordinate(0), this.#coordinate(1), 0, 0];
    if (dim === 3) remains[2] = this.#coordinate(2);
    remains[dim] = store.records[(this.#index + 1) * store.recordLength - 1];
    for (let part = 0; part < store.sizes.orientationLength; part++) {
      remains[dim + 1 + part] = this.#orientation(part);
    }
    this.#remains = remains;
    store.remove(this.#index);
    this.#index = -1;
    store.shapes.release(this.#held);
  }

  #liveIndex() {
    if (this.#index < 0) throw removedBody(this.layer);
    return this.#index;
  }

  /**
   * @param {number} change
   * @returns {number} Where the body's record starts, in doubles.
   */
  #change(change) {
    this.#store.markChanged(this.#liveIndex(), change);
    return this.#index * this.#store.recordLength;
  }

  /** @param {number} axis */
  #coordinate(axis) {
    const index = this.#index;
    const store = this.#store;
    if (index < 0) return this.#remains[axis];
    return store.records[imul(index, store.recordLength) + POSITION + axis];
  }

  /**
   * Kept short, so that engines inline it: a call would allocate for the value.
   * @param {number} axis
   * @param {number} value
   */
  #setCoordinate(axis, value) {
    const index = this.#index;
    const store = this.#store;
    if (typeof value !== 'number' || !(abs(value) <= LIMIT) || index < 0) refuse(this, axis, value);
    store.records[imul(index, store.recordLength) + POSITION + axis] = value;
    if (!(store.changes[index] & MOVED)) store.markChanged(index, MOVED);
  }

  /** @param {number} part */
  #orientation(part) {
    const { details, sizes, space } = this.#store;
    if (this.#index < 0) return this.#remains[space.dim + 1 + part];
    return details[this.#index * sizes.detailLength + part];
  }

  /**
   * @param {number} flag
   * @param {string} name
   * @param {unknown} value
   */
  #setFlag(flag, name, value) {
    this.#classify(this.#layer, (this.#flags & ~flag) | checkFlag(name, value, flag));
  }

  /**
   * @param {number} layer
   * @param {number} flags
   */
  #classify(layer, flags) {
    const store = this.#store;
    const done = store.exports.world_classify(store.world, this.#liveIndex(), layer, flags);
    store.refresh();
    if (!done) throw noMemory('to change the layer or kind of a body');
    this.#layer = layer;
    this.#flags = flags;
  }

  static {
    internals.storeOf = (value) =>
      typeof value === 'object' && value !== null && #store in value ? value.#store : undefined;
    internals.indexOf = (body) => body.#liveIndex();
    internals.heldBy = (body) => body.#held;
    internals.isIn = (body, layers) => body.#index >= 0 && ((layers >> body.#layer) & 1) === 1;
    internals.coordinate = (body, axis) => body.#coordinate(axis);
    internals.setCoordinate = (body, axis, value) => body.#setCoordinate(axis, value);
    internals.orientation = (body, part) => body.#orientation(part);
    internals.orient = (body, parts) => {
      const { details, sizes } = body.#store;
      body.#change(TURNED);
      const first = body.#index * sizes.detailLength;
      for (let part = 0; part < parts.length; part++) details[first + part] = parts[part];
    };
    internals.hasFlag = (body, flag) => (body.#flags & flag) !== 0;
    internals.setFlag = (body, flag, name, value) => body.#setFlag(flag, name, value);
    internals.teleport = (body, x, y, z) => {
      const { exports, world } = body.#store;
      checkCoordinate('x', x);
      checkCoordinate('y', y);
      exports.world_teleport(world, body.#liveIndex(), x, y, checkCoordinate('z', z));
    };
  }
}
