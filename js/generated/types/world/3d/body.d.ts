import { BaseBody } from '../body.js';

/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<3, Data, Layer>}
 */
declare class Body3D<Data = any, Layer extends string = any> extends BaseBody<3, Data, Layer> {
    get z(): number;
    set z(value: number);
    get flipZ(): boolean;
    set flipZ(value: boolean);
    /**
     * A quaternion `[x, y, z, w]`. It is copied both ways, and normalised when set.
     * @returns {[x: number, y: number, z: number, w: number]}
     */
    get rotation(): [x: number, y: number, z: number, w: number];
    /** @param {ArrayLike<number>} value */
    set rotation(value: ArrayLike<number>);
    /**
     * Moves the body without sweeping it, even if it is fast. In a handler, it cancels the rest of
     * the body's sweep.
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {void}
     */
    teleport(x: number, y: number, z: number): void;
}

export { Body3D };
