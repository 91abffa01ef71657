import type { TileLayer } from '../format/map.js';
import type { TiledLayerOptions } from '../types.js';
import type { TileShapes } from './tile-shapes.js';
/** @type {(layer: TileLayer, shapes: TileShapes, options: TiledLayerOptions) => any[]} */
export declare function tilemaps(layer: TileLayer, shapes: TileShapes, { oneWay, ...options }: TiledLayerOptions): any[];
