// An object layer as the options of its bodies.
import { badValue, within } from '../errors.js';
import { rotate, toRadians } from './angles.js';
import { placeObject } from './object-shape.js';

/** @import { ObjectLayer } from '../format/map.js' */
/** @import { MapObject } from '../format/objects.js' */
/** @import { Tile } from '../format/tileset.js' */
/** @import { TiledLayerOptions } from '../types.js' */
/** @import { TileShapes } from './tile-shapes.js' */

/** @type {(layer: ObjectLayer, shapes: TileShapes, options: TiledLayerOptions) => any[]} */
export function objectBodies(layer, shapes, options) {
  return layer.objects.flatMap((object) => {
    const { label, tile, data } = object;
    const body = within(label, () =>
      tile ? placeTile(object, tile, shapes, options) : placeObject(object),
    );
    if (!body) return [];
    return { ...options, ...body, x: layer.x + body.x, y: layer.y + body.y, isStatic: true, data };
  });
}

/**
 * @param {MapObject} object
 * @param {Tile} tile
 * @param {TileShapes} shapes
 * @param {TiledLayerOptions} options
 */
function placeTile(object, tile, shapes, { oneWay }) {
  const width = object.width || tile.width;
  const height = object.height || tile.height;
  if (width < 0 || height < 0) throw badValue('Its size', [width, height], 'above 0');
  const drawn = shapes.draw(tile, object.gid, width, height);
  if (!drawn) return null;
  const [anchorX, anchorY] = tile.tileset.anchor;
  const [dx, dy] = rotate(drawn.x - anchorX * width, drawn.y - anchorY * height, object.rotation);
  return {
    shape: drawn.shape,
    x: object.x + dx,
    y: object.y + dy,
    angle: toRadians(object.rotation + drawn.degrees),
    flipX: drawn.flipX,
    flipY: drawn.flipY,
    oneWay: oneWay || drawn.kind === 'one-way',
  };
}
