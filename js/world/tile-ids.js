// The ids of a tilemap, kept as the user gave them in the narrowest array that holds them all.
import { checkCount, invalidArgument, isList } from '../check.js';
import { SweepboxError } from '../error.js';

const MAX_TILES = 2 ** 24;
const WIDER_ARRAYS = [Uint16Array, Int32Array, Float64Array];

export class TileIds {
  /** @type {Uint8Array | Uint16Array | Int32Array | Float64Array} Row by row. */
  all;
  #widenings = 0;

  /**
   * @param {unknown} tiles Flat, or an array of rows.
   * @param {unknown} columns
   */
  constructor(tiles, columns) {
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
    this.columns = width;
    this.rows = rows;
    this.all = new Uint8Array(width * rows);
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
        this.set(row * width + column, id);
      }
    }
  }

  /**
   * @param {number} cell
   * @param {number} id
   */
  set(cell, id) {
    for (this.all[cell] = id; this.all[cell] !== id; this.all[cell] = id) {
      this.all = new WIDER_ARRAYS[this.#widenings++](this.all);
    }
  }

  /**
   * The index of a cell, or -1 outside the map.
   * @param {number} column
   * @param {number} row
   */
  cellAt(column, row) {
    checkWhole('column', column);
    checkWhole('row', row);
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? row * this.columns + column : -1;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkWhole(name, value) {
  if (!Number.isInteger(value)) throw invalidArgument(name, value, 'a whole number');
}

/** @type {(name: string, value: unknown, expected: string, index: number) => SweepboxError} */
function badRow(name, value, expected, index) {
  return Object.assign(invalidArgument(name, value, expected), { index });
}
