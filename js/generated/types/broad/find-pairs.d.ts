type Rows = ArrayLike<number> | ArrayLike<ArrayLike<number>>;
/**
 * Finds the overlapping pairs among boxes, exactly for the doubles given. For a search in every
 * frame, use a `BroadPhase`.
 * @param {Rows} rows Rows of minX, minY, maxX, maxY (six numbers in 3D), or all in one flat array.
 * @param {{ dimensions?: 2 | 3 }} [options] The default suits the first row; for a flat array it is 2.
 * @returns {Uint32Array} `[a0, b0, a1, b1, …]`, with every pair once and `a < b`.
 */
declare function findPairs(rows: Rows, options?: {
    dimensions?: 2 | 3;
}): Uint32Array;

export { findPairs };
export type { Rows };
