/** A cell's size, in radii. Each row of them is about one particle deep. */
const [CELL_WIDTH, CELL_HEIGHT] = [8, 3];

/**
 * Renumbers the particles in reading order, by a counting sort. Neighbours on the stage are then
 * neighbours in memory, which speeds up both pushing them apart and drawing them.
 * @param {import('./presets.js').Scene} scene
 */
export function sortByPlace({ count, width, height, x, y, vx, vy, radii, shades }) {
  const columns = Math.ceil(width / CELL_WIDTH);
  const starts = new Uint32Array(columns * Math.ceil(height / CELL_HEIGHT) + 1);
  const places = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    places[i] = Math.floor(y[i] / CELL_HEIGHT) * columns + Math.floor(x[i] / CELL_WIDTH);
    starts[places[i] + 1]++;
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  for (let i = 0; i < count; i++) places[i] = starts[places[i]]++;
  for (const column of [x, y, vx, vy, radii, shades]) {
    const before = column.slice();
    for (let i = 0; i < count; i++) column[places[i]] = before[i];
  }
}
