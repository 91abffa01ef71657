// The shape of an object that is not a tile.
import { box, capsule, circle, ellipse, polygon, polyline } from '../../index.js';
import { rotate, toRadians } from './angles.js';

/** @import { Shape } from '../../index.js' */
/** @import { MapObject } from '../format/objects.js' */

/**
 * Tiled turns an object about its position, which for a sized shape is a corner and not the centre.
 * @type {(object: MapObject) => { shape: Shape, x: number, y: number, angle: number }}
 */
export function placeObject(object) {
  const { shape, points, x, y, width, height, rotation } = object;
  const angle = toRadians(rotation);
  if (shape === 'polygon') return { shape: polygon(points), x, y, angle };
  if (shape === 'polyline') return { shape: polyline(points), x, y, angle };
  if (shape === 'point') return { shape: circle(0), x, y, angle };
  const [dx, dy] = rotate(width / 2, height / 2, rotation);
  return { shape: filling(shape, Math.abs(width), Math.abs(height)), x: x + dx, y: y + dy, angle };
}

/** @type {(shape: MapObject['shape'], width: number, height: number) => Shape} */
function filling(shape, width, height) {
  if (shape === 'ellipse') return oval(width / 2, height / 2);
  if (shape !== 'capsule') return box(width, height);
  const radius = Math.min(width, height) / 2;
  const [x, y] = [width / 2 - radius, height / 2 - radius];
  return capsule(-x, -y, x, y, radius);
}

/** @type {(radiusX: number, radiusY: number) => Shape} */
export function oval(radiusX, radiusY) {
  return radiusX === radiusY ? circle(radiusX) : ellipse(radiusX, radiusY);
}
