import { BaseBody } from '../body.js';

/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<2, Data, Layer>}
 */
declare class Body2D<Data = any, Layer extends string = any> extends BaseBody<2, Data, Layer> {
    /** In radians, turning as Canvas's `rotate()` does. */
    get angle(): number;
    set angle(value: number);
    /**
     * A one-way body blocks only `moveAndSlide`, and only from one side: the way that an `[x, y]`
     * faces in the world or, for `true`, the mover's `up`.
     * @returns {boolean | [x: number, y: number]}
     */
    get oneWay(): boolean | [x: number, y: number];
    /** @param {boolean | ArrayLike<number>} value */
    set oneWay(value: boolean | ArrayLike<number>);
    /**
     * Moves the body without sweeping it, even if it is fast. In a handler, it cancels the rest of
     * the body's sweep.
     * @param {number} x
     * @param {number} y
     * @returns {void}
     */
    teleport(x: number, y: number): void;
}

export { Body2D };
