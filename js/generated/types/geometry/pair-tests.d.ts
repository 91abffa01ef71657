import type { Space } from './space.js';
/**
 * @template Contact, Hit
 */
export declare class PairTester<Contact, Hit> {
    #private;
    /** @param {Space<any, Contact, Hit>} space */
    constructor(space: Space<any, Contact, Hit>);
    /**
     * @param {unknown} a
     * @param {unknown} b
     */
    collide(a: unknown, b: unknown): Contact | null;
    /**
     * @param {unknown} a
     * @param {number} dx
     * @param {number} dy
     * @param {number} dz Ignored in 2D.
     * @param {unknown} b
     */
    cast(a: unknown, dx: number, dy: number, dz: number, b: unknown): Hit | null;
}
