// Separation as an expert would write it by hand: typed arrays, a counting sort into cells that fit
// the largest circle, and pushes in cell order that each see those before them.

/**
 * @param {import('./scene.js').Crowd} crowd
 * @returns {(x: Float64Array, y: Float64Array, passes: number) => void}
 */
export function createGridSeparator({ count, side, radii, masses }) {
  const perCell = 1 / (2 * radii.reduce((a, b) => Math.max(a, b)));
  // Circles that are pushed out of the field are clamped to it, inside a border of empty cells.
  const columns = Math.ceil(side * perCell) + 3;
  const starts = new Int32Array(columns * columns + 1);
  const [cellOf, ids, cells] = [0, 1, 2].map(() => new Int32Array(count));
  const [xs, ys, rs, ws] = [0, 1, 2, 3].map(() => new Float64Array(count));

  /** @type {(x: Float64Array, y: Float64Array) => void} */
  function sort(x, y) {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      const column = Math.max(1, Math.min(columns - 2, (x[i] * perCell + 1) | 0));
      const row = Math.max(1, Math.min(columns - 2, (y[i] * perCell + 1) | 0));
      cellOf[i] = row * columns + column;
      starts[cellOf[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < count; i++) {
      const at = --starts[cellOf[i]];
      ids[at] = i;
      cells[at] = cellOf[i];
      xs[at] = x[i];
      ys[at] = y[i];
      rs[at] = radii[i];
      ws[at] = 1 / masses[i];
    }
  }

  /** @type {(i: number, first: number, end: number) => void} */
  function pushRun(i, first, end) {
    let x = xs[i];
    let y = ys[i];
    for (let j = first; j < end; j++) {
      const dx = x - xs[j];
      const dy = y - ys[j];
      const square = dx * dx + dy * dy;
      const reach = rs[i] + rs[j];
      if (square >= reach * reach || square === 0) continue;
      const distance = Math.sqrt(square);
      const impulse = (reach - distance) / (distance * (ws[i] + ws[j]));
      x += dx * impulse * ws[i];
      y += dy * impulse * ws[i];
      xs[j] -= dx * impulse * ws[j];
      ys[j] -= dy * impulse * ws[j];
    }
    xs[i] = x;
    ys[i] = y;
  }

  return (x, y, passes) => {
    for (let pass = 0; pass < passes; pass++) {
      sort(x, y);
      for (let i = 0; i < count; i++) {
        pushRun(i, i + 1, starts[cells[i] + 2]);
        pushRun(i, starts[cells[i] + columns - 1], starts[cells[i] + columns + 2]);
      }
      for (let i = 0; i < count; i++) {
        x[ids[i]] = xs[i];
        y[ids[i]] = ys[i];
      }
    }
  };
}
