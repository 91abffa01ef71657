import type { EmbeddedModule, Instance } from '../wasm.js';
import type { Shape } from './shape.js';
export type Space<Placed = any, Contact = any, Hit = any> = {
    dim: 2 | 3;
    module: EmbeddedModule;
    /**
     * The instance of one-off calls, made on first use.
     */
    shared: () => Instance;
    /**
     * The size of an sb_placed.
     */
    placedBytes: number;
    /**
     *   Reads each property once, and returns a checked copy. No user code runs after it.
     */
    checkPlaced: (name: string, value: unknown) => Placed & {
        shape: Shape;
    };
    /**
     *   Writes that copy as an sb_placed, given the address of its uploaded shape.
     */
    writePlaced: (instance: Instance, address: number, placed: Placed, shape: number) => void;
    /**
     *   Builds a contact from an sb_contact. `sign` is -1 where `a` and `b` are swapped from C's order,
     *   and otherwise 1. `columns` is the width of the tilemap, if one is involved.
     */
    readContact: (instance: Instance, address: number, a: any, b: any, t: number, sign: number, columns: number) => Contact;
    /**
     *   Builds a hit from an sb_hit.
     */
    readHit: (instance: Instance, address: number, body: any, columns: number) => Hit;
};
/** @import { EmbeddedModule, Instance } from '../wasm.js' */
/** @import { Shape } from './shape.js' */
/**
 * @template [Placed=any] A placed shape with every default filled in.
 * @template [Contact=any]
 * @template [Hit=any]
 * @typedef {object} Space
 * @property {2 | 3} dim
 * @property {EmbeddedModule} module
 * @property {() => Instance} shared The instance of one-off calls, made on first use.
 * @property {number} placedBytes The size of an sb_placed.
 * @property {(name: string, value: unknown) => Placed & { shape: Shape }} checkPlaced
 *   Reads each property once, and returns a checked copy. No user code runs after it.
 * @property {(instance: Instance, address: number, placed: Placed, shape: number) => void} writePlaced
 *   Writes that copy as an sb_placed, given the address of its uploaded shape.
 * @property {(instance: Instance, address: number, a: any, b: any, t: number, sign: number,
 *   columns: number) => Contact} readContact
 *   Builds a contact from an sb_contact. `sign` is -1 where `a` and `b` are swapped from C's order,
 *   and otherwise 1. `columns` is the width of the tilemap, if one is involved.
 * @property {(instance: Instance, address: number, body: any, columns: number) => Hit} readHit
 *   Builds a hit from an sb_hit.
 */
/** Geometry multiplies up to four scaled lengths, which must not overflow a double. */
export declare const MAX_MAGNITUDE = 1e+30;
/**
 * Checks a position, or a motion, along one axis.
 * @param {string} name
 * @param {unknown} value
 * @param {string} [property] Of `name`. The two are joined only for a message.
 * @returns {number}
 */
export declare function checkCoordinate(name: string, value: unknown, property?: string): number;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} [property]
 * @returns {number}
 */
export declare function checkScale(name: string, value: unknown, property?: string): number;
/**
 * Checks a radius or a side of a shape.
 * @param {string} name
 * @param {unknown} value
 * @returns {number}
 */
export declare function checkSize(name: string, value: unknown): number;
/**
 * The shape of what should be a placed shape.
 * @param {string} name
 * @param {any} placed
 * @param {2 | 3} dim
 */
export declare function checkPlacedShape(name: string, placed: any, dim: 2 | 3): Shape<any>;
