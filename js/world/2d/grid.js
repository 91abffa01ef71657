// What a tilemap is made of, as JS knows it. It stands in the place of a body's shape: C's copy is
// made from it, and can be made again.
import { CAPACITY, SHAPE_KIND } from '../../generated/layout-common.js';
import { invalidArgument } from '../../runtime/check.js';
import { noMemory } from '../../runtime/wasm.js';
import { createShape } from '../../shapes/shape.js';
import { FLIP_UNIT } from './tile-kinds.js';

/** @import { Stage } from '../../shapes/stage.js' */
/** @import { Store } from '../store.js' */
/** @import { TileIds } from './tile-ids.js' */
/** @import { TileKinds } from './tile-kinds.js' */

/** Tiles go to C in batches of rows of about this many. */
const BATCH_TILES = 2 ** 16;

export class Grid {
  /**
   * @param {TileIds} ids
   * @param {TileKinds} kinds
   * @param {number} tileWidth
   * @param {number} tileHeight
   */
  constructor(ids, kinds, tileWidth, tileHeight) {
    this.ids = ids;
    this.kinds = kinds;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.columns = ids.columns;
  }

  /** The numbers of C's sb_recipe. */
  recipe() {
    return [this.columns, this.ids.rows, this.tileWidth, this.tileHeight].concat(
      this.kinds.recipe(),
    );
  }

  /**
   * Makes C's copy, and returns the address of its sb_shape.
   * @param {Stage} stage
   */
  upload(stage) {
    const status = createShape(stage, SHAPE_KIND.tilemap, this.recipe());
    if (status === CAPACITY) throw noMemory(`for a tilemap of ${this.columns} by ${this.ids.rows}`);
    if (status) {
      const { tileWidth, tileHeight } = this;
      const expected = 'above 0, for a map that is within 1e+30';
      if (tileWidth === tileHeight) throw invalidArgument('tileSize', tileWidth, expected);
      throw invalidArgument('[tileWidth, tileHeight]', [tileWidth, tileHeight], expected);
    }
    const address = stage.word(stage.at.pointer);
    try {
      this.putTiles(stage, address);
    } catch (error) {
      stage.exports.sb_shape_destroy(address);
      throw error;
    }
    return address;
  }

  /** @type {(stage: Stage, address: number) => void} */
  putTiles(stage, address) {
    const { ids, kinds, columns } = this;
    const batch = Math.min(Math.ceil(BATCH_TILES / columns), ids.rows);
    const cells = batch * columns;
    stage.withBlock((Uint16Array.BYTES_PER_ELEMENT + 1) * cells, 'for a tilemap', (block) => {
      const numbers = new Uint16Array(stage.u8.buffer, block, cells);
      const flips = new Uint8Array(stage.u8.buffer, block + numbers.byteLength, cells);
      for (let row = 0; row < ids.rows; row += batch) {
        const rows = Math.min(batch, ids.rows - row);
        for (let i = 0; i < rows * columns; i++) {
          const tile = kinds.tileOf(ids.get(row * columns + i));
          numbers[i] = tile % FLIP_UNIT;
          flips[i] = tile / FLIP_UNIT;
        }
        stage.exports.sb_tilemap_set_rows(address, row, rows, block, flips.byteOffset);
      }
    });
  }

  /**
   * Tells C what a cell now holds.
   * @type {(store: Store, cell: number) => void}
   */
  putTile(store, cell) {
    const address = /** @type {number} */ (store.shapes.grids.get(this));
    const tile = this.kinds.tileOf(this.ids.get(cell));
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    const flips = Math.floor(tile / FLIP_UNIT);
    store.exports.sb_tilemap_set_flipped(address, column, row, tile % FLIP_UNIT, flips);
  }

  /** @type {(store: Store, chunks: ReturnType<TileIds['share']>) => void} */
  restore(store, chunks) {
    this.ids.restore(chunks, (cell) => this.putTile(store, cell));
  }
}
