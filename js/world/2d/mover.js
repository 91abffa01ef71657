// moveAndSlide. The rules of a move are in c_src/mover.
import { MAX_MOVER_PARTS, MOVE, MOVE_DEF } from '../../generated/layout-2d.js';
import { CAPACITY } from '../../generated/layout-common.js';
import { checkOptions, invalidArgument, isList } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { numberOrNaN } from '../../shapes/stage.js';
import { checkBody, REMOVED_ID, removedBody } from '../body.js';
import { readHit } from '../queries.js';
import { checkFlag } from '../values.js';

/** @import { Contact, Hit } from '../../shapes/space-2d.js' */
/** @import { Store } from '../store.js' */

/**
 * @template {string} [Layer=any]
 * @typedef {object} MoveOptions
 * @property {ArrayLike<number>} [up] `[x, y]` of any length; `[0, -1]` by default. `[0, 0]` is a
 *   view from above, where every surface is a wall.
 * @property {number} [maxSlope] The steepest floor, inclusive, in radians; `Math.PI / 4` by default.
 * @property {number} [snap] A body that is not moving up ends on a floor that is at most this far
 *   below it. 0 by default.
 * @property {boolean} [dropThrough] Ignores one-way bodies and tiles.
 * @property {boolean} [carry] A body that ended its last move on a floor first follows that floor's
 *   move and turn since then.
 * @property {number} [stepHeight] A body on a floor walks up a ledge of at most this height, where
 *   there is room. 0 by default.
 * @property {Layer | readonly Layer[]} [layer] Only these layers block it. By default, all that it
 *   meets.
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
 * @property {Contact<B> | null} crushed Where blockers leave the body no room, its contact, as `a`,
 *   with the one that it is still in.
 */

const OPTIONS = ['up', 'maxSlope', 'snap', 'dropThrough', 'carry', 'stepHeight', 'layer'];
const NO_OPTIONS = {};
const UP = [0, -1];

/** @type {(store: Store, body: any, dx: number, dy: number, options?: MoveOptions) => Move<any>} */
export function moveAndSlide(store, body, dx, dy, options = NO_OPTIONS) {
  if (options !== NO_OPTIONS) checkOptions('moveAndSlide', options, OPTIONS);
  const { up = UP, maxSlope = Math.PI / 4, snap = 0, dropThrough = false } = options;
  const { carry = false, stepHeight = 0, layer } = options;
  const layers = store.layers.maskOf(layer);
  if (!isList(up) || up.length !== 2) throw invalidArgument('up', up, 'an [x, y], such as [0, -1]');
  const upX = up[0];
  const upY = up[1];
  const id = checkBody(store, 'body', body);
  if (id === REMOVED_ID) throw removedBody(body);

  const { exports, world, at, u8, u32, f64 } = store;
  const def = at.move_def;
  store.putVector(def + MOVE_DEF.up, upX, upY, 0);
  f64[(def + MOVE_DEF.max_slope) >>> 3] = numberOrNaN(maxSlope);
  f64[(def + MOVE_DEF.snap) >>> 3] = numberOrNaN(snap);
  u8[def + MOVE_DEF.drop_through] = checkFlag('dropThrough', dropThrough, 1);
  u8[def + MOVE_DEF.carry] = checkFlag('carry', carry, 1);
  f64[(def + MOVE_DEF.step_height) >>> 3] = numberOrNaN(stepHeight);
  u8[def + MOVE_DEF.has_layers] = layer === undefined ? 0 : 1;
  u32[(def + MOVE_DEF.layers) >>> 2] = layers;
  const motion = store.putVector(at.motion, dx, dy, 0);
  const status = exports.sb_world_move_and_slide(world, store.putId(id), motion, def, at.move);
  store.refresh();
  if (status === CAPACITY) throw tooManyParts();
  if (status) {
    const given = { id: { body }, motion: { dx, dy }, up: { 'up[0]': upX, 'up[1]': upY } };
    const sizes = { max_slope: { maxSlope }, snap: { snap }, step_height: { stepHeight } };
    throw store.failure(status, { ...given, ...sizes }, '');
  }

  /** @type {Hit<any>[]} */
  const hits = new Array(store.word(at.move + MOVE.hit_count));
  for (let i = 0; i < hits.length; i++) hits[i] = readHit(store, i);
  return {
    floor: hitAt(store, hits, MOVE.floor),
    wall: hitAt(store, hits, MOVE.wall),
    ceiling: hitAt(store, hits, MOVE.ceiling),
    hits,
    crushed: store.u8[at.move + MOVE.is_crushed]
      ? store.readContact(at.move + MOVE.crush, true)
      : null,
  };
}

/**
 * The hit whose number a member of the staged sb_move gives.
 * @type {(store: Store, hits: Hit<any>[], member: number) => Hit<any> | null}
 */
function hitAt({ i32, at }, hits, member) {
  const i = i32[(at.move + member) >>> 2];
  return i < 0 ? null : hits[i];
}

function tooManyParts() {
  return new SweepboxError(
    'CAPACITY',
    `The body is among more than ${MAX_MOVER_PARTS} tiles or convex parts, or memory ran out. Use ` +
      'larger tiles, simpler outlines or a smaller body.',
  );
}
