import { Shape } from '../shapes/shape.js';
import { Bounds } from '../shapes/space-2d.js';
import { Bounds as Bounds$1 } from '../shapes/space-3d.js';

/**
 * @template {2 | 3} [Dim=any]
 * @template [Data=any]
 * @template {string} [Layer=any]
 */
declare class BaseBody<Dim extends 2 | 3 = any, Data = any, Layer extends string = any> {
    #private;
    /**
     * A small whole number that can index your own arrays. `add` gives the lowest that is free, and a
     * removed body's is free once its exits have fired.
     * @readonly
     */
    readonly id: number;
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
    get bounds(): Dim extends 2 ? Bounds : Bounds$1;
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
    /** With a tag of its own, Vue's `reactive` leaves it as it is. */
    get [Symbol.toStringTag](): string;
}

export { BaseBody };
