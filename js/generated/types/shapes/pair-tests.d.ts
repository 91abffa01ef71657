import type { Space } from './space.js';
/**
 * @template Contact, Hit
 */
export declare class PairTester<Contact, Hit> {
    #private;
    /** @param {Space<Contact, Hit>} space */
    constructor(space: Space<Contact, Hit>);
    /** @type {(a: unknown, b: unknown) => Contact | null} */
    collide(a: unknown, b: unknown): Contact | null;
    /** @type {(a: unknown, dx: number, dy: number, dz: number, b: unknown) => Hit | null} */
    cast(a: unknown, dx: number, dy: number, dz: number, b: unknown): Hit | null;
}
