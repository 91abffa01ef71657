import type { Space } from './space.js';
/** @type {(space: Space, a: unknown, b: unknown) => any} */
export declare function collideIn(space: Space, a: unknown, b: unknown): any;
/** @type {(space: Space, a: unknown, dx: number, dy: number, dz: number, b: unknown) => any} */
export declare function castIn(space: Space, a: unknown, dx: number, dy: number, dz: number, b: unknown): any;
