import type { ObjectLayer } from '../format/map.js';
import type { TiledLayerOptions } from '../types.js';
import type { TileShapes } from './tile-shapes.js';
/** @import { ObjectLayer } from '../format/map.js' */
/** @import { MapObject } from '../format/objects.js' */
/** @import { Tile } from '../format/tileset.js' */
/** @import { TiledLayerOptions } from '../types.js' */
/** @import { TileShapes } from './tile-shapes.js' */
/** @type {(layer: ObjectLayer, shapes: TileShapes, options: TiledLayerOptions) => any[]} */
export declare function objectBodies(layer: ObjectLayer, shapes: TileShapes, options: TiledLayerOptions): any[];
