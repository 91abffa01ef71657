// A grid of tiles that is one static body.
import { DISABLED, SENSOR, STATIC } from '../../generated/layout-common.js';
import { checkOptions, invalidArgument } from '../../runtime/check.js';
import { Body2D, idIn, REMOVED_ID, removedBody } from '../body.js';
import { queryFailure } from '../queries.js';
import { checkFlag, checkGroup, NO_FACING } from '../values.js';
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
 * @property {number} tileSize The side of a tile.
 * @property {number} [x] The map's minimum corner; 0 by default.
 * @property {number} [y]
 * @property {Layer} [layer] `'default'` by default.
 * @property {{ readonly [id: number]: TileKind | null | undefined } | ReadonlyMap<number, TileKind>} [kinds]
 *   What each id is made of; other ids are empty. Without it, every id but 0 is solid.
 * @property {boolean} [sensor] It has contacts and events, but never blocks or pushes.
 * @property {boolean} [enabled] `false` hides it from every step, query and mover.
 * @property {number} [group] Bodies of the same group, other than 0, never meet it.
 * @property {Data} [data]
 */

const OPTIONS = [
  'tiles',
  'columns',
  'tileSize',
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
const FIXED = { shape: undefined, angle: 0, scale: 1, isStatic: true, fast: false };

/**
 * What an id of a map is made of, for drawing it.
 * @type {(map: Tilemap, id: number) => ReturnType<TileKinds['kindOf']> | undefined}
 */
export let tileKind;

/**
 * A static body made of tiles, whose `x` and `y` are its minimum corner. It may be moved, but not
 * turned or scaled, and it has no `shape`.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {Body2D<Data, Layer>}
 */
export class Tilemap extends Body2D {
  #store;
  /** @type {Grid} */
  #grid;

  /**
   * Tilemaps come from a world's `addTilemap()`.
   * @param {Store} store
   * @param {number} id
   */
  constructor(store, id) {
    super(store, id);
    this.#store = store;
    this.#grid = store.held[id].source;
  }

  get columns() {
    return this.#grid.columns;
  }

  get rows() {
    return this.#grid.ids.rows;
  }

  get tileSize() {
    return this.#grid.tileSize;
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
    const store = this.#store;
    store.exports.sb_world_before_tile_edit(store.world, store.putId(idIn(store, this)));
    this.#grid.putTile(store, cell);
  }

  /**
   * The tiles that a placed shape overlaps or touches, row by row. Empty ones are left out.
   * @param {Placed} placed
   * @returns {{ column: number, row: number, id: number }[]}
   */
  tilesIn(placed) {
    const store = this.#store;
    const { exports, world, at } = store;
    const shape = store.putPlaced(placed);
    const id = idIn(store, this);
    if (id === REMOVED_ID) throw removedBody(this);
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
    tileKind = (map, id) => map.#grid.kinds.kindOf(id);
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

/** @type {(store: Store, options: TilemapOptions) => Tilemap} */
export function addTilemap(store, options) {
  checkOptions('addTilemap', options, OPTIONS);
  const { x = 0, y = 0, layer = 'default', sensor = false, group = 0, tileSize, data } = options;
  const { enabled = true } = options;
  const flags =
    STATIC |
    checkFlag('sensor', sensor, SENSOR) |
    (checkFlag('enabled', enabled, DISABLED) ^ DISABLED);
  if (typeof tileSize !== 'number') throw invalidArgument('tileSize', tileSize, 'a number above 0');
  const kinds = new TileKinds(options.kinds);
  /** @type {any} */
  const shape = new Grid(TileIds.from(options.tiles, options.columns), kinds, tileSize);
  const kind = { layer, flags, mass: 1, group: checkGroup(group), facing: NO_FACING };
  return store.add(Tilemap, { shape, x, y, z: 0, orientation: 0, scale: 1 }, kind, data);
}
