import type { Fields } from './fields.js';
import type { Files, TiledFile } from './files.js';
export type MapObject = {
    /**
     * For a message.
     */
    label: string;
    id: number;
    name: string;
    type: string;
    /**
     * What its properties come from: its template, and then itself.
     */
    owners: Fields[];
    x: number;
    y: number;
    width: number;
    height: number;
    /**
     * In degrees clockwise, about `x, y`.
     */
    rotation: number;
    shape: (typeof SHAPES)[number] | 'rectangle';
    /**
     * Of a polygon or a polyline; flat, and from `x, y`.
     */
    points: number[];
    /**
     * With its flip flags; 0 unless it is a tile object.
     */
    gid: number;
    /**
     * The file whose tilesets the gid counts in.
     */
    gidFile: TiledFile;
};
/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */
/** @import { Files, TiledFile } from './files.js' */
/**
 * @typedef {object} MapObject
 * @property {string} label For a message.
 * @property {number} id
 * @property {string} name
 * @property {string} type
 * @property {Fields[]} owners What its properties come from: its template, and then itself.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} rotation In degrees clockwise, about `x, y`.
 * @property {(typeof SHAPES)[number] | 'rectangle'} shape
 * @property {number[]} points Of a polygon or a polyline; flat, and from `x, y`.
 * @property {number} gid With its flip flags; 0 unless it is a tile object.
 * @property {TiledFile} gidFile The file whose tilesets the gid counts in.
 */
declare const SHAPES: readonly ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];
/** @type {(group: Fields, file: TiledFile, files: Files) => Promise<MapObject[]>} */
export declare function readObjects(group: Fields, file: TiledFile, files: Files): Promise<MapObject[]>;
export {};
