import type { Shape } from '../../index.js';
import type { MapObject } from '../format/objects.js';
/** @import { Shape } from '../../index.js' */
/** @import { MapObject } from '../format/objects.js' */
/**
 * Tiled turns an object about its position, which for a sized shape is a corner and not the centre.
 * @type {(object: MapObject) => { shape: Shape, x: number, y: number, angle: number }}
 */
export declare function placeObject(object: MapObject): {
    shape: Shape;
    x: number;
    y: number;
    angle: number;
};
/** @type {(radiusX: number, radiusY: number) => Shape} */
export declare function oval(radiusX: number, radiusY: number): Shape;
