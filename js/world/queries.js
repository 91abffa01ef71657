// The queries of both dimensions. Every vector has a z here, which is 0 in 2D.
import { checkCount, checkOptions, invalidArgument } from '../check.js';
import { checkCoordinate } from '../geometry/space.js';
import { checkBody, internals } from './body.js';
import { ALL_LAYERS, MAX_BODIES, NO_BODY } from './layout.js';
import { noMemory } from './store.js';

/** @import { Store } from './store.js' */

const FILTER_OPTIONS = ['layer', 'exclude'];
const NEAREST_OPTIONS = ['count', 'maxDistance', ...FILTER_OPTIONS];
const EVERY_BODY = { layers: ALL_LAYERS, exclude: NO_BODY };

/**
 * The index of what may be a body of this world, and still in it; otherwise NO_BODY.
 * @param {Store} store
 * @param {any} value
 */
function indexIfPresent(store, value) {
  return internals.storeOf(value) === store && !value.removed ? internals.indexOf(value) : NO_BODY;
}

/**
 * @param {Store} store
 * @param {string} call
 * @param {any} options
 */
function checkFilter(store, call, options, known = FILTER_OPTIONS) {
  if (options === undefined) return EVERY_BODY;
  checkOptions(call, options, known);
  const { layer, exclude = null } = options;
  if (exclude !== null) checkBody(store, 'exclude', exclude);
  return { layers: store.layers.maskOf(layer), exclude: indexIfPresent(store, exclude) };
}

/**
 * @param {string} axis
 * @param {unknown} min
 * @param {unknown} max
 */
function checkRange(axis, min, max) {
  if (typeof min !== 'number' || Number.isNaN(min)) {
    throw invalidArgument(`min${axis}`, min, 'a number, which may be infinite');
  }
  if (typeof max !== 'number' || !(max >= min)) {
    throw invalidArgument(`max${axis}`, max, `a number no less than min${axis}, which is ${min}`);
  }
}

/**
 * Follows a query's export.
 * @param {Store} store
 * @param {number} count What it returned.
 */
function checkFound(store, count) {
  store.refresh();
  if (count < 0) throw noMemory('for the results of this query');
  return count;
}

/**
 * @param {Store} store
 * @param {number} count
 * @returns {any[]}
 */
function readBodies(store, count) {
  const found = new Array(checkFound(store, count));
  const { bodies } = store;
  const { u32 } = store.instance;
  const first = u32[store.foundList] >>> 2;
  for (let i = 0; i < count; i++) found[i] = bodies[u32[first + i]];
  return found;
}

/**
 * Hit `i` of the last ray, cast or move.
 * @param {Store} store
 * @param {number} i
 */
export function readHit(store, i) {
  const { instance } = store;
  const { u32 } = instance;
  const body = store.bodies[u32[(u32[store.foundList] >>> 2) + i]];
  const address = u32[store.hitList] + i * store.sizes.hitBytes;
  const columns = store.hasHadTilemap ? internals.heldBy(body).columns : 0;
  return store.space.readHit(instance, address, body, columns);
}

/** @type {(store: Store, x: number, y: number, z: number, options: unknown) => any[]} */
export function queryPoint(store, x, y, z, options) {
  checkCoordinate('x', x);
  checkCoordinate('y', y);
  checkCoordinate('z', z);
  const { layers, exclude } = checkFilter(store, 'queryPoint', options);
  return readBodies(store, store.exports.world_query_point(store.world, layers, exclude, x, y, z));
}

/**
 * @type {(store: Store, x1: number, y1: number, z1: number, x2: number, y2: number, z2: number,
 *   options: unknown) => any[]}
 */
export function queryBounds(store, x1, y1, z1, x2, y2, z2, options) {
  checkRange('X', x1, x2);
  checkRange('Y', y1, y2);
  checkRange('Z', z1, z2);
  const { layers, exclude } = checkFilter(store, 'queryBounds', options);
  const { exports, world } = store;
  const count = exports.world_query_bounds(world, layers, exclude, x1, y1, z1, x2, y2, z2);
  return readBodies(store, count);
}

/** @type {(store: Store, placed: unknown, options: unknown) => any[]} */
export function queryShape(store, placed, options) {
  const { layers, exclude } = checkFilter(store, 'queryShape', options);
  const staged = store.stage('placed', placed);
  return readBodies(store, store.exports.world_query_shape(store.world, layers, exclude, staged));
}

/** @type {(store: Store, x: number, y: number, z: number, options: any) => any[]} */
export function nearest(store, x, y, z, options) {
  checkCoordinate('x', x);
  checkCoordinate('y', y);
  checkCoordinate('z', z);
  const { layers, exclude } = checkFilter(store, 'nearest', options, NEAREST_OPTIONS);
  const { count = 1, maxDistance = Infinity } = options ?? {};
  const most = Math.min(count === Infinity ? count : checkCount('count', count), MAX_BODIES);
  if (typeof maxDistance !== 'number' || !(maxDistance >= 0)) {
    throw invalidArgument('maxDistance', maxDistance, 'a number, 0 or more');
  }
  const { exports, world } = store;
  const found = exports.world_nearest(world, layers, exclude, x, y, z, most, maxDistance);
  return readBodies(store, found);
}

/**
 * The first hit or null or, with `all`, an array of hits.
 * @type {(store: Store, all: boolean, x1: number, y1: number, z1: number, x2: number, y2: number,
 *   z2: number, options: unknown) => any}
 */
export function raycast(store, all, x1, y1, z1, x2, y2, z2, options) {
  checkCoordinate('x1', x1);
  checkCoordinate('y1', y1);
  checkCoordinate('z1', z1);
  checkCoordinate('x2', x2);
  checkCoordinate('y2', y2);
  checkCoordinate('z2', z2);
  const { layers, exclude } = checkFilter(store, all ? 'raycastAll' : 'raycast', options);
  const { exports, world } = store;
  const count = exports.world_raycast(world, layers, exclude, x1, y1, z1, x2, y2, z2, +all);
  checkFound(store, count);
  if (!all) return count > 0 ? readHit(store, 0) : null;
  const hits = [];
  for (let i = 0; i < count; i++) hits.push(readHit(store, i));
  return hits;
}

/**
 * @type {(store: Store, placed: unknown, dx: number, dy: number, dz: number,
 *   options: unknown) => any}
 */
export function cast(store, placed, dx, dy, dz, options) {
  checkCoordinate('dx', dx);
  checkCoordinate('dy', dy);
  checkCoordinate('dz', dz);
  const { layers, exclude } = checkFilter(store, 'cast', options);
  const staged = store.stage('placed', placed);
  const self = indexIfPresent(store, placed);
  const count = store.exports.world_cast(store.world, layers, exclude, staged, dx, dy, dz, self);
  return checkFound(store, count) > 0 ? readHit(store, 0) : null;
}
