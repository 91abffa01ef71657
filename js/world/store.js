// A world's wasm instance, and the table from C's body indices to Body objects. Users never see it.
import { checkOptions } from '../check.js';
import { SweepboxError } from '../error.js';
import { checkCoordinate } from '../geometry/space.js';
import { compile, Instance, outOfMemory } from '../wasm.js';
import { HeldShapes } from './held-shapes.js';
import { Layers } from './layers.js';
import { FIELD, MAX_BODIES, NO_BODY, sizesIn } from './layout.js';

/** @import { Space } from '../geometry/space.js' */
/** @import { BaseBody } from './body.js' */

/**
 * The error for a call that found no memory.
 * @param {string} purpose Completes "no memory left …".
 */
export function noMemory(purpose) {
  return new SweepboxError(
    'CAPACITY',
    `There is no WebAssembly memory left ${purpose}. Remove bodies that you no longer need.`,
  );
}

export class Store {
  /**
   * By index. A removed body stays until its exits have fired.
   * @type {any[]}
   */
  bodies = [];
  /** The bodies that have not been removed. */
  count = 0;
  /**
   * The indices of the removed bodies that are still in `bodies`.
   * @type {number[]}
   */
  departed = [];
  // Views of the world's sb_body records, its sb_body_detail records and its notes of changes.
  records = new Float64Array();
  details = new Float64Array();
  changed = new Uint32Array();
  changes = new Uint8Array();
  #capacity = 0;
  /** Until it has, building a contact or hit need not look at its bodies. */
  hasHadTilemap = false;

  /**
   * @param {Space} space
   * @param {{ meet?: unknown, layers?: unknown, margin?: unknown }} options
   */
  constructor(space, options) {
    checkOptions('new World', options, ['meet', 'layers', 'margin']);
    const { meet, layers, margin = 0 } = options;
    const gap = checkCoordinate('margin', margin);
    this.layers = new Layers(meet, layers);
    this.space = space;
    this.sizes = sizesIn(space.dim);
    this.recordLength = this.sizes.recordLength;
    this.instance = new Instance(compile(space.module));
    this.exports = this.instance.exports;
    this.shapes = new HeldShapes(this.instance);
    /** The address of the sb_world. */
    this.world = this.exports.world_create(gap);
    /** The address of room for one sb_placed, or for a small result. */
    this.staged = this.exports.shape_allocate(space.placedBytes);
    if (!this.world || !this.staged) throw outOfMemory('there was no room for a world');
    for (const [layer, mask] of this.layers.masks.entries()) {
      this.exports.world_meet(this.world, layer, mask);
    }
    // Where the world's lists are, in words: the address of the items, and then their count.
    this.foundList = this.#wordOf(FIELD.found);
    this.hitList = this.#wordOf(FIELD.hits);
    this.pairList = this.#wordOf(FIELD.pairs);
    this.#makeViews();
  }

  /** @param {number} field */
  #wordOf(field) {
    return this.exports.world_field(this.world, field) >>> 2;
  }

  #makeViews() {
    this.instance.refresh();
    const { u32 } = this.instance;
    const read = (/** @type {number} */ field) => u32[this.#wordOf(field)];
    const capacity = read(FIELD.capacity);
    const { recordLength, detailLength } = this.sizes;
    this.records = new Float64Array(u32.buffer, read(FIELD.bodies), capacity * recordLength);
    this.details = new Float64Array(u32.buffer, read(FIELD.details), capacity * detailLength);
    this.changed = new Uint32Array(u32.buffer, read(FIELD.changed), capacity + 1);
    this.changes = new Uint8Array(u32.buffer, read(FIELD.changes), capacity);
    this.#capacity = capacity;
  }

  /** Renews the views if the memory has grown. Call it after any export that may allocate. */
  refresh() {
    if (this.records.length === 0) this.#makeViews();
  }

  /**
   * Adds a body with no rotation and a scale of 1. It takes over one use of `held`, even if it fails.
   * @template {BaseBody} B
   * @param {new (...args: any[]) => B} Body
   * @param {import('./held-shapes.js').HeldShape} held
   * @param {{ x: number, y: number, z?: number }} position
   * @param {number} layer
   * @param {number} flags
   * @param {unknown} data
   * @returns {B}
   */
  add(Body, held, { x, y, z = 0 }, layer, flags, data) {
    const index = this.exports.world_add(this.world, held.address, x, y, z, layer, flags);
    if (index >= this.#capacity || this.records.length === 0) this.#makeViews();
    if (index === NO_BODY) {
      this.shapes.release(held);
      throw this.#refusal();
    }
    const body = new Body(this, index, held, layer, flags, data);
    this.bodies[index] = body;
    this.count++;
    this.hasHadTilemap ||= held.columns > 0;
    return body;
  }

  #refusal() {
    if (this.count + this.departed.length < MAX_BODIES) return noMemory('for another body');
    return new SweepboxError(
      'CAPACITY',
      `A world holds at most ${MAX_BODIES} bodies, and one that was removed while in contact ` +
        'counts until the next step. Remove some, or use a tilemap or a BroadPhase.',
    );
  }

  /**
   * Tells C how a body has changed, as sb_mark_changed does.
   * @param {number} index
   * @param {number} change
   */
  markChanged(index, change) {
    const { changes, changed } = this;
    const before = changes[index];
    changes[index] = before | change;
    if (before === 0) changed[++changed[0]] = index;
  }

  /** @param {number} index */
  remove(index) {
    if (this.exports.world_remove(this.world, index)) this.bodies[index] = undefined;
    else this.departed.push(index);
    this.count--;
  }

  /** Lets go of the removed bodies, once a step has fired its last event. */
  forgetDeparted() {
    for (const index of this.departed) this.bodies[index] = undefined;
    this.departed.length = 0;
  }

  /**
   * Checks a placed shape and copies it in.
   * @param {string} name
   * @param {unknown} value
   * @returns {number} The address of an sb_placed, valid until the next call.
   */
  stage(name, value) {
    const placed = this.space.checkPlaced(name, value);
    const shape = this.shapes.borrow(placed.shape);
    this.refresh();
    this.space.writePlaced(this.instance, this.staged, placed, shape);
    return this.staged;
  }
}
