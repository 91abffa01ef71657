import type { Space } from './space.js';
/** @type {(space: Space, parts: unknown) => any} */
export declare function compoundIn(space: Space, parts: unknown): any;
