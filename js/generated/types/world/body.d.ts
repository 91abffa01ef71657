import { SweepboxError } from '../runtime/error.js';
import type { Shape } from '../shapes/shape.js';
import type { Store } from './store.js';
/** What idIn() gives for a body that has been removed, and for anything but a body of the world. */
export declare const REMOVED_ID = -1;
export declare const FOREIGN_ID = -2;
/** @type {(store: Store, value: unknown) => number} The id of a body, as its world knows it. */
export declare let idIn: (store: Store, value: unknown) => number;
/**
 * Copies from the world what a body keeps for itself: its `data`, whether it is removed and, for
 * when it is, the rest of it as it is now.
 * @type {(body: BaseBody, isRemoved: boolean) => void}
 */
export declare let catchUp: (body: BaseBody, isRemoved: boolean) => void;
/**
 * The id of a body of this world, or REMOVED_ID. It refuses anything else.
 * @type {(store: Store, name: string, value: unknown) => number}
 */
export declare function checkBody(store: Store, name: string, value: unknown): number;
/** @param {BaseBody} body */
export declare function removedBody({ layer }: BaseBody): SweepboxError;
/**
 * @template {2 | 3} [Dim=any]
 * @template [Data=any]
 * @template {string} [Layer=any]
 */
export declare class BaseBody<Dim extends 2 | 3 = any, Data = any, Layer extends string = any> {
    #private;
    /**
     * A small whole number that can index your own arrays. `add` gives the lowest that is free, and a
     * removed body's is free once its exits have fired.
     * @readonly
     */
    readonly id: number;
    /**
     * Bodies come from a world's `add()`.
     * @param {Store} store
     * @param {number} id
     */
    constructor(store: Store, id: number);
    get x(): number;
    set x(value: number);
    get y(): number;
    set y(value: number);
    /** Above 0. */
    get scale(): number;
    set scale(scale: number);
    /** @returns {Shape<Dim>} */
    get shape(): Shape<Dim>;
    set shape(value: Shape<Dim>);
    /** Changing it ends the body's contacts, each with an exit. */
    get layer(): Layer;
    set layer(name: Layer);
    /** Two static bodies never meet, and an idle one costs nothing. It may still be moved. */
    get isStatic(): boolean;
    set isStatic(value: boolean);
    /** A sensor has contacts and events, but never blocks, pushes or is pushed. */
    get sensor(): boolean;
    set sensor(value: boolean);
    /** A fast body is swept from where the last step or teleport left it. */
    get fast(): boolean;
    set fast(value: boolean);
    /**
     * Off, a body keeps its id and costs nothing: no step, query or mover sees it. Switching it off
     * ends its contacts, each with an exit, and switching it on starts its sweep where it is.
     */
    get enabled(): boolean;
    set enabled(value: boolean);
    /** `separate` shares a push in inverse proportion. `Infinity` is pushed only by static bodies. */
    get mass(): number;
    set mass(value: number);
    /** Bodies of the same group, other than 0, never meet or block each other. */
    get group(): number;
    set group(value: number);
    /** Anything of yours. */
    get data(): Data;
    set data(value: Data);
    /** A removed body can still be read, but throws `REMOVED_BODY` if changed. */
    get removed(): boolean;
    /**
     * Takes the body out of its world at once: it gets no further event but its exits. Harmless twice.
     * @returns {void}
     */
    remove(): void;
    /**
     * Its id, layer and placing, which `JSON.stringify` and Node's `console.log` show.
     * @returns {{ id: number, layer: Layer, x: number, y: number, scale: number }
     *   & (Dim extends 2 ? { angle: number } : { z: number, rotation: number[] })}
     */
    toJSON(): {
        id: number;
        layer: Layer;
        x: number;
        y: number;
        scale: number;
    } & (Dim extends 2 ? {
        angle: number;
    } : {
        z: number;
        rotation: number[];
    });
}
/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<2, Data, Layer>}
 */
export declare class Body2D<Data = any, Layer extends string = any> extends BaseBody<2, Data, Layer> {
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
/**
 * A shape in a world. Its bounds follow every change.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {BaseBody<3, Data, Layer>}
 */
export declare class Body3D<Data = any, Layer extends string = any> extends BaseBody<3, Data, Layer> {
    get z(): number;
    set z(value: number);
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
