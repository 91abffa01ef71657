// The ids of a tilemap, kept as the user gave them. They are in chunks that are copied on write, so
// that a snapshot costs next to nothing, and each chunk is the narrowest array that holds it.
import { MAX_TILES } from '../../generated/layout-2d.js';
import { checkCount, invalidArgument, isList } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';

/** @typedef {Uint8Array | Uint16Array | Int32Array | Float64Array} Chunk */

const CHUNK_BITS = 12;
const CHUNK_CELLS = 2 ** CHUNK_BITS;
const WIDTHS = [Uint8Array, Uint16Array, Int32Array, Float64Array];

export class TileIds {
  /** @type {Chunk[]} Row by row. */
  #chunks = [];
  /** @type {boolean[]} For each chunk, whether a snapshot may have it too. */
  #isShared = [];

  /**
   * All zeros.
   * @param {number} columns
   * @param {number} rows
   */
  constructor(columns, rows) {
    this.columns = columns;
    this.rows = rows;
    for (let left = columns * rows; left > 0; left -= CHUNK_CELLS) {
      this.#chunks.push(new Uint8Array(Math.min(left, CHUNK_CELLS)));
      this.#isShared.push(false);
    }
  }

  /**
   * @param {unknown} tiles Flat, or an array of rows.
   * @param {unknown} columns
   */
  static from(tiles, columns) {
    if (!isList(tiles) || tiles.length === 0) {
      throw invalidArgument('tiles', tiles, 'a flat array of ids, or an array of rows of them');
    }
    const isFlat = !isList(tiles[0]);
    if (isFlat && columns === undefined) {
      throw invalidArgument('columns', columns, 'given, unless tiles is an array of rows of ids');
    }
    const width = checkCount('columns', columns === undefined ? tiles[0].length : columns, 1);
    const rows = isFlat ? tiles.length / width : tiles.length;
    if (!Number.isInteger(rows)) {
      throw invalidArgument('tiles', tiles, `a whole number of rows of ${width} columns`);
    }
    if (width * rows > MAX_TILES) {
      throw new SweepboxError(
        'CAPACITY',
        `A tilemap has ${width} by ${rows} tiles; the most is ${MAX_TILES}, as in 4096 by 4096. ` +
          'Split it between several.',
      );
    }
    const ids = new TileIds(width, rows);
    for (let row = 0; row < rows; row++) {
      const line = isFlat ? tiles : tiles[row];
      if (!isFlat && (!isList(line) || line.length !== width)) {
        throw badRow(`Row ${row} of tiles`, line, `an array of ${width} ids`, row);
      }
      const start = isFlat ? row * width : 0;
      for (let column = 0; column < width; column++) {
        const id = line[start + column];
        if (!Number.isInteger(id)) {
          throw badRow(`The tile in column ${column} of row ${row}`, id, 'a whole number', row);
        }
        ids.set(row * width + column, id);
      }
    }
    return ids;
  }

  /** @param {number} cell */
  get(cell) {
    return this.#chunks[cell >> CHUNK_BITS][cell % CHUNK_CELLS];
  }

  /** @type {(cell: number, id: number) => void} */
  set(cell, id) {
    const number = cell >> CHUNK_BITS;
    const at = cell % CHUNK_CELLS;
    let chunk = this.#isShared[number] ? this.#chunks[number].slice() : this.#chunks[number];
    // Adding 0 turns -0 into 0.
    for (chunk[at] = id + 0; chunk[at] !== id; chunk[at] = id) {
      chunk = new WIDTHS[WIDTHS.indexOf(/** @type {any} */ (chunk.constructor)) + 1](chunk);
    }
    this.#chunks[number] = chunk;
    this.#isShared[number] = false;
  }

  /** @param {number} id */
  includes(id) {
    return this.#chunks.some((chunk) => chunk.includes(id));
  }

  /** The ids as they are now, for restore(). */
  share() {
    this.#isShared.fill(true);
    return this.#chunks.slice();
  }

  /**
   * @param {Chunk[]} chunks From share().
   * @param {(cell: number) => void} onChange Gets each cell that this has changed.
   */
  restore(chunks, onChange) {
    const before = this.#chunks;
    this.#chunks = chunks.slice();
    this.#isShared.fill(true);
    for (const [number, chunk] of chunks.entries()) {
      if (chunk === before[number]) continue;
      for (let at = 0; at < chunk.length; at++) {
        if (chunk[at] !== before[number][at]) onChange(number * CHUNK_CELLS + at);
      }
    }
  }

  /**
   * The index of a cell, or -1 outside the map.
   * @type {(column: number, row: number) => number}
   */
  cellAt(column, row) {
    checkWhole('column', column);
    checkWhole('row', row);
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? row * this.columns + column : -1;
  }
}

/** @type {(name: string, value: number) => number} */
export function checkWhole(name, value) {
  if (!Number.isInteger(value)) throw invalidArgument(name, value, 'a whole number');
  return value;
}

/** @type {(name: string, value: unknown, expected: string, index: number) => SweepboxError} */
function badRow(name, value, expected, index) {
  return Object.assign(invalidArgument(name, value, expected), { index });
}
