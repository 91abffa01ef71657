type Algorithm = 'auto' | 'brute' | 'grid' | 'sweep' | 'hybrid' | 'bvh' | 'interval-tree';
type BroadPhaseOptions = {
    /**
     * Rows, at most 4,194,304.
     */
    capacity: number;
    /**
     * Of the rows of `boxes`. Default 2.
     */
    dimensions?: 2 | 3;
    /**
     * Default 'auto'.
     */
    algorithm?: Algorithm;
    /**
     * A hint to the grid. Any positive value gives the same pairs.
     */
    cellSize?: number;
    /**
     * Also report pairs whose gap is at most this. Default 0.
     */
    margin?: number;
    /**
     * What to do with an invalid row. Default 'throw'.
     */
    invalid?: 'throw' | 'skip';
    /**
     * More pairs than this throw TOO_MANY_PAIRS. Default 2 ** 25.
     */
    maxPairs?: number;
};

export type { Algorithm, BroadPhaseOptions };
