// Rollback. C copies and restores its own state, and this does the same for the JS objects that go
// with each id.
import { PRESENT } from '../generated/layout-common.js';
import { invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';
import { catchUp } from './body.js';

/** @import { Grid } from './2d/grid.js' */
/** @import { HeldShape } from '../shapes/held-shapes.js' */
/** @import { Store } from './store.js' */

/**
 * @typedef {object} Contents
 * @property {Store} store
 * @property {Uint8Array} block C's snapshot.
 * @property {any[]} bodies
 * @property {(HeldShape | undefined)[]} held These may have been released since.
 * @property {unknown[]} data
 * @property {[Grid, ReturnType<Grid['ids']['share']>][]} tiles
 */

/** @type {(value: unknown) => Contents | undefined} */
let contentsOf;

/** An opaque record of a world's state, from its `snapshot()`. */
export class Snapshot {
  #contents;

  /**
   * @internal
   * @param {never} contents
   */
  constructor(contents) {
    this.#contents = contents;
  }

  /** With a tag of its own, Vue's `reactive` leaves it as it is. */
  get [Symbol.toStringTag]() {
    return 'Snapshot';
  }

  static {
    contentsOf = (value) =>
      typeof value === 'object' && value && #contents in value ? value.#contents : undefined;
  }
}

/** @param {Store} store */
export function takeSnapshot(store) {
  const { exports, world } = store;
  const size = exports.sb_world_snapshot_bytes(world) >>> 0;
  const block = store.withBlock(size, 'for a snapshot', (address) => {
    exports.sb_world_snapshot(world, address);
    return store.u8.slice(address, address + size);
  });
  const end = store.bodies.findLastIndex((body) => body !== undefined) + 1;
  /** @type {Contents} */
  const contents = {
    store,
    block,
    bodies: store.bodies.slice(0, end),
    held: store.held.slice(0, end),
    data: store.data.slice(0, end),
    tiles: Array.from(store.shapes.grids.keys(), (grid) => [grid, grid.ids.share()]),
  };
  return new Snapshot(/** @type {never} */ (contents));
}

/**
 * Restores C's state. A shape that has been released since is copied in again, at a new address.
 * @param {Store} store
 * @param {Contents} saved
 * @returns The shapes that are now held, by id.
 */
function restoreInC(store, saved) {
  const { block } = saved;
  const held = saved.held.slice();
  /** @type {HeldShape[]} */
  const taken = [];
  try {
    for (let id = 0; id < held.length; id++) {
      const shape = held[id];
      if (!shape || shape === store.held[id]) continue;
      held[id] = store.shapes.hold(shape.source);
      taken.push(/** @type {HeldShape} */ (held[id]));
    }
    const bytes = block.length + Uint32Array.BYTES_PER_ELEMENT * held.length;
    store.withBlock(bytes, 'to restore a snapshot', (address) => {
      const { u8, u32, exports, world } = store;
      const shapes = address + block.length;
      u8.set(block, address);
      for (let id = 0; id < held.length; id++) u32[(shapes >>> 2) + id] = held[id]?.address ?? 0;
      if (exports.sb_world_restore(world, address, shapes)) throw noMemory('to restore a snapshot');
    });
  } catch (error) {
    for (const shape of taken) store.shapes.release(shape);
    throw error;
  }
  for (let id = 0; id < store.held.length; id++) {
    if (store.held[id] && store.held[id] !== saved.held[id]) store.shapes.release(store.held[id]);
  }
  return held;
}

/** @type {(store: Store, snapshot: unknown) => void} */
export function restoreSnapshot(store, snapshot) {
  const saved = contentsOf(snapshot);
  if (!saved) throw invalidArgument('snapshot', snapshot, "the result of this world's snapshot()");
  if (saved.store !== store) {
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      'snapshot is of another world; it must be of this one. To copy a world, use toBytes() and ' +
        'World.fromBytes().',
    );
  }
  const { bodies, data } = store;
  // The bodies that are not in the snapshot keep what they are now, so they go first.
  const leaving = bodies.filter((body, id) => body && body !== saved.bodies[id] && !body.removed);
  for (const body of leaving) catchUp(store, body, true);
  try {
    store.held = restoreInC(store, saved);
  } catch (error) {
    for (const body of leaving) catchUp(store, body, false);
    throw error;
  }
  store.bodies = saved.bodies.slice();
  store.data = saved.data.slice();
  store.removed = [];
  for (let id = 0; id < saved.bodies.length; id++) {
    const body = saved.bodies[id];
    if (body === undefined) continue;
    const isRemoved = store.byteOf(id, 'presence') !== PRESENT;
    if (isRemoved) store.removed.push(id);
    if (isRemoved || body.removed || !Object.is(data[id], saved.data[id]))
      catchUp(store, body, isRemoved);
  }
  for (const [grid, chunks] of saved.tiles) grid.restore(store, chunks);
}
