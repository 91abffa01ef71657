// Pairs by their definition, in plain JS. A pair set is a sorted Float64Array of a * 2^22 + b.
const ROWS = 2 ** 22;

const sorted = (codes) => Float64Array.from(codes).sort();

/** The set of a flat `[a0, b0, …]`. A repeated or reversed pair makes it differ from any oracle's. */
export function pairSet(flat) {
  const codes = new Float64Array(flat.length / 2);
  for (let i = 0; i < codes.length; i++) codes[i] = flat[2 * i] * ROWS + flat[2 * i + 1];
  return codes.sort();
}

/** The first few pairs that only one of two sets has, in words. */
export function differences(found, expected) {
  const notes = [];
  const name = (code) => `${Math.floor(code / ROWS)}-${code % ROWS}`;
  for (let i = 0, j = 0; (i < found.length || j < expected.length) && notes.length < 5; ) {
    if (found[i] === expected[j]) [i, j] = [i + 1, j + 1];
    else if (j === expected.length || found[i] < expected[j])
      notes.push(`extra ${name(found[i++])}`);
    else notes.push(`missing ${name(expected[j++])}`);
  }
  return notes;
}

/**
 * The pairs of valid boxes, each maximum grown by the margin in float32. With `split`, only those
 * with one row before it and one from it on.
 */
export function boxPairs(boxes, dim, { margin = 0, split } = {}) {
  const axes = [0, 1, 2].slice(0, dim);
  const min = (row, axis) => boxes[row * 2 * dim + axis];
  const max = (row, axis) => boxes[row * 2 * dim + dim + axis];
  const rows = Array.from({ length: boxes.length / (2 * dim) }, (_, row) => row)
    .filter((row) => axes.every((axis) => min(row, axis) <= max(row, axis)))
    .sort((a, b) => (min(a, 0) > min(b, 0)) - (min(a, 0) < min(b, 0)));
  const grow = (bound) => (margin ? Math.fround(bound + Math.fround(margin)) : bound);
  const lows = axes.map((axis) => Float64Array.from(rows, (row) => min(row, axis)));
  const highs = axes.map((axis) => Float64Array.from(rows, (row) => grow(max(row, axis))));

  const codes = [];
  for (let i = 0; i < rows.length; i++) {
    for (let j = i + 1; j < rows.length && lows[0][j] <= highs[0][i]; j++) {
      let axis = 1;
      while (axis < dim && lows[axis][i] <= highs[axis][j] && lows[axis][j] <= highs[axis][i])
        axis++;
      if (axis < dim) continue;
      const [a, b] = [Math.min(rows[i], rows[j]), Math.max(rows[i], rows[j])];
      if (split === undefined || (a < split && b >= split)) codes.push(a * ROWS + b);
    }
  }
  return sorted(codes);
}

/** The pairs of valid circles or spheres. `centres` holds an array for each axis. */
export function roundPairs(centres, radius, margin = 0) {
  const [x, y, z = x.map(() => 0)] = centres.map((values) => Float32Array.from(values));
  const r = typeof radius === 'number' ? x.map(() => radius) : Float32Array.from(radius);
  const rows = [...x.keys()].filter((i) => Number.isFinite(x[i] + y[i] + z[i] + r[i]) && r[i] >= 0);
  const codes = [];
  for (let i = 0; i < rows.length; i++) {
    for (let j = i + 1, a = rows[i]; j < rows.length; j++) {
      const b = rows[j];
      const dx = x[a] - x[b];
      const dy = y[a] - y[b];
      const dz = z[a] - z[b];
      if (dx * dx + dy * dy + dz * dz <= (r[a] + r[b] + margin) ** 2) codes.push(a * ROWS + b);
    }
  }
  return sorted(codes);
}
