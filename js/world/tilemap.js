// A grid of tiles that is one static body.
import { checkOptions, invalidArgument } from '../check.js';
import { checkCoordinate, checkScale, MAX_MAGNITUDE } from '../geometry/space.js';
import { checkFlag, internals } from './body.js';
import { Body } from './body-2d.js';
import { SENSOR, STATIC } from './layout.js';
import { noMemory } from './store.js';
import { checkWhole, TileIds } from './tile-ids.js';
import { TileKinds } from './tile-kinds.js';

/** @import { Placed } from '../geometry/space-2d.js' */
/** @import { HeldShape } from './held-shapes.js' */
/** @import { Store } from './store.js' */
/** @import { TileKind } from './tile-kinds.js' */

/**
 * @template {string} [Layer=string]
 * @template [Data=any]
 * @typedef {object} TilemapOptions
 * @property {ArrayLike<number> | ArrayLike<ArrayLike<number>>} tiles Whole-number ids: flat, or an
 *   array of rows. They are copied. Up to 4096 by 4096, or any other shape of that area.
 * @property {number} [columns] Needed where `tiles` is flat.
 * @property {number} tileSize The side of a tile.
 * @property {number} [x] The map's minimum corner; 0 by default.
 * @property {number} [y]
 * @property {Layer} [layer] `'default'` by default.
 * @property {{ readonly [id: number]: TileKind | null | undefined } | ReadonlyMap<number, TileKind>} [kinds]
 *   What each id is made of; other ids are empty. Without it, every id but 0 is solid.
 * @property {boolean} [sensor] It has contacts and events, but never blocks or pushes.
 * @property {Data} [data]
 */

/** @typedef {HeldShape & { ids: TileIds, kinds: TileKinds, tileSize: number }} Grid */

const OPTIONS = ['tiles', 'columns', 'tileSize', 'x', 'y', 'layer', 'kinds', 'sensor', 'data'];
/** The properties of a body that a tilemap cannot change. */
const FIXED = { shape: undefined, angle: 0, scale: 1, isStatic: true, fast: false };

/** @param {Tilemap} map */
const gridOf = (map) => /** @type {Grid} */ (internals.heldBy(map));
/** @param {Tilemap} map */
const storeOf = (map) => /** @type {Store} */ (internals.storeOf(map));

/**
 * A static body made of tiles, whose `x` and `y` are its minimum corner. It may be moved, but not
 * turned or scaled, and it has no `shape`.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {Body<Data, Layer>}
 */
export class Tilemap extends Body {
  get columns() {
    return gridOf(this).columns;
  }

  get rows() {
    return gridOf(this).ids.rows;
  }

  get tileSize() {
    return gridOf(this).tileSize;
  }

  /**
   * The id in a cell; 0 outside the map.
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  get(column, row) {
    const { ids } = gridOf(this);
    const cell = ids.cellAt(column, row);
    return cell < 0 ? 0 : ids.all[cell];
  }

  /**
   * Changes a tile. Every later step, query and move sees it.
   * @param {number} column
   * @param {number} row
   * @param {number} id
   * @returns {void}
   */
  set(column, row, id) {
    internals.indexOf(this);
    const { ids, kinds, address } = gridOf(this);
    const cell = ids.cellAt(column, row);
    if (cell < 0) {
      const expected = `a cell from (0, 0) to (${ids.columns - 1}, ${ids.rows - 1})`;
      throw invalidArgument('(column, row)', `(${column}, ${row})`, expected);
    }
    checkWhole('id', id);
    ids.set(cell, id);
    storeOf(this).exports.tilemap_set(address, column, row, kinds.numberOf(id));
  }

  /**
   * The tiles that a placed shape overlaps or touches, row by row. Empty ones are left out.
   * @param {Placed} placed
   * @returns {{ column: number, row: number, id: number }[]}
   */
  tilesIn(placed) {
    const store = storeOf(this);
    const staged = store.stage('placed', placed);
    const count = store.exports.tilemap_query(store.world, internals.indexOf(this), staged);
    store.refresh();
    if (count < 0) throw noMemory('for the results of this query');
    const { u32 } = store.instance;
    const first = u32[store.foundList] >>> 2;
    const { columns, ids } = gridOf(this);
    return Array.from(u32.subarray(first, first + count).sort(), (cell) => ({
      column: cell % columns,
      row: Math.floor(cell / columns),
      id: ids.all[cell],
    }));
  }

  static {
    for (const [name, fixed] of Object.entries(FIXED)) {
      Object.defineProperty(Tilemap.prototype, name, {
        configurable: true,
        get: () => fixed,
        set(value) {
          internals.indexOf(this);
          if (value !== fixed)
            throw invalidArgument(`A tilemap's ${name}`, value, `left as ${fixed}`);
        },
      });
    }
  }
}

/**
 * @param {Store} store
 * @param {TilemapOptions} options
 * @returns {Tilemap}
 */
export function addTilemap(store, options) {
  checkOptions('addTilemap', options, OPTIONS);
  const { x = 0, y = 0, layer = 'default', sensor = false, data } = options;
  const position = { x: checkCoordinate('x', x), y: checkCoordinate('y', y) };
  const flags = STATIC | checkFlag('sensor', sensor, SENSOR);
  const tileSize = checkScale('tileSize', options.tileSize);
  const kinds = new TileKinds(options.kinds);
  const ids = new TileIds(options.tiles, options.columns);
  const { columns, rows, all } = ids;
  if (tileSize * Math.max(columns, rows) > MAX_MAGNITUDE) {
    throw invalidArgument('tileSize', tileSize, `small enough for a map within ${MAX_MAGNITUDE}`);
  }
  const number = store.layers.numberOf('layer', layer);

  const { exports, instance } = store;
  const address = kinds.createMap(store, columns, rows, tileSize);
  const cells = new Uint16Array(instance.memory.buffer, exports.tilemap_cells(address) >>> 0);
  for (let i = 0; i < all.length; i++) cells[i] = kinds.numberOf(all[i]);
  exports.tilemap_index(address);
  /** @type {Grid} */
  const grid = { shape: undefined, address, users: 1, columns, ids, kinds, tileSize };
  return store.add(Tilemap, grid, position, number, flags, data);
}

/**
 * What an id of a map is made of, for drawing it.
 * @param {Tilemap} map
 * @param {number} id
 */
export function tileKind(map, id) {
  return gridOf(map).kinds.kindOf(id);
}
