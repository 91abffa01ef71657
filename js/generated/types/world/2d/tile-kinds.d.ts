export type TileKind = 'solid' | 'one-way' | import('../../shapes/shapes-2d.js').Points;
export declare class TileKinds {
    #private;
    /** @param {unknown} kinds By id. Without any, every id but 0 is solid. */
    constructor(kinds: unknown);
    /**
     * The number of an id's kind; 0 for an empty tile.
     * @param {number} id
     */
    numberOf(id: number): number;
    /**
     * An id's kind, with an outline as flat points; `undefined` for an empty tile.
     * @param {number} id
     */
    kindOf(id: number): "one-way" | "solid" | number[];
    /** The ids that have a kind, in rising order; `undefined` if no kinds were given. */
    ids(): number[] | undefined;
    /** Each kind's numbers in a tilemap's recipe, as sweepbox/tilemap.h describes them. */
    recipes(): number[][];
}
