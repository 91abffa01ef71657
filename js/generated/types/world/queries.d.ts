import type { Arguments } from '../shapes/stage.js';
import type { Store } from './store.js';
/** @type {(store: Store, status: number, given: Arguments) => Error} */
export declare function queryFailure(store: Store, status: number, given: Arguments): Error;
/**
 * Hit `i` of the last ray, cast or move; or, with an address, that hit on body `i` of the last query.
 * @type {(store: Store, i: number, address?: number) => any}
 */
export declare function readHit(store: Store, i: number, address: number | undefined): any;
/** @type {(store: Store, x: number, y: number, z: number, options: unknown) => any[]} */
export declare function queryPoint(store: Store, x: number, y: number, z: number, options: unknown): any[];
/**
 * @type {(store: Store, minX: number, minY: number, minZ: number, maxX: number, maxY: number,
 *   maxZ: number, options: unknown) => any[]}
 */
export declare function queryBounds(store: Store, minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number, options: unknown): any[];
/** @type {(store: Store, placed: unknown, options: unknown) => any[]} */
export declare function queryShape(store: Store, placed: unknown, options: unknown): any[];
/** @type {(store: Store, x: number, y: number, z: number, options: any) => any[]} */
export declare function nearest(store: Store, x: number, y: number, z: number, options: any): any[];
/** @type {(store: Store, x: number, y: number, z: number, options: any) => any} */
export declare function closest(store: Store, x: number, y: number, z: number, options: any): any;
/**
 * The first hit or null or, with `all`, an array of hits.
 * @type {(store: Store, all: boolean, x1: number, y1: number, z1: number, x2: number, y2: number,
 *   z2: number, options: unknown) => any}
 */
export declare function raycast(store: Store, all: boolean, x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, options: unknown): any;
/**
 * @type {(store: Store, placed: unknown, dx: number, dy: number, dz: number,
 *   options: unknown) => any}
 */
export declare function cast(store: Store, placed: unknown, dx: number, dy: number, dz: number, options: unknown): any;
