// One tileset: how its tiles are drawn, and what it says of each.

import { badData, within } from '../errors.js';
import { remember } from '../remember.js';
import { choiceIn, classIn, fieldsIn, numberIn, textIn, toWhole } from './fields.js';

/** @import { Fields } from './fields.js' */
/** @import { MapObject } from './objects.js' */

/**
 * @typedef {object} Tile
 * @property {string} label For a message.
 * @property {Tileset} tileset
 * @property {number} id
 * @property {number} gid In the map; 0 if only a template lists its tileset.
 * @property {string} type
 * @property {Fields} fields What its properties come from.
 * @property {number} width Of its image.
 * @property {number} height
 * @property {MapObject[]} objects Its collision shapes.
 */

/** The point of a tile object that lies at its position, in shares of its size. */
const ANCHORS = /** @type {Record<string, number[]>} */ ({
  unspecified: [0, 1],
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
});

export class Tileset {
  #label;
  #root;
  #firstGid;
  #described;
  /** @type {Map<number, Tile>} */
  #tiles = new Map();
  /** The ids of a collection of images, which may have gaps; none for a sheet. */
  #images;

  /**
   * @param {string} label
   * @param {Fields} root
   * @param {number | undefined} firstGid In the map.
   * @param {Pick<Tile, 'id' | 'fields' | 'objects'>[]} described The tiles that the file lists.
   */
  constructor(label, root, firstGid, described) {
    this.#label = label;
    this.#root = root;
    this.#firstGid = firstGid;
    this.#described = new Map(described.map((tile) => [tile.id, tile]));
    this.#images = new Set(described.filter(({ fields }) => 'image' in fields).map(({ id }) => id));
    const offset = fieldsIn(root, 'tileoffset');
    this.name = textIn(root, 'name');
    /** Infinite if the file does not say, as before Tiled 0.13. */
    this.count = this.#images.size || toWhole('tilecount', root.tilecount ?? 0) || Infinity;
    this.offsetX = numberIn(offset, 'x');
    this.offsetY = numberIn(offset, 'y');
    this.anchor = ANCHORS[choiceIn(root, 'objectalignment', Object.keys(ANCHORS))];
    this.fitsGrid = choiceIn(root, 'tilerendersize', ['tile', 'grid']) === 'grid';
    this.keepsAspect = choiceIn(root, 'fillmode', ['stretch', 'preserve-aspect-fit']) !== 'stretch';
  }

  /** Every tile. The count must be finite. */
  tiles() {
    const ids = this.#images.size > 0 ? this.#images : Array(this.count).keys();
    return Array.from(ids, (id) => this.tile(id));
  }

  /** @type {(id: number) => Tile} */
  tile(id) {
    const label = `${this.#label}: Tile ${id}`;
    return remember(this.#tiles, id, () => within(label, () => this.#read(id, label)));
  }

  /** @type {(id: number, label: string) => Tile} */
  #read(id, label) {
    if (this.#images.size > 0 ? !this.#images.has(id) : id >= this.count) {
      throw badData(
        'The map uses it, but the tileset has no such tile. Erase it in Tiled, or save the tileset ' +
          'again if its image has grown.',
      );
    }
    const { fields = {}, objects = [] } = this.#described.get(id) ?? {};
    /** @param {'width' | 'height'} side A tile of a collection may be only a part of its image. */
    const size = (side) =>
      this.#images.has(id)
        ? toWhole(`Its image's ${side}`, fields[side] ?? fields[`image${side}`], 1)
        : toWhole(`tile${side}`, this.#root[`tile${side}`], 1);
    return {
      label,
      tileset: this,
      id,
      gid: this.#firstGid ? this.#firstGid + id : 0,
      type: classIn(fields),
      fields,
      width: size('width'),
      height: size('height'),
      objects,
    };
  }
}
