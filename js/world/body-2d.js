import { checkFinite } from '../check.js';
import { BaseBody, internals } from './body.js';
import { ONE_WAY } from './layout.js';

const angle = new Float64Array(1);

/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<2, Data, Layer>}
 */
export class Body extends BaseBody {
  /** In radians, turning as Canvas's `rotate()` does. */
  get angle() {
    return internals.orientation(this, 0);
  }

  set angle(value) {
    angle[0] = checkFinite('angle', value);
    internals.orient(this, angle);
  }

  /** A one-way body blocks only `moveAndSlide`, and only a mover that starts above it. */
  get oneWay() {
    return internals.hasFlag(this, ONE_WAY);
  }

  set oneWay(value) {
    internals.setFlag(this, ONE_WAY, 'oneWay', value);
  }

  /**
   * Moves the body without sweeping it, even if it is fast.
   * @param {number} x
   * @param {number} y
   * @returns {void}
   */
  teleport(x, y) {
    internals.teleport(this, x, y, 0);
  }
}
