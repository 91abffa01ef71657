// Outlines that are hard on a decomposition, and the plainest way to tell what is inside one.

const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));

/** Reads '0,0 4,0 4,4'. */
export const pointsOf = (text) => text.split(' ').map((point) => point.split(',').map(Number));

function comb(count) {
  const teeth = count / 4;
  return listOf(teeth, (i) => [
    [2 * i, i === 0 ? 0 : 1],
    [2 * i, 50 + (i % 7)],
    [2 * i + 1, 50 + (i % 5)],
    [2 * i + 1, i === teeth - 1 ? 0 : 1],
  ]).flat();
}

function spiral(count) {
  const wall = (offset) => listOf(count / 2, (i) => polar(4 + i / 16 + offset, (i * Math.PI) / 32));
  return [...wall(2), ...wall(0).reverse()];
}

/** Each makes `count` vertices, for any multiple of 4 from 64 up. */
export const OUTLINES = {
  comb,
  'comb on its side': (count) => comb(count).map(([x, y]) => [y, x]),
  'turned comb': (count) => comb(count).map(([x, y]) => [0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y]),
  spiral,
  star: (count) => listOf(count, (i) => polar(i % 2 ? 100 : 60, (2 * Math.PI * i) / count)),
  disc: (count) => listOf(count, (i) => polar(100, (2 * Math.PI * i) / count)),
  'bitten disc': (count) => listOf(count, (i) => polar(i ? 100 : 10, (2 * Math.PI * i) / count)),
  terrain: (count) => [
    ...listOf(count - 2, (i) => [i, 20 * Math.sin(i / 9) + 5 * Math.sin(i * i)]),
    [count - 3, 500],
    [0, 500],
  ],
};

export function isInside(points, x, y) {
  let inside = false;
  let [x1, y1] = points.at(-1);
  for (const [x2, y2] of points) {
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) inside = !inside;
    x1 = x2;
    y1 = y2;
  }
  return inside;
}
