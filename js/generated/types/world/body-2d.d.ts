import { BaseBody } from './body.js';
/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<2, Data, Layer>}
 */
export declare class Body<Data = any, Layer extends string = any> extends BaseBody<2, Data, Layer> {
    /** In radians, turning as Canvas's `rotate()` does. */
    get angle(): number;
    set angle(value: number);
    /** A one-way body blocks only `moveAndSlide`, and only a mover that starts above it. */
    get oneWay(): boolean;
    set oneWay(value: boolean);
    /**
     * Moves the body without sweeping it, even if it is fast.
     * @param {number} x
     * @param {number} y
     * @returns {void}
     */
    teleport(x: number, y: number): void;
}
