// A tilemap's part of a saved world's label: the ids that C knows only by the numbers of their kinds.
import { checkCount } from '../../runtime/check.js';
import { Grid } from './grid.js';
import { checkWhole, TileIds } from './tile-ids.js';
import { TileKinds } from './tile-kinds.js';

/** @import { Stage } from '../../shapes/stage.js' */

/** @param {Grid} grid */
export function gridToLabel({ ids, kinds }) {
  /** @type {number[]} Each id, and then how many cells in a row have it. */
  const runs = [];
  for (let cell = 0, end = ids.columns * ids.rows; cell < end; ) {
    const start = cell;
    const id = ids.get(cell);
    while (cell < end && ids.get(cell) === id) cell++;
    runs.push(id, cell - start);
  }
  return { kinds: kinds.ids()?.map((id) => [id, kinds.kindOf(id)]) ?? null, ids: runs };
}

/**
 * The grid for a map that C has loaded at an address, from a recipe with these numbers.
 * @type {(stage: Stage, address: number, numbers: Float64Array, label: any) => Grid}
 */
export function gridFromLabel(stage, address, numbers, { kinds, ids: runs }) {
  const [columns, rows, tileSize] = numbers;
  const ids = new TileIds(columns, rows);
  let cell = 0;
  for (let i = 0; i < runs.length; i += 2) {
    const id = checkWhole('id', runs[i]);
    const end = cell + checkCount('run', runs[i + 1], 1);
    if (end > columns * rows) throw new Error('A map has too many ids.');
    while (cell < end) ids.set(cell++, id);
  }
  if (cell < columns * rows) throw new Error('A map has too few ids.');
  const grid = new Grid(ids, new TileKinds(kinds === null ? undefined : new Map(kinds)), tileSize);
  if (grid.recipe().join() !== numbers.join()) throw new Error('The kinds of a map differ.');
  grid.putTiles(stage, address);
  return grid;
}
