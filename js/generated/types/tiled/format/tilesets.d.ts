import type { Fields } from './fields.js';
import type { Files, TiledFile } from './files.js';
export type Reference = {
    firstGid: number;
    /**
     * The path of a tileset, or the whole of an embedded one.
     */
    source: string | Fields;
};
/** @import { Fields } from './fields.js' */
/** @import { Files, TiledFile } from './files.js' */
/**
 * @typedef {object} Reference
 * @property {number} firstGid
 * @property {string | Fields} source The path of a tileset, or the whole of an embedded one.
 */
/** The top bits of a gid. The one below these is for hexagonal maps. */
export declare const FLIP_X: number;
export declare const FLIP_Y: number;
export declare const FLIP_DIAGONAL: number;
export declare const TILE_BITS: number;
export declare class Tilesets {
    #private;
    /**
     * @param {TiledFile} map
     * @param {Files} files
     */
    constructor(map: TiledFile, files: Files);
    /**
     * @param {number} gid With or without flip flags.
     * @param {TiledFile} [file] The map or template that it is from.
     */
    tile(gid: number, file?: TiledFile): Promise<import("./tileset.js").Tile>;
}
