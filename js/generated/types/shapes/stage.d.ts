import { Instance } from '../runtime/wasm.js';
import { HeldShapes } from './held-shapes.js';
import type { Shape } from './shape.js';
import type { Pose, Space } from './space.js';
export type Arguments = Record<string, Record<string, unknown>>;
/** @import { Shape } from './shape.js' */
/** @import { Layout, Pose, Space } from './space.js' */
/**
 * A call's arguments as the user gave them, under the names that C has for them: for example
 * `{ motion: { dx, dy } }`. A vector lists its axes in order.
 * @typedef {Record<string, Record<string, unknown>>} Arguments
 */
/** @param {unknown} value */
export declare function numberOrNaN(value: unknown): number;
export declare class Stage extends Instance {
    #private;
    space: Space;
    layout: typeof import("../generated/layout-2d.js");
    /** The address of each member of the sb_stage. */
    at: {
        BYTES: number;
        def: number;
        id: number;
        placed: number;
        target: number;
        orientation: number;
        vector: number;
        motion: number;
        bounds: number;
        filter: number;
        recipe: number;
        refusal: number;
        hit: number;
        contact: number;
        contacts: number;
        event: number;
        world_def: number;
        view: number;
        save_def: number;
        layer_numbers: number;
        loaded: number;
        pointer: number;
        count: number;
        body_columns: number;
        ray_columns: number;
        gap: number;
        manifold: number;
        closest: number;
        crossing: number;
        move_def: number;
        move: number;
    };
    shapes: HeldShapes;
    /** @param {Space} space */
    constructor(space: Space);
    /**
     * A block that you must `free`.
     * @param {number} bytes
     * @param {string} purpose Completes "no memory left …".
     */
    allocate(bytes: number, purpose: string): number;
    /**
     * A block that lasts until this is next called, so that a steady frame allocates nothing.
     * @param {number} bytes
     * @param {string} purpose
     */
    scratch(bytes: number, purpose: string): number;
    /**
     * Lends a block for the length of a call.
     * @template T
     * @param {number} bytes
     * @param {string} purpose
     * @param {(address: number) => T} use
     */
    withBlock<T>(bytes: number, purpose: string, use: (address: number) => T): T;
    /**
     * The pointer or count at an address.
     * @param {number} address
     */
    word(address: number): number;
    /** @param {number} address Of a pointer to a C string. */
    text(address: number): string;
    /**
     * Writes an sb_vec, and returns its address. 2D ignores the z.
     * @type {(address: number, x: unknown, y: unknown, z: unknown) => number}
     */
    putVector(address: number, x: unknown, y: unknown, z: unknown): number;
    /**
     * Writes the scale of the staged sb_body_def. C would take 0 for 1, where JS users get an error.
     * @param {unknown} scale
     */
    putScale(scale: unknown): void;
    /**
     * Writes the shape and the placing of the staged sb_body_def.
     * @param {Pose} pose
     * @param {number} shape The address of its shape.
     */
    putPose(pose: Pose, shape: number): void;
    /**
     * Checks a pose and writes it as an sb_placed, whose address it returns. `partner` is the
     * call's other shape, if it has one.
     * @type {(address: number, name: string, pose: Pose, partner?: Shape) => number}
     */
    place(address: number, name: string, pose: Pose, partner: Shape | undefined): number;
    /**
     * Checks a placed shape and writes it as the staged sb_placed, whose address it returns.
     * @param {unknown} placed
     */
    putPlaced(placed: unknown): number;
    /** @param {unknown} placed */
    boundsOf(placed: unknown): any;
    /**
     * The error for the staged sb_refusal.
     * @param {Arguments} given
     * @param {string} [owner] Goes before the name of the argument.
     * @param {number} [index] The row at fault.
     */
    explain(given: Arguments, owner?: string, index?: number): import("../broad.js").SweepboxError;
    /** @type {(owner: string, pose: Pose) => Error} */
    explainPose(owner: string, { x, y, z, orientation, scale }: Pose): Error;
}
