import type { Space } from './space.js';
/**
 * A placed shape may be a body. Its getters may do anything, so ask before staging it.
 * @param {any} placed
 */
export declare function isOneWay(placed: any): boolean;
/** @type {(space: Space, a: unknown, b: unknown) => any} */
export declare function collideIn(space: Space, a: unknown, b: unknown): any;
/** @type {(space: Space, a: unknown, dx: number, dy: number, dz: number, b: unknown) => any} */
export declare function castIn(space: Space, a: unknown, dx: number, dy: number, dz: number, b: unknown): any;
/** @type {(space: Space, a: unknown, b: unknown) => any} */
export declare function distanceIn(space: Space, a: unknown, b: unknown): any;
/** @type {(space: Space, a: unknown, b: unknown) => any} */
export declare function manifoldIn(space: Space, a: unknown, b: unknown): any;
