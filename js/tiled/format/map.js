// Reads the chosen layers of a map with all that they refer to, so that the rest need not wait.
import { MAX_TILE_KINDS } from '../../generated/layout-2d.js';
import { describe } from '../../runtime/check.js';
import { badData, within } from '../errors.js';
import { tooMany } from '../limits.js';
import { textIn, toWhole } from './fields.js';
import { chooseLayers } from './layers.js';
import { readObjects } from './objects.js';
import { readProperties } from './properties.js';
import { decodeChunks, listChunks } from './tile-data.js';
import { TILE_BITS, Tilesets } from './tilesets.js';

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
export function readLayers(map, keys, files) {
  const { budget } = files;
  const grid = within('The map', () => readGrid(map.root));
  const isInfinite = [true, 1, '1'].includes(map.root.infinite);
  const tilesets = new Tilesets(map, files);
  // Every layer is measured before any is decoded, so that too large a map is refused at once.
  const layers = chooseLayers(map.root, keys, budget).map((layer) => {
    const measure = () => listChunks(layer.fields, isInfinite, budget);
    return { ...layer, stored: layer.type === 'tilelayer' && within(layer.label, measure) };
  });
  return Promise.all(
    layers.map(({ fields, stored, ...layer }) =>
      within(layer.label, async () => {
        if (!stored) {
          const objects = await readObjects(fields, map, files);
          const completed = objects.map((object) => withTile(object, tilesets, budget));
          return { ...layer, objects: await Promise.all(completed) };
        }
        const chunks = await decodeChunks(fields, stored);
        const tiles = await tilesOf(chunks, tilesets);
        return { ...layer, ...grid, chunks, tiles, data: layerData(fields, budget) };
      }),
    ),
  );
}

/** @type {(map: Fields) => Grid} */
function readGrid(map) {
  const orientation = textIn(map, 'orientation') || 'orthogonal';
  if (orientation !== 'orthogonal') {
    throw badData(
      `Its orientation is ${describe(orientation)}; only orthogonal maps can be added.`,
    );
  }
  return {
    tileWidth: toWhole('tilewidth', map.tilewidth, 1),
    tileHeight: toWhole('tileheight', map.tileheight, 1),
  };
}

/** @type {(layer: Fields, budget: Budget) => TiledData} */
function layerData(layer, budget) {
  return {
    id: toWhole('id', layer.id ?? 0),
    name: textIn(layer, 'name'),
    type: textIn(layer, 'class'),
    properties: readProperties([layer], budget),
  };
}

/** @type {(object: MapObject, tilesets: Tilesets, budget: Budget) => Promise<LayerObject>} */
function withTile(object, tilesets, budget) {
  const { label, id, name, type, owners, gid, gidFile } = object;
  return within(label, async () => {
    const tile = gid & TILE_BITS ? await tilesets.tile(gid, gidFile) : undefined;
    const properties = readProperties(tile ? [tile.fields, ...owners] : owners, budget);
    return { ...object, tile, data: { id, name, type: type || (tile?.type ?? ''), properties } };
  });
}

/** @type {(chunks: Chunk[], tilesets: Tilesets) => Promise<Map<number, Tile>>} */
async function tilesOf(chunks, tilesets) {
  /** @type {Set<number>} */
  const used = new Set();
  for (const { gids } of chunks) {
    for (const gid of gids) {
      if (gid & TILE_BITS && used.add(gid).size > MAX_TILE_KINDS) {
        throw tooMany('different tiles', MAX_TILE_KINDS);
      }
    }
  }
  const gids = [...used];
  const tiles = await Promise.all(gids.map((gid) => tilesets.tile(gid)));
  return new Map(gids.map((gid, at) => [gid, tiles[at]]));
}
