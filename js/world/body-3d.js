import { writeRotation } from '../geometry/space-3d.js';
import { BaseBody, internals } from './body.js';

const unit = new Float64Array(4);

/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<3, Data, Layer>}
 */
export class Body extends BaseBody {
  get z() {
    return internals.coordinate(this, 2);
  }

  set z(value) {
    internals.setCoordinate(this, 2, value);
  }

  /**
   * A quaternion `[x, y, z, w]`. It is copied both ways, and normalised when set.
   * @returns {[x: number, y: number, z: number, w: number]}
   */
  get rotation() {
    const { orientation } = internals;
    return [orientation(this, 0), orientation(this, 1), orientation(this, 2), orientation(this, 3)];
  }

  /** @param {ArrayLike<number>} value */
  set rotation(value) {
    internals.orient(this, writeRotation('rotation', value, unit, 0));
  }

  /**
   * Moves the body without sweeping it, even if it is fast.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @returns {void}
   */
  teleport(x, y, z) {
    internals.teleport(this, x, y, z);
  }
}
