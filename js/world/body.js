// A body is a handle on one id of a world. Its properties are read from C's view of the world and
// set through C's calls, but for the position, which is stored straight into that view.
import * as constants from '../generated/layout-common.js';
import { invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { checkShape } from '../shapes/shape.js';
import { sharedStage } from '../shapes/space.js';
import { checkFlag, checkGroup, checkMass } from './values.js';

/** @import { Shape } from '../shapes/shape.js' */
/** @import { Bounds as FlatBounds } from '../shapes/space-2d.js' */
/** @import { Bounds as SolidBounds } from '../shapes/space-3d.js' */
/** @import { Origin, Store } from './store.js' */

// Engines fold a module's own constants into its code, but look up imported ones at every use.
const { MOVED, STATIC, SENSOR, FAST, DISABLED, FLIP_X, FLIP_Y, MAX_COORDINATE } = constants;
const BLOCK_BITS = Math.log2(constants.CHANGE_BLOCK) | 0;
const { abs, imul } = Math;

// Where a removed body's numbers are in its remains, after its position.
const SCALE = 3;
const LAYER = 4;
const FLAGS = 5;
const MASS = 6;
const GROUP = 7;
const ORIENTATION = 8;
/** In 2D. */
export const FACING = 9;
/** @type {number[]} */
const NO_REMAINS = [];

/** What idIn() gives for a body that has been removed, and for anything but a body of the world. */
export const REMOVED_ID = -1;
const FOREIGN_ID = -2;

/** @type {(store: Store, value: unknown) => number} The id of a body, as its world knows it. */
export let idIn;

/**
 * Copies from the world what a body keeps for itself: its `data`, whether it is removed and, for
 * when it is, the rest of it as it is now.
 * @type {(store: Store, body: BaseBody, isRemoved: boolean) => void}
 */
export let catchUp;

/** @param {number} id As a body keeps it. */
const ownId = (id) => (id < 0 ? ~id : id);

// For the classes of the two dimensions.
/** @type {(body: BaseBody) => Store} Throws for a removed body. */
export let storeOf;
/** @type {(body: BaseBody) => number} Throws for a removed body. */
export let liveId;
/** @type {(body: BaseBody) => number[] | null} Null unless it has been removed. */
export let remainsOf;

/**
 * The id of a body of this world, or REMOVED_ID. It refuses anything else.
 * @type {(store: Store, name: string, value: unknown) => number}
 */
export function checkBody(store, name, value) {
  const id = idIn(store, value);
  if (id !== FOREIGN_ID) return id;
  if (!(value instanceof BaseBody)) {
    throw invalidArgument(name, value, 'a body that this world has added');
  }
  throw new SweepboxError(
    'INVALID_ARGUMENT',
    `${name} is a body of another world; it must be one that this world has added.`,
  );
}

/** @param {BaseBody} body */
export function removedBody({ layer }) {
  return new SweepboxError(
    'REMOVED_BODY',
    `This body of layer ${JSON.stringify(layer)} has been removed, so it can only be read. Check ` +
      'its `removed` first, or add a new body.',
  );
}

/** @type {(body: BaseBody, x: unknown, y: unknown, z: unknown) => void} */
export function teleport(body, x, y, z) {
  const store = storeOf(body);
  const position = store.putVector(store.at.vector, x, y, z);
  const status = store.exports.sb_body_teleport(store.world, store.putId(liveId(body)), position);
  store.refresh();
  if (status) throw store.failure(status, { position: { x, y, z } }, 'to move a body');
  store.hasTeleported = true;
}

/**
 * Throws the reason why a coordinate cannot be set, which C gives as it refuses the same teleport.
 * @type {(body: BaseBody, axis: number, value: unknown) => void}
 */
function refuseCoordinate(body, axis, value) {
  teleport(body, axis === 0 ? value : 0, axis === 1 ? value : 0, axis === 2 ? value : 0);
}

// Engines inline only short functions, and a call costs several times what these do.

/** @type {(value: unknown) => boolean} */
function isCoordinate(value) {
  return typeof value === 'number' && abs(value) <= MAX_COORDINATE;
}

/**
 * Tells C that a position has been stored, as sb_world_view asks.
 * @type {(store: Store, id: number) => void}
 */
function markMoved(store, id) {
  const { changes } = store;
  const change = changes[id];
  if (change & MOVED) return;
  changes[id] = change | MOVED;
  const { changedBlocks } = store;
  changedBlocks[1 + (id >> BLOCK_BITS)] = changedBlocks[0] = 1;
}

/** @type {(store: Store, id: number, body: BaseBody, axis: number) => number} */
function getCoordinate(store, id, body, axis) {
  if (id < 0) return /** @type {number[]} */ (remainsOf(body))[axis];
  return store.positions[imul(id, store.dim) + axis];
}

/** @type {(store: Store, id: number, body: BaseBody, axis: number, value: number) => void} */
function setCoordinate(store, id, body, axis, value) {
  if (!isCoordinate(value) || id < 0) refuseCoordinate(body, axis, value);
  // Adding 0 turns -0 into 0.
  store.positions[imul(id, store.dim) + axis] = value + 0;
  markMoved(store, id);
}

/**
 * Engines are slower to call what is exported, so setCoordinate is not.
 * @type {(body: BaseBody, z: number) => void}
 */
export function setZ(body, z) {
  setCoordinate(storeOf(body), liveId(body), body, 2, z);
}

/**
 * A double of a body's sb_body_state, which is at `place` in its remains.
 * @type {(body: BaseBody, member: 'orientation' | 'mass' | 'facing', place: number,
 *   part: number) => number}
 */
export function getNumber(body, member, place, part) {
  const remains = remainsOf(body);
  if (remains) return remains[place + part];
  const store = storeOf(body);
  const address = store.stateOf(liveId(body)) + store.layout.BODY_STATE[member];
  return store.f64[(address >>> 3) + part];
}

/** @type {(body: BaseBody, part: number) => number} */
export function getOrientation(body, part) {
  return getNumber(body, 'orientation', ORIENTATION, part);
}

/** @type {(body: BaseBody, value: unknown) => void} */
export function setOrientation(body, value) {
  const store = storeOf(body);
  const { space, exports, world } = store;
  const orientation = space.putOrientation(store, store.at.orientation, value);
  const status = exports.sb_body_set_orientation(world, store.putId(liveId(body)), orientation);
  if (status) throw store.failure(status, { orientation: { [space.orientationName]: value } }, '');
}

/** @type {(body: BaseBody, flag: number) => boolean} */
export function hasFlag(body, flag) {
  return ((remainsOf(body)?.[FLAGS] ?? storeOf(body).byteOf(liveId(body), 'flags')) & flag) !== 0;
}

/** @type {(store: Store, def: number, flag: number, wanted: number) => void} */
export function putFlag({ u32, layout }, def, flag, wanted) {
  const at = (def + layout.BODY_DEF.flags) >>> 2;
  u32[at] = (u32[at] & ~flag) | wanted;
}

/** @type {(body: BaseBody, flag: number, name: string, value: unknown) => void} */
export function setFlag(body, flag, name, value) {
  const store = storeOf(body);
  const wanted = checkFlag(name, value, flag);
  const id = liveId(body);
  // Games set a flip in every frame, and it seldom changes.
  if ((store.byteOf(id, 'flags') & flag) === wanted) return;
  store.edit(id, (def) => putFlag(store, def, flag, wanted));
}

/**
 * @template {2 | 3} [Dim=any]
 * @template [Data=any]
 * @template {string} [Layer=any]
 */
export class BaseBody {
  // The first two are all that a setter reads, and lie together in the cache.
  /** Its id or, once it is removed, `~id`. The world goes by this, so a write to `id` does no harm. */
  #liveId;
  /** @type {Store} Once it is removed, only its Origin, so that it keeps no world alive. */
  #store;
  /**
   * A small whole number that can index your own arrays. `add` gives the lowest that is free, and a
   * removed body's is free once its exits have fired.
   * @readonly
   */
  id;
  #data;
  #remains = NO_REMAINS;
  /** @type {any} */
  #lastShape;

  /**
   * Bodies come from a world's `add()`.
   * @internal
   * @param {Store} store
   * @param {number} id
   */
  constructor(store, id) {
    this.id = this.#liveId = id;
    this.#store = store;
    this.#data = /** @type {Data} */ (store.data[id]);
  }

  get x() {
    return getCoordinate(this.#store, this.#liveId, this, 0);
  }

  set x(value) {
    setCoordinate(this.#store, this.#liveId, this, 0, value);
  }

  get y() {
    return getCoordinate(this.#store, this.#liveId, this, 1);
  }

  set y(value) {
    setCoordinate(this.#store, this.#liveId, this, 1, value);
  }

  /** Above 0. */
  get scale() {
    const store = this.#store;
    if (this.removed) return this.#remains[SCALE];
    return store.f64[(store.stateOf(this.#liveId) + store.layout.BODY_STATE.scale) >>> 3];
  }

  set scale(scale) {
    const store = storeOf(this);
    store.edit(this.#liveId, () => store.putScale(scale), { scale: { scale } });
  }

  /** Mirrors the shape about the body's position, along its own x, before it is turned. */
  get flipX() {
    return hasFlag(this, FLIP_X);
  }

  set flipX(value) {
    setFlag(this, FLIP_X, 'flipX', value);
  }

  get flipY() {
    return hasFlag(this, FLIP_Y);
  }

  set flipY(value) {
    setFlag(this, FLIP_Y, 'flipY', value);
  }

  /**
   * The least box around the body as it is now, in a new object.
   * @returns {Dim extends 2 ? FlatBounds : SolidBounds}
   */
  get bounds() {
    return (this.removed ? sharedStage(this.#store.space) : this.#store).boundsOf(this);
  }

  /** @returns {Shape<Dim>} */
  get shape() {
    return this.removed ? this.#lastShape : this.#store.held[this.#liveId].source;
  }

  set shape(value) {
    const store = storeOf(this);
    const id = liveId(this);
    const held = store.shapes.hold(checkShape('shape', value, store.dim));
    store.edit(id, (def) => {
      store.u32[(def + store.layout.BODY_DEF.shape) >>> 2] = held.address;
    });
    store.shapes.release(store.held[id]);
    store.held[id] = held;
  }

  /** Changing it ends the body's contacts, each with an exit. */
  get layer() {
    const number = this.removed ? this.#remains[LAYER] : this.#store.byteOf(this.#liveId, 'layer');
    return /** @type {Layer} */ (this.#store.layers.names[number]);
  }

  set layer(name) {
    const store = storeOf(this);
    const id = liveId(this);
    const layer = store.layers.numberFor('layer', name);
    store.edit(id, (def) => {
      store.u32[(def + store.layout.BODY_DEF.layer) >>> 2] = layer;
    });
    store.layers.keep(layer, name);
  }

  /** Two static bodies never meet, and an idle one costs nothing. It may still be moved. */
  get isStatic() {
    return hasFlag(this, STATIC);
  }

  set isStatic(value) {
    setFlag(this, STATIC, 'isStatic', value);
  }

  /** A sensor has contacts and events, but never blocks, pushes or is pushed. */
  get sensor() {
    return hasFlag(this, SENSOR);
  }

  set sensor(value) {
    setFlag(this, SENSOR, 'sensor', value);
  }

  /** A fast body is swept from where the last step or teleport left it. */
  get fast() {
    return hasFlag(this, FAST);
  }

  set fast(value) {
    setFlag(this, FAST, 'fast', value);
  }

  /**
   * Off, a body keeps its id and costs nothing: no step, query or mover sees it. Switching it off
   * ends its contacts, each with an exit, and switching it on starts its sweep where it is.
   */
  get enabled() {
    return !hasFlag(this, DISABLED);
  }

  set enabled(value) {
    storeOf(this).setEnabled(this.#liveId, checkFlag('enabled', value, 1));
  }

  /** `separate` shares a push in inverse proportion. `Infinity` is pushed only by static bodies. */
  get mass() {
    return getNumber(this, 'mass', MASS, 0);
  }

  set mass(value) {
    const store = storeOf(this);
    const mass = checkMass(value);
    store.edit(liveId(this), (def) => {
      store.f64[(def + store.layout.BODY_DEF.mass) >>> 3] = mass;
    });
  }

  /** Bodies of the same group, other than 0, never meet or block each other. */
  get group() {
    const store = this.#store;
    if (this.removed) return this.#remains[GROUP];
    return store.i32[(store.stateOf(this.#liveId) + store.layout.BODY_STATE.group) >>> 2];
  }

  set group(value) {
    const store = storeOf(this);
    const group = checkGroup(value);
    store.edit(liveId(this), (def) => {
      store.i32[(def + store.layout.BODY_DEF.group) >>> 2] = group;
    });
  }

  /** Anything of yours. */
  get data() {
    return this.#data;
  }

  set data(value) {
    storeOf(this).data[this.#liveId] = value;
    this.#data = value;
  }

  /** A removed body can still be read, but throws `REMOVED_BODY` if changed. */
  get removed() {
    return this.#liveId < 0;
  }

  /**
   * Takes the body out of its world at once: it gets no further event but its exits. Harmless twice.
   * @returns {void}
   */
  remove() {
    if (this.removed) return;
    const store = this.#store;
    catchUp(store, this, true);
    store.remove(~this.#liveId);
  }

  /**
   * Its id, layer and placing, which `JSON.stringify` and Node's `console.log` show.
   * @returns {{ id: number, layer: Layer, x: number, y: number, scale: number }
   *   & (Dim extends 2 ? { angle: number } : { z: number, rotation: number[] })}
   */
  toJSON() {
    const { layer, x, y, z, angle, rotation, scale } = /** @type {any} */ (this);
    const turn = this.#store.dim === 2 ? { angle } : { z, rotation };
    return /** @type {any} */ ({ id: ownId(this.#liveId), layer, x, y, ...turn, scale });
  }

  /** With a tag of its own, Vue's `reactive` leaves it as it is. */
  get [Symbol.toStringTag]() {
    return 'Body';
  }

  static {
    storeOf = (body) => {
      if (body.#liveId < 0) throw removedBody(body);
      return body.#store;
    };
    remainsOf = (body) => (body.#liveId < 0 ? body.#remains : null);
    liveId = (body) => {
      if (body.#liveId < 0) throw removedBody(body);
      return body.#liveId;
    };
    idIn = (store, value) => {
      if (typeof value !== 'object' || value === null || !(#store in value)) return FOREIGN_ID;
      if (value.#store === store) return value.#liveId;
      return value.#store === store.origin ? REMOVED_ID : FOREIGN_ID;
    };
    catchUp = (store, body, isRemoved) => {
      const id = ownId(body.#liveId);
      const { dim, positions, f64, i32, u8 } = store;
      const { scale, layer, flags, mass, group, orientation, facing } = store.layout.BODY_STATE;
      const state = store.stateOf(id);
      const turn = (state + orientation) >>> 3;
      const way = (state + facing) >>> 3;
      const remains = [
        positions[id * dim],
        positions[id * dim + 1],
        positions[id * dim + dim - 1],
        f64[(state + scale) >>> 3],
        u8[state + layer],
        u8[state + flags],
        f64[(state + mass) >>> 3],
        i32[(state + group) >>> 2],
        f64[turn],
        f64[dim === 3 ? turn + 1 : way],
        f64[dim === 3 ? turn + 2 : way + 1],
      ];
      if (dim === 3) remains.push(f64[turn + 3]);
      body.#liveId = isRemoved ? ~id : id;
      body.#store = isRemoved ? /** @type {Store} */ (store.origin) : store;
      body.#remains = remains;
      body.#lastShape = store.held[id].source;
      body.#data = store.data[id];
    };
    Object.defineProperty(BaseBody.prototype, Symbol.for('nodejs.util.inspect.custom'), {
      /** @type {(this: BaseBody, depth: number, options: object, inspect: Function) => string} */
      value(_depth, options, inspect) {
        return `${this.removed ? 'Removed body' : 'Body'} ${inspect(this.toJSON(), options)}`;
      },
    });
  }
}
