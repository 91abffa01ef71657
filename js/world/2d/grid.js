// What a tilemap is made of, as JS knows it. It stands in the place of a body's shape: C's copy is
// made from it, and can be made again.
import { CAPACITY, SHAPE_KIND } from '../../generated/layout-common.js';
import { invalidArgument } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { noMemory } from '../../runtime/wasm.js';
import { createShape } from '../../shapes/shape.js';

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
   * @param {number} tileSize
   */
  constructor(ids, kinds, tileSize) {
    this.ids = ids;
    this.kinds = kinds;
    this.tileSize = tileSize;
    this.columns = ids.columns;
  }

  /** The numbers of C's sb_recipe. */
  recipe(kinds = this.kinds.recipes(), columns = this.columns, rows = this.ids.rows) {
    return [columns, rows, this.tileSize, this.tileSize].concat(kinds.flat());
  }

  /**
   * Makes C's copy, and returns the address of its sb_shape.
   * @param {Stage} stage
   */
  upload(stage) {
    const status = createShape(stage, SHAPE_KIND.tilemap, this.recipe());
    if (status === CAPACITY) throw noMemory(`for a tilemap of ${this.columns} by ${this.ids.rows}`);
    if (status) throw this.#misfit(stage);
    const address = stage.word(stage.at.pointer);
    try {
      this.putTiles(stage, address);
    } catch (error) {
      stage.exports.sb_shape_destroy(address);
      throw error;
    }
    return address;
  }

  /**
   * Finds why C has refused the recipe, by trying it in pieces.
   * @param {Stage} stage
   */
  #misfit(stage) {
    const isRefused = (/** @type {number[]} */ recipe) => {
      const status = createShape(stage, SHAPE_KIND.tilemap, recipe);
      if (!status) stage.exports.sb_shape_destroy(stage.word(stage.at.pointer));
      return status !== 0;
    };
    const misfit = this.kinds.recipes().findIndex((kind) => isRefused(this.recipe([kind], 1, 1)));
    if (misfit <= 0) {
      return invalidArgument('tileSize', this.tileSize, 'above 0, for a map that is within 1e+30');
    }
    const id = this.kinds.ids()?.find((each) => this.kinds.numberOf(each) === misfit + 1);
    return new SweepboxError(
      'INVALID_SHAPE',
      `kinds[${id}] leaves its tile; its points are from the tile's ` +
        `minimum corner, and each coordinate must be from 0 to tileSize, which is ${this.tileSize}.`,
    );
  }

  /** @type {(stage: Stage, address: number) => void} */
  putTiles(stage, address) {
    const { ids, kinds, columns } = this;
    const batch = Math.min(Math.ceil(BATCH_TILES / columns), ids.rows);
    stage.withBlock(Uint16Array.BYTES_PER_ELEMENT * batch * columns, 'for a tilemap', (block) => {
      const tiles = new Uint16Array(stage.u8.buffer, block, batch * columns);
      for (let row = 0; row < ids.rows; row += batch) {
        const rows = Math.min(batch, ids.rows - row);
        const first = row * columns;
        for (let i = 0; i < rows * columns; i++) tiles[i] = kinds.numberOf(ids.get(first + i));
        stage.exports.sb_tilemap_set_rows(address, row, rows, block);
      }
    });
  }

  /**
   * Tells C what a cell now holds.
   * @type {(store: Store, cell: number) => void}
   */
  putTile(store, cell) {
    const address = /** @type {number} */ (store.shapes.grids.get(this));
    const tile = this.kinds.numberOf(this.ids.get(cell));
    const row = Math.floor(cell / this.columns);
    store.exports.sb_tilemap_set(address, cell % this.columns, row, tile);
  }

  /** @type {(store: Store, chunks: ReturnType<TileIds['share']>) => void} */
  restore(store, chunks) {
    this.ids.restore(chunks, (cell) => this.putTile(store, cell));
  }
}
