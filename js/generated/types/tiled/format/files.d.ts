import type { Budget } from '../limits.js';
import type { Fields } from './fields.js';
import type { FileType } from './parse.js';
export type TiledFile = {
    /**
     * From the map, whose own is `''`.
     */
    path: string;
    root: Fields;
};
/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */
/** @import { FileType } from './parse.js' */
/**
 * @typedef {object} TiledFile
 * @property {string} path From the map, whose own is `''`.
 * @property {Fields} root
 */
export declare class Files {
    #private;
    budget: Budget;
    /**
     * @param {((path: string) => unknown) | undefined} read
     * @param {Budget} budget
     */
    constructor(read: ((path: string) => unknown) | undefined, budget: Budget);
    /** @type {(content: unknown) => TiledFile} */
    openMap(content: unknown): {
        path: string;
        root: Fields;
    };
    /** @type {(path: string, type: FileType) => Promise<TiledFile>} */
    open(path: string, type: FileType): Promise<TiledFile>;
}
/**
 * The path from the map of what a file refers to. A URL would lose a leading `..`, and
 * escape accents.
 * @type {(file: TiledFile, reference: string) => string}
 */
export declare function pathFrom(file: TiledFile, reference: string): string;
