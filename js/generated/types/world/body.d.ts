import type { Shape } from '../geometry/shape.js';
import type { HeldShape } from './held-shapes.js';
import type { Store } from './store.js';
export type Internals = {
    /**
     * `undefined` for what is no body.
     */
    storeOf: (value: unknown) => Store | undefined;
    /**
     * Throws for a removed body.
     */
    indexOf: (body: BaseBody) => number;
    heldBy: (body: BaseBody) => HeldShape;
    /**
     * Not removed, and of one of the layers.
     */
    isIn: (body: BaseBody, layers: number) => boolean;
    coordinate: (body: BaseBody, axis: number) => number;
    /**
     * Checks the value.
     */
    setCoordinate: (body: BaseBody, axis: number, value: number) => void;
    orientation: (body: BaseBody, part: number) => number;
    orient: (body: BaseBody, parts: Float64Array) => void;
    hasFlag: (body: BaseBody, flag: number) => boolean;
    setFlag: (body: BaseBody, flag: number, name: string, value: unknown) => void;
    teleport: (body: BaseBody, x: number, y: number, z: number) => void;
};
/**
 * What the rest of js/world may do with a body, and users may not.
 * @typedef {object} Internals
 * @property {(value: unknown) => Store | undefined} storeOf `undefined` for what is no body.
 * @property {(body: BaseBody) => number} indexOf Throws for a removed body.
 * @property {(body: BaseBody) => HeldShape} heldBy
 * @property {(body: BaseBody, layers: number) => boolean} isIn Not removed, and of one of the layers.
 * @property {(body: BaseBody, axis: number) => number} coordinate
 * @property {(body: BaseBody, axis: number, value: number) => void} setCoordinate Checks the value.
 * @property {(body: BaseBody, part: number) => number} orientation
 * @property {(body: BaseBody, parts: Float64Array) => void} orient
 * @property {(body: BaseBody, flag: number) => boolean} hasFlag
 * @property {(body: BaseBody, flag: number, name: string, value: unknown) => void} setFlag
 * @property {(body: BaseBody, x: number, y: number, z: number) => void} teleport
 */
export declare const internals: Internals;
/**
 * `flag` for true, and 0 for false.
 * @param {string} name
 * @param {unknown} value
 * @param {number} flag
 */
export declare function checkFlag(name: string, value: unknown, flag: number): number;
/**
 * Refuses anything but a body of this world. It may have been removed.
 * @param {Store} store
 * @param {string} name
 * @param {unknown} value
 */
export declare function checkBody(store: Store, name: string, value: unknown): BaseBody<any, any, any>;
/**
 * @template {2 | 3} [Dim=any]
 * @template [Data=any]
 * @template {string} [Layer=any]
 */
export declare class BaseBody<Dim extends 2 | 3 = any, Data = any, Layer extends string = any> {
    #private;
    /**
     * Bodies come from a world's `add()`.
     * @param {Store} store
     * @param {number} index
     * @param {HeldShape} held
     * @param {number} layer
     * @param {number} flags
     * @param {Data} data
     */
    constructor(store: Store, index: number, held: HeldShape, layer: number, flags: number, data: Data);
    get x(): number;
    set x(value: number);
    get y(): number;
    set y(value: number);
    /** Above 0. */
    get scale(): number;
    set scale(value: number);
    get shape(): Shape<Dim>;
    set shape(value: Shape<Dim>);
    /** Changing it ends the body's contacts, each with an exit. */
    get layer(): Layer;
    set layer(value: Layer);
    /** Two static bodies never meet, and an idle one costs nothing. It may still be moved. */
    get isStatic(): boolean;
    set isStatic(value: boolean);
    /** A sensor has contacts and events, but never blocks, pushes or is pushed. */
    get sensor(): boolean;
    set sensor(value: boolean);
    /** A fast body is swept in a straight line from where the last step or teleport left it. */
    get fast(): boolean;
    set fast(value: boolean);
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
}
