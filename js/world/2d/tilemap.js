// A grid of tiles that is one static body.
import { DISABLED, SENSOR, STATIC } from '../../generated/layout-common.js';
import { checkOptions, invalidArgument } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { liveId, removedBody, storeOf } from '../body.js';
import { queryFailure } from '../queries.js';
import { checkFlag, checkGroup, NO_FACING } from '../values.js';
import { Body2D } from './body.js';
import { Grid } from './grid.js';
import { checkWhole, TileIds } from './tile-ids.js';
import { TileKinds } from './tile-kinds.js';

/** @import { Placed } from '../../shapes/space-2d.js' */
/** @import { Store } from '../store.js' */
/** @import { TileKind } from './tile-kinds.js' */

/**
 * @template {string} [Layer=string]
 * @template [Data=any]
 * @typedef {object} TilemapOptions
 * @property {ArrayLike<number> | ArrayLike<ArrayLike<number>>} tiles Whole-number ids: flat, or an
 *   array of rows. They are copied. Up to 4096 by 4096, or any other shape of that area.
 * @property {number} [columns] Needed where `tiles` is flat.
 * @property {number} [tileSize] The side of a tile. Give this, or the next two.
 * @property {number} [tileWidth]
 * @property {number} [tileHeight]
 * @property {number} [x] The map's minimum corner; 0 by default.
 * @property {number} [y]
 * @property {Layer} [layer] `'default'` by default.
 * @property {{ readonly [id: number]: TileKind | null | undefined } | ReadonlyMap<number, TileKind | null>} [kinds]
 *   What each id is made of. Other ids are empty, unless their top bits are Tiled's flags and flip
 *   a listed one. Without it, every id above 0 is solid.
 * @property {boolean} [sensor] It has contacts and events, but never blocks or pushes.
 * @property {boolean} [enabled] `false` hides it from every step, query and mover.
 * @property {number} [group] Bodies of the same group, other than 0, never meet it.
 * @property {Data} [data]
 */

const OPTIONS = [
  'tiles',
  'columns',
  'tileSize',
  'tileWidth',
  'tileHeight',
  'x',
  'y',
  'layer',
  'kinds',
  'sensor',
  'enabled',
  'group',
  'data',
];
/** The properties of a body that a tilemap cannot change. */
const FIXED = {
  shape: undefined,
  angle: 0,
  scale: 1,
  flipX: false,
  flipY: false,
  isStatic: true,
  fast: false,
};

/**
 * What a map's ids are made of, for drawing it.
 * @type {(map: Tilemap) => TileKinds}
 */
export let kindsOf;

/**
 * A static body made of tiles, whose `x` and `y` are its minimum corner. It may be moved, but not
 * turned, scaled or flipped, and it has no `shape`.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {Body2D<Data, Layer>}
 */
export class Tilemap extends Body2D {
  /** @type {Grid} */
  #grid;

  /**
   * Tilemaps come from a world's `addTilemap()`.
   * @internal
   * @param {Store} store
   * @param {number} id
   */
  constructor(store, id) {
    super(store, id);
    this.#grid = store.held[id].source;
  }

  get columns() {
    return this.#grid.columns;
  }

  get rows() {
    return this.#grid.ids.rows;
  }

  /** NaN where tiles are not square. */
  get tileSize() {
    return this.tileWidth === this.tileHeight ? this.tileWidth : NaN;
  }

  get tileWidth() {
    return this.#grid.tileWidth;
  }

  get tileHeight() {
    return this.#grid.tileHeight;
  }

  /**
   * The box around all of its cells, empty or not.
   * @override
   */
  get bounds() {
    const { x, y, columns, rows, tileWidth, tileHeight } = this;
    return { minX: x, minY: y, maxX: x + columns * tileWidth, maxY: y + rows * tileHeight };
  }

  /**
   * The id in a cell; 0 outside the map.
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  get(column, row) {
    const { ids } = this.#grid;
    const cell = ids.cellAt(column, row);
    return cell < 0 ? 0 : ids.get(cell);
  }

  /**
   * Changes a tile. Every later step, query and move sees it.
   * @param {number} column
   * @param {number} row
   * @param {number} id
   * @returns {void}
   */
  set(column, row, id) {
    if (this.removed) throw removedBody(this);
    const { ids } = this.#grid;
    const cell = ids.cellAt(column, row);
    if (cell < 0) {
      const expected = `a cell from (0, 0) to (${ids.columns - 1}, ${ids.rows - 1})`;
      throw invalidArgument('(column, row)', `(${column}, ${row})`, expected);
    }
    ids.set(cell, checkWhole('id', id));
    const store = storeOf(this);
    store.exports.sb_world_before_tile_edit(store.world, store.putId(liveId(this)));
    this.#grid.putTile(store, cell);
  }

  /**
   * The tiles that a placed shape overlaps or touches, row by row. Empty ones are left out.
   * @param {Placed} placed
   * @returns {{ column: number, row: number, id: number }[]}
   */
  tilesIn(placed) {
    const store = storeOf(this);
    const { exports, world, at } = store;
    const shape = store.putPlaced(placed);
    const id = liveId(this);
    const status = exports.sb_world_query_tiles(world, store.putId(id), shape, at.count);
    if (status) throw queryFailure(store, status, {});
    store.refresh();
    const first = store.word(store.results + store.layout.RESULTS.indices) >>> 2;
    const { columns, ids } = this.#grid;
    return Array.from(store.u32.subarray(first, first + store.word(at.count)), (cell) => ({
      column: cell % columns,
      row: Math.floor(cell / columns),
      id: ids.get(cell),
    }));
  }

  static {
    kindsOf = (map) => map.#grid.kinds;
    for (const [name, fixed] of Object.entries(FIXED)) {
      Object.defineProperty(Tilemap.prototype, name, {
        configurable: true,
        get: () => fixed,
        set(value) {
          if (this.removed) throw removedBody(this);
          if (value !== fixed)
            throw invalidArgument(`A tilemap's ${name}`, value, `left as ${fixed}`);
        },
      });
    }
  }
}

/** @type {(options: TilemapOptions) => [width: number, height: number]} */
function readTileSize({ tileSize, tileWidth, tileHeight }) {
  if (tileWidth === undefined && tileHeight === undefined) {
    if (typeof tileSize === 'number') return [tileSize, tileSize];
    throw invalidArgument('tileSize', tileSize, 'a number above 0');
  }
  if (tileSize !== undefined) {
    throw invalidArgument('tileSize', tileSize, 'left out, with a tileWidth and a tileHeight');
  }
  if (typeof tileWidth !== 'number')
    throw invalidArgument('tileWidth', tileWidth, 'a number above 0');
  if (typeof tileHeight !== 'number')
    throw invalidArgument('tileHeight', tileHeight, 'a number above 0');
  return [tileWidth, tileHeight];
}

/** @type {(store: Store, options: TilemapOptions) => Tilemap} */
export function addTilemap(store, options) {
  checkOptions('addTilemap', options, OPTIONS);
  const { x = 0, y = 0, layer = 'default', sensor = false, group = 0, data } = options;
  const { enabled = true } = options;
  const flags =
    STATIC |
    checkFlag('sensor', sensor, SENSOR) |
    (checkFlag('enabled', enabled, DISABLED) ^ DISABLED);
  const tileSize = readTileSize(options);
  const kinds = TileKinds.from(options.kinds);
  const ids = TileIds.from(options.tiles, options.columns);
  if (kinds.areOthersSolid && ids.includes(-1) && ids.includes(0)) {
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      'tiles has both -1 and 0, so 0 may be empty or a tile. Give kinds to say which ids are solid, ' +
        "as in { 0: 'solid', 1: 'solid' }.",
    );
  }
  /** @type {any} */
  const shape = new Grid(ids, kinds, ...tileSize);
  const kind = { layer, flags, mass: 1, group: checkGroup(group), facing: NO_FACING };
  return store.add(Tilemap, { shape, x, y, z: 0, orientation: 0, scale: 1, flips: 0 }, kind, data);
}
