// moveAndSlide. The rules of a move are in c_src/world/2d.
import { checkOptions, invalidArgument, isList } from '../check.js';
import { SweepboxError } from '../error.js';
import { checkCoordinate, MAX_MAGNITUDE } from '../geometry/space.js';
import { checkBody, checkFlag, internals } from './body.js';
import { readHit } from './queries.js';

/** @import { Hit } from '../geometry/space-2d.js' */
/** @import { Store } from './store.js' */

/**
 * @typedef {object} MoveOptions
 * @property {ArrayLike<number>} [up] `[x, y]` of any length; `[0, -1]` by default. `[0, 0]` is a
 *   view from above, where every surface is a wall.
 * @property {number} [maxSlope] The steepest floor, inclusive, in radians; `Math.PI / 4` by default.
 * @property {number} [snap] A body that is not moving up ends on a floor that is at most this far
 *   below it. 0 by default.
 * @property {boolean} [dropThrough] Ignores one-way bodies and tiles.
 */

/**
 * What a move ran into.
 * @template B
 * @typedef {object} Move
 * @property {Hit<B> | null} floor The last hit on a floor. Unless the body moves up, a floor that it
 *   ends on counts even if it did not press on it.
 * @property {Hit<B> | null} wall The last hit on anything steeper.
 * @property {Hit<B> | null} ceiling The last hit on a floor turned upside down.
 * @property {Hit<B>[]} hits All of them, in order.
 */

const OPTIONS = ['up', 'maxSlope', 'snap', 'dropThrough'];
const NO_OPTIONS = {};
const UP = [0, -1];
const MAX_PARTS = 2 ** 16;
/** An sb_status. */
const OUT_OF_RANGE = 1;

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} most
 * @param {string} expected
 */
function checkUpTo(name, value, most, expected) {
  if (typeof value !== 'number' || !(value >= 0 && value <= most)) {
    throw invalidArgument(name, value, expected);
  }
}

/** @param {number} status */
function failure(status) {
  return status === OUT_OF_RANGE
    ? new SweepboxError(
        'INVALID_ARGUMENT',
        `This move would take the body beyond ±${MAX_MAGNITUDE}; make a shorter one.`,
      )
    : new SweepboxError(
        'CAPACITY',
        `The body is among more than ${MAX_PARTS} tiles or convex parts, or memory ran out. Use ` +
          'larger tiles, simpler outlines or a smaller body.',
      );
}

/**
 * @param {Store} store
 * @param {unknown} value
 * @param {number} dx
 * @param {number} dy
 * @param {MoveOptions} options
 * @returns {Move<any>}
 */
export function moveAndSlide(store, value, dx, dy, options = NO_OPTIONS) {
  const body = checkBody(store, 'body', value);
  if (internals.heldBy(body).columns > 0) {
    throw new SweepboxError('INVALID_ARGUMENT', 'body is a tilemap; move it by its x and y.');
  }
  checkCoordinate('dx', dx);
  checkCoordinate('dy', dy);
  if (options !== NO_OPTIONS) checkOptions('moveAndSlide', options, OPTIONS);
  const { up = UP, maxSlope = Math.PI / 4, snap = 0, dropThrough = false } = options;
  if (!isList(up) || up.length !== 2) throw invalidArgument('up', up, 'an [x, y], such as [0, -1]');
  const upX = checkCoordinate('up[0]', up[0]);
  const upY = checkCoordinate('up[1]', up[1]);
  checkUpTo('maxSlope', maxSlope, Math.PI / 2, 'in radians, from 0 to Math.PI / 2');
  checkUpTo('snap', snap, MAX_MAGNITUDE, 'a finite distance, 0 or more');
  const drops = checkFlag('dropThrough', dropThrough, 1);

  const { exports, world, staged } = store;
  const index = internals.indexOf(body);
  const status = exports.world_move(world, index, dx, dy, upX, upY, maxSlope, snap, drops, staged);
  store.refresh();
  if (status !== 0) throw failure(status);
  // An sb_move: the count, and then the numbers of the floor, the wall and the ceiling.
  const { i32 } = store.instance;
  const at = staged >>> 2;
  /** @type {Hit<any>[]} */
  const hits = new Array(i32[at]);
  for (let i = 0; i < hits.length; i++) hits[i] = readHit(store, i);
  return {
    floor: hitAt(hits, i32[at + 1]),
    wall: hitAt(hits, i32[at + 2]),
    ceiling: hitAt(hits, i32[at + 3]),
    hits,
  };
}

/**
 * @param {Hit<any>[]} hits
 * @param {number} i
 */
function hitAt(hits, i) {
  return i < 0 ? null : hits[i];
}
