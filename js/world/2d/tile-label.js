// A tilemap's part of a saved world's label: the ids that C knows only by the numbers of their kinds.
import { checkCount } from '../../runtime/check.js';
import { makeShape, shapeData } from '../../shapes/shape.js';
import { Grid } from './grid.js';
import { checkWhole, TileIds } from './tile-ids.js';
import { TileKinds } from './tile-kinds.js';

/** @import { Stage } from '../../shapes/stage.js' */
/** @import { Material } from './tile-kinds.js' */

/** @param {Material} material */
function materialToLabel(material) {
  if (material === null || typeof material === 'string') return material;
  const { kind, numbers } = shapeData(material);
  return kind === 'polygon' ? Array.from(numbers) : { kind, numbers: Array.from(numbers) };
}

/**
 * Its numbers are checked later, against those that C has loaded.
 * @type {(label: any) => Material}
 */
function materialFromLabel(label) {
  if (label === null || label === 'solid' || label === 'one-way') return label;
  const { kind, numbers } = Array.isArray(label) ? { kind: 'polygon', numbers: label } : label;
  return makeShape(2, kind, Float64Array.from(numbers));
}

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
  return {
    kinds: kinds.listed().map(([id, material]) => [id, materialToLabel(material)]),
    others: kinds.areOthersSolid ? 'solid' : 'empty',
    ids: runs,
  };
}

/** @param {any} label */
function kindsFromLabel({ kinds, others, ids: runs }) {
  /** @type {Map<number, Material>} */
  const listed = new Map();
  for (const [id, material] of kinds ?? [])
    listed.set(checkWhole('id', id), materialFromLabel(material));
  if (others !== undefined) return new TileKinds(listed, others === 'solid');
  // Before version 4, an id had no flags, and without kinds any but 0 was solid. So each that would
  // now be read otherwise is listed as it was.
  const today = new TileKinds(listed, kinds === null);
  for (let i = 0; i < runs.length; i += 2) {
    const id = runs[i];
    const wasSolid = kinds === null && id !== 0;
    if (!listed.has(id) && wasSolid !== today.tileOf(id) > 0)
      listed.set(id, wasSolid ? 'solid' : null);
  }
  return new TileKinds(listed, kinds === null);
}

/**
 * The grid for a map that C has loaded at an address, from a recipe with these numbers.
 * @type {(stage: Stage, address: number, numbers: Float64Array, label: any) => Grid}
 */
export function gridFromLabel(stage, address, numbers, label) {
  const [columns, rows, tileWidth, tileHeight] = numbers;
  const runs = label.ids;
  const ids = new TileIds(columns, rows);
  let cell = 0;
  for (let i = 0; i < runs.length; i += 2) {
    const id = checkWhole('id', runs[i]);
    const end = cell + checkCount('run', runs[i + 1], 1);
    if (end > columns * rows) throw new Error('A map has too many ids.');
    while (cell < end) ids.set(cell++, id);
  }
  if (cell < columns * rows) throw new Error('A map has too few ids.');
  const grid = new Grid(ids, kindsFromLabel(label), tileWidth, tileHeight);
  if (grid.recipe().join() !== numbers.join()) throw new Error('The kinds of a map differ.');
  grid.putTiles(stage, address);
  return grid;
}
