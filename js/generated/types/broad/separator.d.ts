type SeparateOptions = {
    /**
     * Default `x.length`.
     */
    count?: number;
    /**
     * The most passes to make: 4 by default, and at most 1,024.
     */
    iterations?: number;
    /**
     * Each above 0. `Infinity` is never moved.
     */
    mass?: ArrayLike<number>;
    /**
     * The gap to leave. By default, the broad phase's own.
     */
    margin?: number;
};

export type { SeparateOptions };
