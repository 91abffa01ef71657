import type { Budget } from '../limits.js';
import type { Fields } from './fields.js';
export type FoundLayer = {
    /**
     * For a message.
     */
    label: string;
    type: string;
    /**
     * Its name, after those of its groups.
     */
    path: string;
    /**
     * All that stand for it, the closest first: its path and its name, and
     * then those of each group around it.
     */
    names: string[];
    /**
     * Its offset, with those of its groups.
     */
    x: number;
    y: number;
    fields: Fields;
};
/**
 * The tile and object layers that some keys name, in the map's order, each with its closest key.
 * @type {(map: Fields, keys: string[], budget: Budget) => (FoundLayer & { key: string })[]}
 */
export declare function chooseLayers(map: Fields, keys: string[], budget: Budget): (FoundLayer & {
    key: string;
})[];
