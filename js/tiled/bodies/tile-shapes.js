// What each tile of a layer is made of, and where Tiled draws it.

import { box, compound } from '../../index.js';
import { invalidArgument } from '../../runtime/check.js';
import { readKind } from '../../world/2d/tile-kinds.js';
import { badData, within } from '../errors.js';
import { readProperties } from '../format/properties.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../format/tilesets.js';
import { remember } from '../remember.js';
import { placeObject } from './object-shape.js';
import { stretch } from './stretch.js';

/** @import { Placed, Shape } from '../../index.js' */
/** @import { Tile } from '../format/tileset.js' */
/** @import { Budget } from '../limits.js' */
/** @import { TiledLayerOptions } from '../types.js' */

/** @typedef {'solid' | 'one-way' | readonly Placed[]} Kind Shapes are from the image's top left. */

/**
 * A tile as it is drawn: a placed shape about the centre of its image.
 * @typedef {object} DrawnTile
 * @property {'solid' | 'one-way' | 'shaped'} kind The first two fill the image.
 * @property {Shape} shape
 * @property {number} x
 * @property {number} y
 * @property {boolean} flipX
 * @property {boolean} flipY
 * @property {0 | 90} degrees
 * @property {number} width Of the image, before it is turned.
 * @property {number} height
 */

export class TileShapes {
  #choose;
  /** @type {Map<Tile, { kind: Kind | null, bySize: Map<string, Shape> }>} */
  #known = new Map();

  /**
   * @param {TiledLayerOptions['kind']} choose
   * @param {Budget} budget
   */
  constructor(choose, budget) {
    this.#choose = choose;
    this.budget = budget;
  }

  /**
   * Draws a tile into a rectangle whose top left is the origin. An empty tile gives `null`.
   * @type {(tile: Tile, gid: number, width: number, height: number) => DrawnTile | null}
   */
  draw(tile, gid, width, height) {
    const { kind, bySize } = remember(this.#known, tile, () => ({
      kind: within(tile.label, () => this.#kindOf(tile)),
      bySize: new Map(),
    }));
    if (kind === null) return null;

    const image = imageSize(tile, width, height);
    const shape = remember(bySize, `${image.width} ${image.height}`, () =>
      within(tile.label, () => this.#shapeOf(tile, kind, image)),
    );
    // A diagonal flip is a quarter turn of the mirrored image, which keeps its bottom left corner.
    const isTurned = (gid & FLIP_DIAGONAL) !== 0;
    const shift = isTurned ? (height - width) / 2 : 0;
    return {
      ...image,
      kind: typeof kind === 'string' ? kind : 'shaped',
      shape,
      x: width / 2 + (tile.tileset.offsetX * image.width) / tile.width + shift,
      y: height / 2 + (tile.tileset.offsetY * image.height) / tile.height + shift,
      flipX: (gid & (isTurned ? FLIP_Y : FLIP_X)) !== 0,
      flipY: isTurned ? (gid & FLIP_X) === 0 : (gid & FLIP_Y) !== 0,
      degrees: isTurned ? 90 : 0,
    };
  }

  /** @type {(tile: Tile) => Kind | null} */
  #kindOf(tile) {
    const choose = this.#choose;
    if (!choose) return ownKind(tile);
    const { id, gid, type, tileset, fields } = tile;
    const chosen = choose({
      id,
      gid,
      tileset: tileset.name,
      type,
      properties: readProperties([fields], this.budget),
      // Made on demand, so that a bad outline is no fault where it is not wanted.
      get kind() {
        return ownKind(tile);
      },
    });
    return readChosen(id, chosen);
  }

  /** @type {(tile: Tile, kind: Kind, image: { width: number, height: number }) => Shape} */
  #shapeOf(tile, kind, { width, height }) {
    if (typeof kind === 'string') return box(width, height);
    const [dx, dy] = [-tile.width / 2, -tile.height / 2];
    const parts = kind.flatMap((part) => {
      const stretched = stretch(part, dx, dy, width / tile.width, height / tile.height);
      this.budget.spend('vertices', verticesOf(stretched));
      return stretched;
    });
    return compound(parts);
  }
}

/**
 * The size of a tile's image in a rectangle.
 * @type {(tile: Tile, width: number, height: number) => { width: number, height: number }}
 */
function imageSize(tile, width, height) {
  if (!tile.tileset.keepsAspect) return { width, height };
  const scale = Math.min(width / tile.width, height / tile.height);
  return { width: scale * tile.width, height: scale * tile.height };
}

/** @type {(tile: Tile) => 'solid' | Placed[]} */
function ownKind({ objects }) {
  if (objects.length === 0) return 'solid';
  return objects.map((object) =>
    within(object.label, () => {
      if (object.gid) throw badData('A tile cannot be the collision shape of another.');
      return placeObject(object);
    }),
  );
}

/**
 * Reads what a layer's `kind` gave, as a tilemap would.
 * @type {(id: number, chosen: unknown) => Kind | null}
 */
function readChosen(id, chosen) {
  if (typeof chosen !== 'object' && chosen !== 'solid' && chosen !== 'one-way') {
    throw invalidArgument('What kind gave', chosen, "'solid', 'one-way', shapes, or null for none");
  }
  const kind = readKind(id, chosen);
  if (kind === null || typeof kind === 'string') return kind;
  return kind.kind === 'compound' ? kind.parts : [{ shape: kind }];
}

/**
 * A measure of the work that some shapes make.
 * @type {(parts: readonly Placed[]) => number}
 */
export function verticesOf(parts) {
  let count = 0;
  for (const { shape } of parts) {
    if (shape.kind === 'compound') count += verticesOf(shape.parts);
    else if (shape.kind === 'polygon' || shape.kind === 'polyline') count += shape.points.length;
    else count += shape.kind === 'ellipse' ? 64 : 4;
  }
  return count;
}
