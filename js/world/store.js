// A world's wasm instance. C has all of the world's state; this has only what C cannot hold, which
// is the JS objects that go with each id. Users never see it.
import { CAPACITY, CHANGE_BLOCK, FREE, MAX_BODIES } from '../generated/layout-common.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory, outOfMemory } from '../runtime/wasm.js';
import { isShape } from '../shapes/shape.js';
import { Stage } from '../shapes/stage.js';
import { Layers } from './layers.js';

/** @import { Pose, Space } from '../shapes/space.js' */
/** @import { Arguments } from '../shapes/stage.js' */

/**
 * All that a removed body keeps of its world.
 * @typedef {{ dim: 2 | 3, space: Space, layers: Layers }} Origin
 */

export class Store extends Stage {
  /** The addresses of the sb_world and of its sb_results. */
  world = 0;
  results = 0;
  layers = new Layers();
  // These go by id, and keep a removed body until its exits have fired.
  /** @type {any[]} */
  bodies = [];
  /** @type {any[]} Each body's HeldShape. */
  held = [];
  /** @type {unknown[]} */
  data = [];
  /** @type {number[]} The ids of the removed bodies among them. */
  removed = [];
  /** @type {Set<unknown> | null} While anyone wants them: the bodies whose contacts have been ended. */
  severed = null;
  /** A body has been teleported since the last step began. */
  hasTeleported = false;
  // The arrays of the sb_world_view, and the address of its sb_body_state records.
  positions = new Float64Array();
  changes = new Uint8Array();
  changedBlocks = new Uint8Array();
  #generations = new Uint32Array();
  #states = 0;

  /** @param {Space} space */
  constructor(space) {
    super(space);
    this.dim = space.dim;
    /** @type {Origin} */
    this.origin = { dim: space.dim, space, layers: this.layers };
  }

  /**
   * Makes an empty world.
   * @param {Int32Array} meet
   * @param {number} margin
   */
  create(meet, margin) {
    const { WORLD_DEF } = this.layout;
    const def = this.at.world_def;
    this.i32.set(meet, (def + WORLD_DEF.meet) >>> 2);
    this.f64[(def + WORLD_DEF.margin) >>> 3] = margin;
    const world = this.exports.sb_world_create(def);
    if (!world) throw outOfMemory('there was no room for a world');
    this.adopt(world);
  }

  /** @param {number} world The address of a new sb_world. */
  adopt(world) {
    this.world = world;
    this.results = this.exports.sb_world_results(world) >>> 0;
    this.exports.sb_world_listen_all(world, 0);
    if (this.dim === 2) this.exports.sb_world_trust_tilemaps(world);
    super.refresh();
    this.#makeViews();
  }

  #makeViews() {
    const { view } = this.at;
    const { bodies, capacity, generations, positions, changes, changed_blocks } =
      this.layout.WORLD_VIEW;
    const { buffer } = this.u8;
    this.exports.sb_world_get_view(view, this.world);
    const length = this.word(view + capacity);
    this.#states = this.word(view + bodies);
    this.#generations = new Uint32Array(buffer, this.word(view + generations), length);
    this.positions = new Float64Array(buffer, this.word(view + positions), length * this.dim);
    this.changes = new Uint8Array(buffer, this.word(view + changes), length);
    this.changedBlocks = new Uint8Array(
      buffer,
      this.word(view + changed_blocks),
      1 + length / CHANGE_BLOCK,
    );
  }

  /** @override */
  refresh() {
    const hasGrown = super.refresh();
    if (hasGrown && this.world) this.#makeViews();
    return hasGrown;
  }

  /** @type {(layerA: number, layerB: number) => boolean} */
  meets(layerA, layerB) {
    const def = this.word(this.at.view + this.layout.WORLD_VIEW.def);
    return (this.i32[((def + this.layout.WORLD_DEF.meet) >>> 2) + layerA] & (1 << layerB)) !== 0;
  }

  /**
   * The address of a body's sb_body_state.
   * @param {number} id
   */
  stateOf(id) {
    return this.#states + id * this.layout.BODY_STATE.BYTES;
  }

  /** @type {(id: number, member: 'presence' | 'layer' | 'flags') => number} */
  byteOf(id, member) {
    return this.u8[this.stateOf(id) + this.layout.BODY_STATE[member]];
  }

  /**
   * Writes a body's sb_body_id, and returns its address.
   * @param {number} id
   */
  putId(id, address = this.at.id) {
    const { u32 } = this;
    const { BODY_ID } = this.layout;
    u32[(address + BODY_ID.index) >>> 2] = id;
    u32[(address + BODY_ID.generation) >>> 2] = this.#generations[id];
    return address;
  }

  /**
   * The error for a call that failed.
   * @param {number} status
   * @param {Arguments} given
   * @param {string} purpose Completes "no memory left …".
   * @param {number} [index] The row at fault.
   */
  failure(status, given, purpose, index) {
    if (status === CAPACITY) return noMemory(purpose);
    this.exports.sb_world_refusal(this.at.refusal, this.world);
    return this.explain(given, '', index);
  }

  /**
   * @template B
   * @param {new (store: Store, id: number) => B} Body
   * @param {Pose} pose Its shape may be a tilemap's Grid.
   * @param {{ layer: unknown, flags: number, mass: number, group: number, facing: number[] }} kind
   * @param {unknown} data
   */
  add(Body, pose, { layer: layerName, flags, mass, group, facing }, data) {
    const { def, id: added } = this.at;
    const { BODY_DEF, BODY_ID } = this.layout;
    const layer = this.layers.numberFor('layer', layerName);
    const held = this.shapes.hold(pose.shape);
    this.putPose(pose, held.address);
    this.u32[(def + BODY_DEF.layer) >>> 2] = layer;
    this.u32[(def + BODY_DEF.flags) >>> 2] |= flags;
    this.f64[(def + BODY_DEF.mass) >>> 3] = mass;
    this.i32[(def + BODY_DEF.group) >>> 2] = group;
    this.putVector(def + BODY_DEF.facing, facing[0], facing[1], 0);
    const status = this.exports.sb_world_add(this.world, def, added);
    this.refresh();
    if (status) {
      this.shapes.release(held);
      throw this.#refusalToAdd(status, pose);
    }
    const id = this.word(added + BODY_ID.index);
    if (id >= this.changes.length) this.#makeViews();
    this.layers.keep(layer, layerName);
    this.held[id] = held;
    this.data[id] = data;
    const body = new Body(this, id);
    this.bodies[id] = body;
    return body;
  }

  /** @type {(status: number, pose: Pose) => Error} */
  #refusalToAdd(status, pose) {
    this.exports.sb_world_refusal(this.at.refusal, this.world);
    if (status !== CAPACITY) return this.explainPose(isShape(pose.shape) ? 'body.' : '', pose);
    const taken = this.exports.sb_world_body_count(this.world) + this.removed.length;
    if (taken < MAX_BODIES) return noMemory('for another body');
    return new SweepboxError(
      'CAPACITY',
      `A world holds at most ${MAX_BODIES} bodies, and one that was removed while in contact ` +
        'counts until the next step. Remove some, or use a tilemap or a BroadPhase.',
    );
  }

  /**
   * Changes a body's sb_body_def.
   * @param {number} id
   * @param {(def: number) => void} change Writes into the staged def, whose address it gets.
   * @param {Arguments} [given]
   */
  edit(id, change, given = {}) {
    const { exports, world } = this;
    const { def } = this.at;
    exports.sb_body_get(world, this.putId(id), def);
    change(def);
    const status = exports.sb_body_set(world, this.putId(id), def);
    this.refresh();
    if (status) throw this.failure(status, given, 'to change the layer or kind of a body');
  }

  /** @type {(id: number, isEnabled: number) => void} */
  setEnabled(id, isEnabled) {
    const status = this.exports.sb_body_set_enabled(this.world, this.putId(id), isEnabled);
    this.refresh();
    if (status) throw noMemory('to enable a body');
    if (!isEnabled) this.severed?.add(this.bodies[id]);
  }

  /** @param {number} id */
  remove(id) {
    this.severed?.add(this.bodies[id]);
    this.exports.sb_world_remove(this.world, this.putId(id));
    if (this.byteOf(id, 'presence') === FREE) this.#forget(id);
    else this.removed.push(id);
  }

  /** Lets go of the removed bodies, once a step has fired its last event. */
  forgetRemoved() {
    for (const id of this.removed) this.#forget(id);
    this.removed.length = 0;
  }

  /** @param {number} id */
  #forget(id) {
    this.shapes.release(this.held[id]);
    this.severed?.delete(this.bodies[id]);
    this.bodies[id] = this.held[id] = this.data[id] = undefined;
  }

  /**
   * The width of the map that a contact or a hit is on, given the address of its `tile`; or 0.
   * @type {(tile: number, id: number, otherId?: number) => number}
   */
  columnsAt(tile, id, otherId = id) {
    return this.i32[tile >>> 2] < 0
      ? 0
      : (this.held[id].source.columns ?? this.held[otherId].source.columns ?? 0);
  }

  /**
   * @param {number} pair The address of an sb_body_contact.
   * @param {boolean} inOrder Otherwise its bodies are swapped.
   */
  readContact(pair, inOrder) {
    const { BODY_CONTACT, BODY_ID, CONTACT } = this.layout;
    const a = this.word(pair + (inOrder ? BODY_CONTACT.a : BODY_CONTACT.b) + BODY_ID.index);
    const b = this.word(pair + (inOrder ? BODY_CONTACT.b : BODY_CONTACT.a) + BODY_ID.index);
    const contact = pair + BODY_CONTACT.contact;
    return this.space.readContact(
      this,
      contact,
      this.bodies[a],
      this.bodies[b],
      this.f64[(pair + BODY_CONTACT.t) >>> 3] + 0,
      inOrder ? 1 : -1,
      this.columnsAt(contact + CONTACT.tile, a, b),
      this.u8[pair + BODY_CONTACT.one_way] !== 0,
    );
  }
}
