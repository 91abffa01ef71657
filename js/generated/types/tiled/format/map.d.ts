import type { TiledData } from '../types.js';
import type { Files, TiledFile } from './files.js';
import type { MapObject } from './objects.js';
import type { Chunk } from './tile-data.js';
import type { Tile } from './tileset.js';
export type Layer = {
    key: string;
    label: string;
    x: number;
    y: number;
};
export type Grid = {
    tileWidth: number;
    tileHeight: number;
};
export type LayerObject = MapObject & {
    tile?: Tile;
    data: TiledData;
};
export type ObjectLayer = Layer & {
    objects: LayerObject[];
};
export type TileLayer = Layer & Grid & {
    chunks: Chunk[];
    tiles: Map<number, Tile>;
    data: TiledData;
};
/** @import { Budget } from '../limits.js' */
/** @import { TiledData } from '../types.js' */
/** @import { Fields } from './fields.js' */
/** @import { Files, TiledFile } from './files.js' */
/** @import { MapObject } from './objects.js' */
/** @import { Chunk } from './tile-data.js' */
/** @import { Tile } from './tileset.js' */
/** @typedef {{ key: string, label: string, x: number, y: number }} Layer */
/** @typedef {{ tileWidth: number, tileHeight: number }} Grid */
/** @typedef {MapObject & { tile?: Tile, data: TiledData }} LayerObject */
/** @typedef {Layer & { objects: LayerObject[] }} ObjectLayer */
/**
 * `tiles` has the tile of each gid that the layer uses, flip flags and all.
 * @typedef {Layer & Grid & { chunks: Chunk[], tiles: Map<number, Tile>, data: TiledData }} TileLayer
 */
/** @type {(map: TiledFile, keys: string[], files: Files) => Promise<(TileLayer | ObjectLayer)[]>} */
export declare function readLayers(map: TiledFile, keys: string[], files: Files): Promise<(ObjectLayer | TileLayer)[]>;
