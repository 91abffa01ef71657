// A tile layer as the options of its tilemap, whose ids are the map's own gids.
import { invalidArgument } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { within } from '../errors.js';
import { footprint } from './footprint.js';
import { fillGrid } from './grid.js';
import { islands } from './islands.js';

/** @import { TileLayer } from '../format/map.js' */
/** @import { Tile } from '../format/tileset.js' */
/** @import { TiledLayerOptions } from '../types.js' */
/** @import { CellKind, Piece } from './footprint.js' */
/** @import { TileShapes } from './tile-shapes.js' */

/** With more tiles than this in its tilesets, a tilemap gets kinds only for those that it uses. */
const MAX_SPARE_TILES = 8192;

/** @type {(layer: TileLayer, shapes: TileShapes, options: TiledLayerOptions) => any[]} */
export function tilemaps(layer, shapes, { oneWay = false, ...options }) {
  if (typeof oneWay !== 'boolean') {
    throw invalidArgument('oneWay', oneWay, 'true or false for tiles');
  }
  const { tileWidth, tileHeight, data } = layer;
  const origin = sharedOffset([...layer.tiles.values()]);
  /** @type {Map<number, CellKind | null>} What each gid puts in its own cell. */
  const kinds = new Map();
  /** @type {Map<number, Piece[]>} And in others. */
  const overhangs = new Map();
  for (const [gid, tile] of [...layer.tiles, ...spareTiles(layer, origin)]) {
    const pieces = piecesOf(tile, gid, layer, origin, shapes, oneWay);
    const own = pieces.find(({ column, row }) => column === 0 && row === 0);
    const others = pieces.filter((piece) => piece !== own);
    kinds.set(gid, own?.kind ?? null);
    if (others.length > 0 && layer.tiles.has(gid)) overhangs.set(gid, others);
  }
  return islands(layer.chunks).map((chunks) => {
    const { column, row, ...grid } = fillGrid(chunks, kinds, overhangs, shapes.budget);
    const x = layer.x + origin.x + column * tileWidth;
    const y = layer.y + origin.y + row * tileHeight;
    return { ...options, ...grid, tileWidth, tileHeight, x, y, data };
  });
}

/**
 * Where all tiles have one offset, the tilemap moves by it, and they stay within their cells.
 * @param {Tile[]} tiles
 */
function sharedOffset(tiles) {
  const { offsetX: x = 0, offsetY: y = 0 } = tiles[0]?.tileset ?? {};
  const isShared = tiles.every(({ tileset }) => tileset.offsetX === x && tileset.offsetY === y);
  return isShared ? { x, y } : { x: 0, y: 0 };
}

/**
 * The other tiles of the layer's tilesets that fit a cell, which a game may `set` later.
 * @type {(layer: TileLayer, origin: { x: number, y: number }) => [gid: number, tile: Tile][]}
 */
function spareTiles({ tiles, tileWidth, tileHeight }, origin) {
  const tilesets = [...new Set(Array.from(tiles.values(), ({ tileset }) => tileset))];
  if (tilesets.reduce((sum, { count }) => sum + count, 0) > MAX_SPARE_TILES) return [];
  return tilesets
    .filter(({ offsetX, offsetY }) => offsetX === origin.x && offsetY === origin.y)
    .flatMap((tileset) => tileset.tiles())
    .filter(
      ({ gid, width, height }) => !tiles.has(gid) && width === tileWidth && height === tileHeight,
    )
    .map((tile) => [tile.gid, tile]);
}

/**
 * @type {(tile: Tile, gid: number, layer: TileLayer, origin: { x: number, y: number },
 *   shapes: TileShapes, oneWay: boolean) => Piece[]}
 */
function piecesOf(tile, gid, layer, origin, shapes, oneWay) {
  const { tileWidth, tileHeight } = layer;
  const [width, height] = tile.tileset.fitsGrid
    ? [tileWidth, tileHeight]
    : [tile.width, tile.height];
  const drawn = shapes.draw(tile, gid, width, height);
  if (!drawn || (oneWay && drawn.kind === 'shaped' && !layer.tiles.has(gid))) return [];
  // Tiled stands a tile on the bottom left corner of its cell.
  const [x, y] = [drawn.x - origin.x, drawn.y - origin.y + tileHeight - height];
  return within(tile.label, () => {
    if (oneWay && drawn.kind === 'shaped') throw shapedOneWay();
    const kind = oneWay ? 'one-way' : drawn.kind;
    return footprint({ ...drawn, x, y, kind }, layer, shapes.budget);
  });
}

function shapedOneWay() {
  return new SweepboxError(
    'INVALID_SHAPE',
    'It has collision shapes, but only a whole tile can be one-way. Give the layer ' +
      "`kind: () => 'one-way'` to ignore them.",
  );
}
