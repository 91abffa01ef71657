// Finds the tile that a gid stands for. A tileset is read when one of its tiles is first asked for.

import { describe } from '../../runtime/check.js';
import { badData, within } from '../errors.js';
import { remember } from '../remember.js';
import { fieldsIn, isFields, listIn, textIn, toWhole } from './fields.js';
import { pathFrom } from './files.js';
import { readObjects } from './objects.js';
import { Tileset } from './tileset.js';

/** @import { Fields } from './fields.js' */
/** @import { Files, TiledFile } from './files.js' */

/**
 * @typedef {object} Reference
 * @property {number} firstGid
 * @property {string | Fields} source The path of a tileset, or the whole of an embedded one.
 */

/** The top bits of a gid. The one below these is for hexagonal maps. */
export const FLIP_X = 1 << 31;
export const FLIP_Y = 1 << 30;
export const FLIP_DIAGONAL = 1 << 29;
export const TILE_BITS = 2 ** 28 - 1;

export class Tilesets {
  #map;
  #files;
  /** @type {Map<TiledFile, Reference[]>} */
  #references = new Map();
  /** @type {Map<Reference['source'], Promise<Tileset>>} */
  #loaded = new Map();

  /**
   * @param {TiledFile} map
   * @param {Files} files
   */
  constructor(map, files) {
    this.#map = map;
    this.#files = files;
  }

  /**
   * @param {number} gid With or without flip flags.
   * @param {TiledFile} [file] The map or template that it is from.
   */
  async tile(gid, file = this.#map) {
    const bare = gid & TILE_BITS;
    const reference = this.#referencesIn(file).findLast(({ firstGid }) => firstGid <= bare);
    if (!reference) throw badData(`No tileset has the gid ${bare}.`);
    const { firstGid, source } = reference;
    const tileset = await remember(this.#loaded, source, () => this.#load(source, file));
    return tileset.tile(bare - firstGid);
  }

  /** @type {(file: TiledFile) => Reference[]} */
  #referencesIn(file) {
    return remember(this.#references, file, () => {
      const { root } = file;
      const listed = root.tileset ? [fieldsIn(root, 'tileset')] : listIn(root, 'tilesets');
      this.#files.budget.spend('tilesets', listed.length);
      const references = listed.map((fields) => ({
        firstGid: toWhole("A tileset's firstgid", fields.firstgid, 1),
        source: fields.source ? pathFrom(file, textIn(fields, 'source')) : fields,
      }));
      return references.sort((a, b) => a.firstGid - b.firstGid);
    });
  }

  /** @type {(source: Reference['source'], referrer: TiledFile) => Promise<Tileset>} */
  async #load(source, referrer) {
    const files = this.#files;
    const file =
      typeof source === 'string'
        ? await files.open(source, 'tileset')
        : { path: referrer.path, root: source };
    const inMap = this.#referencesIn(this.#map).find((other) => other.source === source);
    const label = `Tileset ${describe(file.root.name ?? file.path)}`;
    return within(label, async () => {
      const described = await Promise.all(
        tilesIn(file.root).map(async (fields) => {
          const id = toWhole("A tile's id", fields.id);
          const read = () => readObjects(fieldsIn(fields, 'objectgroup'), file, files);
          return { id, fields, objects: await within(`Tile ${id}`, read) };
        }),
      );
      return new Tileset(label, file.root, inMap?.firstGid, described);
    });
  }
}

/** @type {(tileset: Fields) => Fields[]} */
function tilesIn(tileset) {
  if (!isFields(tileset.tiles) && !tileset.tileproperties) return listIn(tileset, 'tiles');
  // Before Tiled 1.2, JSON has the tiles by id, and their properties apart.
  const [tiles, properties, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((key) =>
    fieldsIn(tileset, key),
  );
  return Object.keys({ ...tiles, ...properties }).map((id) => ({
    ...tiles[id],
    id,
    properties: properties[id],
    propertytypes: types[id],
  }));
}
