import { ONE_WAY } from '../../generated/layout-common.js';
import {
  BaseBody,
  FACING,
  getNumber,
  getOrientation,
  hasFlag,
  liveId,
  putFlag,
  setOrientation,
  storeOf,
  teleport,
} from '../body.js';
import { checkFacing } from '../values.js';

/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<2, Data, Layer>}
 */
export class Body2D extends BaseBody {
  /** In radians, turning as Canvas's `rotate()` does. */
  get angle() {
    return getOrientation(this, 0);
  }

  set angle(value) {
    setOrientation(this, value);
  }

  /**
   * A one-way body blocks only `moveAndSlide`, and only from one side: the way that an `[x, y]`
   * faces in the world or, for `true`, the mover's `up`.
   * @returns {boolean | [x: number, y: number]}
   */
  get oneWay() {
    if (!hasFlag(this, ONE_WAY)) return false;
    const x = getNumber(this, 'facing', FACING, 0);
    const y = getNumber(this, 'facing', FACING, 1);
    return x === 0 && y === 0 ? true : [x, y];
  }

  /** @param {boolean | ArrayLike<number>} value */
  set oneWay(value) {
    const store = storeOf(this);
    const [x, y] = checkFacing(value);
    store.edit(liveId(this), (def) => {
      putFlag(store, def, ONE_WAY, value ? ONE_WAY : 0);
      store.putVector(def + store.layout.BODY_DEF.facing, x, y, 0);
    });
  }

  /**
   * Moves the body without sweeping it, even if it is fast. In a handler, it cancels the rest of
   * the body's sweep.
   * @param {number} x
   * @param {number} y
   * @returns {void}
   */
  teleport(x, y) {
    teleport(this, x, y, 0);
  }
}
