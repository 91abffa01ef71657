import { Algorithm } from './settings.js';

type BroadPhaseStats = {
    /**
     * The one that ran.
     */
    algorithm: Exclude<Algorithm, 'auto'>;
    /**
     * The candidate pairs that it compared.
     */
    tests: number;
    pairs: number;
    /**
     * Invalid rows that were left out.
     */
    skipped: number;
};

export type { BroadPhaseStats };
