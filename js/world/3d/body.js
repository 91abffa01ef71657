import { FLIP_Z } from '../../generated/layout-3d.js';
import { readRotation } from '../../shapes/space.js';
import {
  BaseBody,
  getOrientation,
  hasFlag,
  liveId,
  remainsOf,
  setFlag,
  setOrientation,
  setZ,
  storeOf,
  teleport,
} from '../body.js';

/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<3, Data, Layer>}
 */
export class Body3D extends BaseBody {
  get z() {
    return remainsOf(this)?.[2] ?? storeOf(this).positions[3 * liveId(this) + 2];
  }

  set z(value) {
    setZ(this, value);
  }

  get flipZ() {
    return hasFlag(this, FLIP_Z);
  }

  set flipZ(value) {
    setFlag(this, FLIP_Z, 'flipZ', value);
  }

  /**
   * A quaternion `[x, y, z, w]`. It is copied both ways, and normalised when set.
   * @returns {[x: number, y: number, z: number, w: number]}
   */
  get rotation() {
    return [
      getOrientation(this, 0),
      getOrientation(this, 1),
      getOrientation(this, 2),
      getOrientation(this, 3),
    ];
  }

  /** @param {ArrayLike<number>} value */
  set rotation(value) {
    setOrientation(this, readRotation('rotation', value));
  }

  /**
   * Moves the body without sweeping it, even if it is fast. In a handler, it cancels the rest of
   * the body's sweep.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @returns {void}
   */
  teleport(x, y, z) {
    teleport(this, x, y, z);
  }
}
