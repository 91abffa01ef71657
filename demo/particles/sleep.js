// Lets the inside of a pile sleep where it has stopped moving, so that it costs nothing and stays put.
//
// The box is cut into cells. One that is full and slow is *calm*. A cell with any other kind near it
// is awake, so nothing can fall asleep in the air. The cells next to those are pinned, as a floor for
// them, and the rest are left out.

/** @import { Scene } from './presets.js' */

/** A particle that is slower than this, in radii a frame, counts as at rest. */
export const RESTING_SPEED = 0.08;
/** No particle crosses a cell between two calls of `regroup`. */
export const FRAMES_A_REGROUP = 16;
const CELL = 12;
/** The share of a cell that particles cover, above which it is full. Packed discs cover 0.85. */
const FULL = 0.65;
const [AWAKE, PINNED, LEFT_OUT] = [0, 1, 2];

/**
 * Renumbers the particles: first those that are awake, and then the pinned. Within each, neighbours
 * on the stage become neighbours in memory, which speeds up both pushing and drawing them.
 * @param {Scene} scene
 */
export function regroup(scene) {
  const { count, width, height, x, y, vx, vy } = scene;
  const [columns, rows] = [width, height].map((length) => Math.floor(length / CELL) || 1);
  const [toColumn, toRow, cells] = [columns / width, rows / height, columns * rows];
  const keys = new Uint32Array(count);
  const [members, speeds] = [new Uint32Array(cells), new Float64Array(cells)];
  for (let i = 0; i < count; i++) {
    keys[i] = ((y[i] * toRow) | 0) * columns + ((x[i] * toColumn) | 0);
    members[keys[i]]++;
    speeds[keys[i]] += Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]);
  }

  const least = (FULL * width * height) / cells / Math.PI;
  const calm = members.map((n, cell) => Number(n >= least && speeds[cell] < RESTING_SPEED * n));
  const asleep = erode(calm, columns);
  const leftOut = erode(asleep, columns);
  for (let i = 0; i < count; i++) {
    keys[i] += cells * (leftOut[keys[i]] ? LEFT_OUT : asleep[keys[i]] ? PINNED : AWAKE);
  }
  const ends = sortByKey(scene, keys, 3 * cells);
  scene.awake = ends[PINNED * cells - 1];
  scene.inPlay = ends[LEFT_OUT * cells - 1];
  scene.mass.fill(1, 0, scene.awake).fill(Infinity, scene.awake);
}

/**
 * Keeps the cells whose neighbours are all set too. Beyond a wall counts as set.
 * @param {Uint32Array} cells
 * @param {number} columns
 */
function erode(cells, columns) {
  const across = cells.map((own, k) => {
    const column = k % columns;
    return own & (column > 0 ? cells[k - 1] : 1) & (column < columns - 1 ? cells[k + 1] : 1);
  });
  return across.map((own, k) => own & (across[k - columns] ?? 1) & (across[k + columns] ?? 1));
}

/**
 * A counting sort of the particles. Returns where those with each key end.
 * @param {Scene} scene
 * @param {Uint32Array} keys
 * @param {number} keyCount
 */
function sortByKey({ count, x, y, vx, vy, radii }, keys, keyCount) {
  const next = new Uint32Array(keyCount + 1);
  for (let i = 0; i < count; i++) next[keys[i] + 1]++;
  for (let key = 1; key < keyCount; key++) next[key] += next[key - 1];
  const places = keys;
  for (let i = 0; i < count; i++) places[i] = next[keys[i]]++;
  for (const column of [x, y, vx, vy, radii]) {
    const before = column.slice();
    for (let i = 0; i < count; i++) column[places[i]] = before[i];
  }
  return next;
}
