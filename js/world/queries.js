// The queries of both dimensions. Every vector has a z here, which 2D ignores. Each query reads its
// options before it stages anything, since their getters may make calls of their own.
import { MAX_BODIES } from '../generated/layout-common.js';
import { checkCount } from '../runtime/check.js';
import { numberOrNaN } from '../shapes/stage.js';
import { idIn } from './body.js';
import { optionNames, putFilter, readFilter } from './filter.js';

/** @import { Arguments } from '../shapes/stage.js' */
/** @import { Store } from './store.js' */

const NEAREST_OPTIONS = optionNames(['count', 'maxDistance']);

/** @type {(store: Store, status: number, given: Arguments) => Error} */
export function queryFailure(store, status, given) {
  store.refresh();
  return store.failure(status, given, 'for the results of this query');
}

/** @type {(store: Store) => any[]} */
function readBodies(store) {
  store.refresh();
  const { bodies, u32 } = store;
  const found = new Array(store.word(store.at.count));
  const first = store.word(store.results + store.layout.RESULTS.indices) >>> 2;
  for (let i = 0; i < found.length; i++) found[i] = bodies[u32[first + i]];
  return found;
}

/**
 * Hit `i` of the last ray, cast or move; or, with an address, that hit on body `i` of the last query.
 * @type {(store: Store, i: number, address?: number) => any}
 */
export function readHit(store, i, address) {
  const { HIT, RESULTS } = store.layout;
  const id = store.u32[(store.word(store.results + RESULTS.indices) >>> 2) + i];
  const hit = address ?? store.word(store.results + RESULTS.hits) + i * HIT.BYTES;
  const columns = store.columnsAt(hit + HIT.tile, id);
  return store.space.readHit(
    store,
    hit,
    store.bodies[id],
    columns,
    store.u8[hit + HIT.one_way] !== 0,
  );
}

/** @type {(store: Store) => any} */
function readFirstHit(store) {
  store.refresh();
  return store.word(store.at.count) > 0 ? readHit(store, 0) : null;
}

/** @type {(store: Store, x: number, y: number, z: number, options: unknown) => any[]} */
export function queryPoint(store, x, y, z, options) {
  const { exports, world, at } = store;
  const filter = putFilter(store, readFilter(store, 'queryPoint', options));
  const point = store.putVector(at.vector, x, y, z);
  const status = exports.sb_world_query_point(world, point, filter, at.count);
  if (status) throw queryFailure(store, status, { point: { x, y, z } });
  return readBodies(store);
}

/**
 * @type {(store: Store, minX: number, minY: number, minZ: number, maxX: number, maxY: number,
 *   maxZ: number, options: unknown) => any[]}
 */
export function queryBounds(store, minX, minY, minZ, maxX, maxY, maxZ, options) {
  const { exports, world, at, layout } = store;
  const filter = putFilter(store, readFilter(store, 'queryBounds', options));
  store.putVector(at.bounds + layout.BOUNDS.min, minX, minY, minZ);
  store.putVector(at.bounds + layout.BOUNDS.max, maxX, maxY, maxZ);
  const status = exports.sb_world_query_bounds(world, at.bounds, filter, at.count);
  if (!status) return readBodies(store);
  throw queryFailure(store, status, { min: { minX, minY, minZ }, max: { maxX, maxY, maxZ } });
}

/** @type {(store: Store, placed: unknown, options: unknown) => any[]} */
export function queryShape(store, placed, options) {
  const { exports, world, at } = store;
  const filter = readFilter(store, 'queryShape', options);
  const shape = store.putPlaced(placed);
  const status = exports.sb_world_query_shape(world, shape, putFilter(store, filter), at.count);
  if (status) throw queryFailure(store, status, {});
  return readBodies(store);
}

/** @type {(store: Store, x: number, y: number, z: number, options: any) => any[]} */
export function nearest(store, x, y, z, options) {
  const { exports, world, at } = store;
  const filter = readFilter(store, 'nearest', options, NEAREST_OPTIONS);
  const { count = 1, maxDistance = Infinity } = options ?? {};
  const status = exports.sb_world_nearest(
    world,
    store.putVector(at.vector, x, y, z),
    Math.min(count === Infinity ? count : checkCount('count', count), MAX_BODIES),
    numberOrNaN(maxDistance),
    putFilter(store, filter),
    at.count,
  );
  if (!status) return readBodies(store);
  throw queryFailure(store, status, { point: { x, y, z }, max_distance: { maxDistance } });
}

/** @type {(store: Store, x: number, y: number, z: number, options: any) => any} */
export function closest(store, x, y, z, options) {
  const { exports, world, at, layout } = store;
  const filter = readFilter(store, 'closest', options, NEAREST_OPTIONS);
  const { count = 1, maxDistance = Infinity } = options ?? {};
  // The closest of any number of bodies is the same one.
  if (count !== Infinity) checkCount('count', count, 1);
  const status = exports.sb_world_closest(
    world,
    store.putVector(at.vector, x, y, z),
    numberOrNaN(maxDistance),
    putFilter(store, filter),
    at.count,
    at.closest,
  );
  if (status)
    throw queryFailure(store, status, { point: { x, y, z }, max_distance: { maxDistance } });
  store.refresh();
  if (store.word(at.count) === 0) return null;
  const { body, t, startedInside, moverPart, ...surface } = readHit(
    store,
    0,
    at.closest + layout.CLOSEST.surface,
  );
  return { body, distance: store.f64[(at.closest + layout.CLOSEST.distance) >>> 3], ...surface };
}

/**
 * The first hit or null or, with `all`, an array of hits.
 * @type {(store: Store, all: boolean, x1: number, y1: number, z1: number, x2: number, y2: number,
 *   z2: number, options: unknown) => any}
 */
export function raycast(store, all, x1, y1, z1, x2, y2, z2, options) {
  const { exports, world, at } = store;
  const filter = putFilter(store, readFilter(store, all ? 'raycastAll' : 'raycast', options));
  const from = store.putVector(at.vector, x1, y1, z1);
  const to = store.putVector(at.motion, x2, y2, z2);
  const status = exports.sb_world_raycast(world, from, to, +all, filter, at.count);
  if (status) throw queryFailure(store, status, { from: { x1, y1, z1 }, to: { x2, y2, z2 } });
  if (!all) return readFirstHit(store);
  store.refresh();
  const hits = new Array(store.word(at.count));
  for (let i = 0; i < hits.length; i++) hits[i] = readHit(store, i);
  return hits;
}

/**
 * @type {(store: Store, placed: unknown, dx: number, dy: number, dz: number,
 *   options: unknown) => any}
 */
export function cast(store, placed, dx, dy, dz, options) {
  const { exports, world, at } = store;
  const chosen = readFilter(store, 'cast', options);
  const id = idIn(store, placed);
  const isBody = id >= 0 && !store.held[id].source.columns;
  const mover = isBody ? store.putId(id) : store.putPlaced(placed);
  const motion = store.putVector(at.motion, dx, dy, dz);
  const filter = putFilter(store, chosen);
  const status = isBody
    ? exports.sb_world_cast_body(world, mover, motion, filter, at.count)
    : exports.sb_world_cast(world, mover, motion, filter, at.count);
  if (status) throw queryFailure(store, status, { motion: { dx, dy, dz } });
  return readFirstHit(store);
}
