// A world as bytes. C writes and reads the state. What only JS knows, the names of the layers and
// the ids of the tiles, goes into the label as JSON. docs/format.md describes both.
import { CAPACITY, FREE, MAX_LAYERS, PRESENT } from '../generated/layout-common.js';
import { invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';
import { kindNamed } from '../shapes/arguments.js';
import { makeShape } from '../shapes/shape.js';
import { catchUp } from './body.js';

/** @import { Store } from './store.js' */
/** @import { BodyMaker } from './world.js' */

/**
 * Numbers the layers by name, as their own numbers depend on which was mentioned first. Where any
 * name is a layer, those that nothing has are no part of the state.
 * @param {Store} store
 */
function numberLayers({ layers, exports, world }) {
  const used = exports.sb_world_layers_in_use(world);
  const names = layers.names.filter((_, layer) => !layers.isOpen || (used >> layer) & 1).sort();
  let spare = names.length;
  const numbers = Array.from({ length: MAX_LAYERS }, (_, layer) =>
    names.includes(layers.names[layer]) ? names.indexOf(layers.names[layer]) : spare++,
  );
  return { names, numbers };
}

/** @type {(store: Store, maker: BodyMaker) => Uint8Array<ArrayBuffer>} */
export function saveWorld(store, maker) {
  const { exports, world, at, layout } = store;
  const { names, numbers } = numberLayers(store);
  const maps = store.held
    .filter((held) => held?.source.columns)
    .map(({ source }) => maker.tiles?.gridToLabel(source));
  const json = JSON.stringify({ layers: names, open: store.layers.isOpen, maps });
  const label = new TextEncoder().encode(json);
  return store.withBlock(label.length, 'to save the world', (address) => {
    const { u8, u32 } = store;
    u8.set(label, address);
    u8.set(numbers, at.layer_numbers);
    u32[(at.save_def + layout.SAVE_DEF.label) >>> 2] = address;
    u32[(at.save_def + layout.SAVE_DEF.label_size) >>> 2] = label.length;
    u32[(at.save_def + layout.SAVE_DEF.layer_numbers) >>> 2] = at.layer_numbers;
    u8[at.save_def + layout.SAVE_DEF.saves_removed_shapes] = 1;
    const status = exports.sb_world_to_bytes(world, at.save_def, at.pointer, at.count);
    store.refresh();
    if (status) throw noMemory('to save the world');
    const start = store.word(at.pointer);
    const bytes = store.u8.slice(start, start + store.word(at.count));
    exports.free(start);
    return bytes;
  });
}

/**
 * Bytes in any of the forms that files, sockets and JSON give them in.
 * @param {any} value
 * @returns {ArrayLike<number>}
 */
function readBytes(value) {
  if (ArrayBuffer.isView(value)) {
    const { buffer } = value;
    return buffer.byteLength ? new Uint8Array(buffer, value.byteOffset, value.byteLength) : [];
  }
  if (/ArrayBuffer$/.test(value?.[Symbol.toStringTag])) {
    return value.byteLength ? new Uint8Array(value) : [];
  }
  const isByte = (/** @type {any} */ item) => Number.isInteger(item) && item >= 0 && item < 256;
  if (Array.isArray(value) && value.findIndex((item) => !isByte(item)) < 0) return value;
  const hint = typeof value === 'string' ? ', since text cannot hold them; decode it first' : '';
  throw invalidArgument('bytes', value, `a Uint8Array, an ArrayBuffer or an array of bytes${hint}`);
}

/** @type {(fault: string, cause?: unknown) => Error} */
function invalidData(fault, cause) {
  return new SweepboxError(
    'INVALID_DATA',
    `The bytes ${fault}. They must be the whole, unchanged result of toBytes(), from a world of ` +
      'the same dimension and from this version or an earlier one.',
    { cause },
  );
}

/**
 * A label that exceeds a stated limit gives CAPACITY too, but is the fault of the bytes.
 * @param {any} error
 */
function isLackOfMemory(error) {
  return error.code === 'CAPACITY' && error.message.includes('WebAssembly memory');
}

/**
 * What one of C's shapes was made from. The numbers are a view.
 * @type {(store: Store, shape: number) => { kind: any, numbers: Float64Array }}
 */
function readRecipe(store, shape) {
  const { recipe } = store.at;
  const { RECIPE } = store.layout;
  store.exports.sb_shape_recipe(recipe, shape);
  const kind = kindNamed(store.word(recipe + RECIPE.kind));
  const first = store.word(recipe + RECIPE.numbers) >>> 3;
  return { kind, numbers: store.f64.subarray(first, first + store.word(recipe + RECIPE.count)) };
}

/**
 * Makes the JS objects for the world that C has loaded.
 * @param {Store} store
 * @param {BodyMaker} maker
 * @param {{ layers: unknown[], open: unknown, maps: unknown[] }} label
 */
function adoptBodies(store, maker, { layers, open, maps }) {
  const { exports, world, layout } = store;
  store.layers.declare(open === true ? undefined : [], layers);
  const { length } = store.layers.names;
  if (length !== layers.length || exports.sb_world_layers_in_use(world) >>> 0 >= 2 ** length) {
    throw new Error('A layer has no name of its own.');
  }
  const all = [...Array(MAX_LAYERS).keys()];
  if (store.layers.isOpen && all.some((a) => all.some((b) => !store.meets(a, b)))) {
    throw new Error('Some layers of an open world do not meet.');
  }
  /** @type {Map<number, unknown>} */
  const sources = new Map();
  /** @type {(id: number, member: 'orientation' | 'scale') => number} */
  const numberOf = (id, member) => store.f64[(store.stateOf(id) + layout.BODY_STATE[member]) >>> 3];
  for (let id = 0, map = 0; id < store.changes.length; id++) {
    const presence = store.byteOf(id, 'presence');
    if (presence === FREE) continue;
    const address = store.word(store.stateOf(id) + layout.BODY_STATE.shape);
    if (address === 0) throw new Error('A removed body has no shape.');
    const { kind, numbers } = readRecipe(store, address);
    const isMap = kind === 'tilemap';
    if (isMap && sources.has(address)) throw new Error('Two bodies share a tilemap.');
    if (isMap && (numberOf(id, 'orientation') !== 0 || numberOf(id, 'scale') !== 1)) {
      throw new Error('A tilemap is turned or scaled.');
    }
    const source =
      sources.get(address) ??
      (isMap && maker.tiles
        ? maker.tiles.gridFromLabel(store, address, numbers.slice(), maps[map++])
        : makeShape(store.dim, kind, numbers.slice()));
    sources.set(address, source);
    store.held[id] = store.shapes.hold(source, address);
    store.data[id] = undefined;
    store.bodies[id] = new (isMap && maker.tiles ? maker.tiles.Tilemap : maker.Body)(store, id);

    if (presence === PRESENT) continue;
    store.removed.push(id);
    catchUp(store, store.bodies[id], true);
  }
}

/**
 * Fills a new store with the world that some bytes describe.
 * @type {(store: Store, maker: BodyMaker, value: unknown) => Store}
 */
export function loadWorld(store, maker, value) {
  const bytes = readBytes(value);
  const { loaded } = store.at;
  const { LOADED } = store.layout;
  const label = store.withBlock(bytes.length, 'for these bytes', (address) => {
    store.u8.set(bytes, address);
    const status = store.exports.sb_world_from_bytes(address, bytes.length, loaded);
    store.refresh();
    if (status === CAPACITY) throw noMemory('for the world that these bytes describe');
    if (status) throw invalidData(store.text(loaded + LOADED.fault));
    const start = store.word(loaded + LOADED.label);
    return store.u8.slice(start, start + store.word(loaded + LOADED.label_size));
  });
  store.exports.free(store.word(loaded + LOADED.shapes));
  store.adopt(store.word(loaded + LOADED.world));
  try {
    adoptBodies(store, maker, JSON.parse(new TextDecoder().decode(label)));
  } catch (cause) {
    if (isLackOfMemory(cause)) throw cause;
    throw invalidData('lack a label that fits them, with the names of layers and tiles', cause);
  }
  return store;
}
