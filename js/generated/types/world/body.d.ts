import { SweepboxError } from '../runtime/error.js';
import type { Shape } from '../shapes/shape.js';
import type { Bounds as FlatBounds } from '../shapes/space-2d.js';
import type { Bounds as SolidBounds } from '../shapes/space-3d.js';
import type { Store } from './store.js';
/** In 2D. */
export declare const FACING = 9;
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
/** @type {(body: BaseBody) => Store} */
export declare let storeOf: (body: BaseBody) => Store;
/** @type {(body: BaseBody) => number} Throws for a removed body. */
export declare let liveId: (body: BaseBody) => number;
/** @type {(body: BaseBody) => number[] | null} Null unless it has been removed. */
export declare let remainsOf: (body: BaseBody) => number[] | null;
/**
 * The id of a body of this world, or REMOVED_ID. It refuses anything else.
 * @type {(store: Store, name: string, value: unknown) => number}
 */
export declare function checkBody(store: Store, name: string, value: unknown): number;
/** @param {BaseBody} body */
export declare function removedBody({ layer }: BaseBody): SweepboxError;
/** @type {(body: BaseBody, x: unknown, y: unknown, z: unknown) => void} */
export declare function teleport(body: BaseBody<any, any, any>, x: unknown, y: unknown, z: unknown): void;
/**
 * Engines are slower to call what is exported, so setCoordinate is not.
 * @type {(body: BaseBody, z: number) => void}
 */
export declare function setZ(body: BaseBody<any, any, any>, z: number): void;
/**
 * A double of a body's sb_body_state, which is at `place` in its remains.
 * @type {(body: BaseBody, member: 'orientation' | 'mass' | 'facing', place: number,
 *   part: number) => number}
 */
export declare function getNumber(body: BaseBody<any, any, any>, member: "facing" | "mass" | "orientation", place: number, part: number): number;
/** @type {(body: BaseBody, part: number) => number} */
export declare function getOrientation(body: BaseBody<any, any, any>, part: number): number;
/** @type {(body: BaseBody, value: unknown) => void} */
export declare function setOrientation(body: BaseBody<any, any, any>, value: unknown): void;
/** @type {(body: BaseBody, flag: number) => boolean} */
export declare function hasFlag(body: BaseBody<any, any, any>, flag: number): boolean;
/** @type {(store: Store, def: number, flag: number, wanted: number) => void} */
export declare function putFlag({ u32, layout }: Store, def: number, flag: number, wanted: number): void;
/** @type {(body: BaseBody, flag: number, name: string, value: unknown) => void} */
export declare function setFlag(body: BaseBody<any, any, any>, flag: number, name: string, value: unknown): void;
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
    /** Mirrors the shape about the body's position, along its own x, before it is turned. */
    get flipX(): boolean;
    set flipX(value: boolean);
    get flipY(): boolean;
    set flipY(value: boolean);
    /**
     * The least box around the body as it is now, in a new object.
     * @returns {Dim extends 2 ? FlatBounds : SolidBounds}
     */
    get bounds(): Dim extends 2 ? FlatBounds : SolidBounds;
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
