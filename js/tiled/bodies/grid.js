// Lays chunks out as the tiles of one tilemap, with room for all that overhangs them.
import { MAX_TILES } from '../../generated/layout-2d.js';
import { tooMany } from '../limits.js';
import { around } from './islands.js';
import { Mixer } from './mixer.js';
import { verticesOf } from './tile-shapes.js';

/** @import { Chunk } from '../format/tile-data.js' */
/** @import { Budget } from '../limits.js' */
/** @import { CellKind, Piece } from './footprint.js' */

/** @typedef {Map<number, Piece[]>} Overhangs What each gid puts in cells other than its own. */

/**
 * @param {Chunk[]} chunks
 * @param {Map<number, CellKind | null>} ownKinds What each gid puts in its own cell.
 * @param {Overhangs} overhangs
 * @param {Budget} budget
 */
export function fillGrid(chunks, ownKinds, overhangs, budget) {
  const area = measure(chunks, overhangs, budget);
  const { columns, rows } = area;
  for (const kind of ownKinds.values()) {
    budget.spend('vertices', Array.isArray(kind) ? verticesOf(kind) : 1);
  }
  const tiles = new (overhangs.size > 0 ? Float64Array : Uint32Array)(columns * rows);
  /** @type {(column: number, row: number) => number} */
  const cellAt = (column, row) => (row - area.row) * columns + column - area.column;
  for (const chunk of chunks) {
    for (let row = 0; row < chunk.rows; row++) {
      const line = chunk.gids.subarray(row * chunk.columns, (row + 1) * chunk.columns);
      tiles.set(line, cellAt(chunk.column, chunk.row + row));
    }
  }
  const kinds = new Map(ownKinds);
  const mixer = new Mixer(kinds, budget);
  eachOverhang(chunks, overhangs, (column, row, pieces, gid) => {
    for (const piece of pieces) {
      const cell = cellAt(column + piece.column, row + piece.row);
      tiles[cell] = mixer.mix(tiles[cell], piece, gid);
    }
  });
  return { column: area.column, row: area.row, columns, tiles, kinds };
}

/**
 * @param {Chunk[]} chunks
 * @param {Overhangs} overhangs
 * @param {Budget} budget
 */
function measure(chunks, overhangs, budget) {
  eachOverhang(chunks, overhangs, (_column, _row, { length }) => {
    budget.spend('cells under oversized tiles', length);
  });
  let area = around(chunks);
  eachOverhang(chunks, overhangs, (column, row, pieces) => {
    for (const piece of pieces) {
      const cell = { column: column + piece.column, row: row + piece.row, columns: 1, rows: 1 };
      area = around([area, cell]);
    }
  });
  const { columns, rows } = area;
  if (columns * rows > MAX_TILES) throw tooMany(`tiles, at ${columns} by ${rows}`, MAX_TILES);
  budget.spend('tilemap cells', columns * rows);
  return area;
}

/**
 * @param {Chunk[]} chunks
 * @param {Overhangs} overhangs
 * @param {(column: number, row: number, pieces: Piece[], gid: number) => void} visit
 */
function eachOverhang(chunks, overhangs, visit) {
  if (overhangs.size === 0) return;
  for (const { column, row, columns, gids } of chunks) {
    gids.forEach((gid, at) => {
      const pieces = overhangs.get(gid);
      if (pieces) visit(column + (at % columns), row + Math.floor(at / columns), pieces, gid);
    });
  }
}
