// Scenes built to break one assumption each: of bounds, of sizes, of an axis or of even density.
import { boxScene, gauss, rng, side } from './scenes.js';

/** @import { Random, Scene } from './scenes.js' */

/** The box of a given size from a corner. @param {number[]} corner @param {number} size */
const cube = (corner, size) => [...corner, ...corner.map((v) => v + size)];

/** The bounds of some points. @param {number[][]} points */
const bounds = (...points) =>
  [Math.min, Math.max].flatMap((extreme) =>
    points[0].map((_, axis) => extreme(...points.map((point) => point[axis]))),
  );

/** A point of a Cantor dust in the unit square or cube. @param {2 | 3} dim @param {Random} r */
const dust = (dim, r) =>
  Array.from({ length: dim }, () => {
    let v = 0;
    for (let level = 0; level < 12; level++) v = v / 4 + (r() < 0.5 ? 0 : 0.75);
    return v;
  });

/** @param {number} n @param {Random} r */
function roads(n, r) {
  const width = side(n) * 4;
  const towns = Array.from({ length: 24 }, () => [r() * width, r() * width]);
  let point = [0, 0];
  let heading = 0;
  let stride = 0;
  return boxScene(2, n, (i) => {
    if (i % 25 === 0) {
      const isHighway = r() < 0.05;
      const town = towns[Math.floor(r() ** 2 * towns.length)];
      point = town.map((v) => v + gauss(r) * width * 0.03);
      heading = isHighway ? r() * 2 * Math.PI : (Math.floor(r() * 4) * Math.PI) / 2;
      stride = isHighway ? 200 : 12;
    }
    const from = point;
    const length = stride * (0.2 + 1.6 * r());
    heading += gauss(r) * 0.15;
    point = [from[0] + Math.cos(heading) * length, from[1] + Math.sin(heading) * length];
    return bounds(from, point);
  });
}

/** @param {number} n */
function knotMesh(n) {
  const around = 24;
  const along = Math.ceil(n / (2 * around));
  /** @param {number} u @param {number} v */
  const vertex = (u, v) => {
    const t = (2 * Math.PI * (u % along)) / along;
    const s = (2 * Math.PI * (v % around)) / around;
    const radius = 2 + Math.cos(3 * t) + 0.4 * Math.cos(s);
    const height = Math.sin(3 * t) + 0.4 * Math.sin(s);
    return [radius * Math.cos(2 * t), radius * Math.sin(2 * t), height];
  };
  return boxScene(3, n, (i) => {
    const u = Math.floor(i / (2 * around));
    const v = (i >> 1) % around;
    return bounds(vertex(u, v), vertex(u + 1, v + 1), i & 1 ? vertex(u + 1, v) : vertex(u, v + 1));
  });
}

/** @satisfies {Record<string, (n: number) => Scene>} */
export const hardScenes = {
  outliers: (n, r = rng(21)) =>
    boxScene(2, n, (i) => {
      const far = () => (r() - 0.5) * 10 ** (6 + r() * 24);
      return cube(i % 200 ? [r() * side(n), r() * side(n)] : [far(), far()], 20);
    }),
  infinite: (n, r = rng(22)) =>
    boxScene(2, n, (i) => {
      const row = cube([r() * side(n), r() * side(n)], 20);
      if (i % 100 === 0) {
        const axis = (i / 100) & 1;
        row[axis] = Number.NEGATIVE_INFINITY;
        if (r() < 0.5) row[axis + 2] = Number.POSITIVE_INFINITY;
      }
      return row;
    }),
  diagonal: (n, r = rng(23)) =>
    boxScene(2, n, (i) => {
      const t = r() * n * 2;
      return cube([t + r() * 4, (i & 1 ? t : n * 2 - t) + r() * 4], 6);
    }),
  sticks: (n, r = rng(24)) =>
    boxScene(2, n, (i) => {
      const [x, y] = [r() * side(n) * 8, r() * side(n) * 8];
      return i & 1 ? [x, y, x + 600, y + 0.5] : [x, y, x + 0.5, y + 600];
    }),
  shelves: (n, r = rng(25)) =>
    boxScene(2, n, (i) => {
      const [at, start] = [r() * n, r() * n * 0.1];
      return i & 1 ? [start, at, n - start, at + 1] : [n + at, start, n + at + 1, n - start];
    }),
  nested(n, r = rng(26)) {
    let centre = [0, 0];
    return boxScene(2, n, (i) => {
      if (i % 12 === 0) centre = [r() * side(n) * 100, r() * side(n) * 100];
      const size = 2 ** (i % 12);
      return cube([centre[0] - size / 2, centre[1] - size / 2], size);
    });
  },
  'power-law': (n, r = rng(27)) =>
    boxScene(2, n, () => cube([r() * side(n), r() * side(n)], 2 / (1 - r()) ** 0.75)),
  lattice(n) {
    const columns = Math.ceil(Math.sqrt(n));
    return boxScene(2, n, (i) => cube([i % columns, Math.floor(i / columns)], 1));
  },
  line: (n, r = rng(28)) =>
    boxScene(2, n, () => {
      const y = r() * n;
      return [5, y, 5, y + 1];
    }),
  fractal: (n, r = rng(29)) => boxScene(2, n, () => cube(dust(2, r), 1 / n)),
  roads: (n, r = rng(30)) => roads(n, r),
  'diagonal-3d': (n, r = rng(31)) =>
    boxScene(3, n, () => {
      const t = r() * n * 2;
      return cube([t + r() * 4, t + r() * 4, t + r() * 4], 4);
    }),
  'sticks-3d': (n, r = rng(32)) =>
    boxScene(3, n, (i) => {
      const row = cube([r() * 1000, r() * 1000, r() * 1000], 2);
      row[3 + (i % 3)] += 300;
      return row;
    }),
  'lattice-3d'(n) {
    const k = Math.ceil(Math.cbrt(n));
    return boxScene(3, n, (i) => cube([i % k, Math.floor(i / k) % k, Math.floor(i / k / k)], 1));
  },
  'plane-3d': (n, r = rng(33)) =>
    boxScene(3, n, () => {
      const [y, z] = [r() * side(n), r() * side(n)];
      return [0, y, z, 0, y + 20, z + 20];
    }),
  'fractal-3d': (n, r = rng(34)) => boxScene(3, n, () => cube(dust(3, r), 0.7 * n ** (-2 / 3))),
  'mesh-3d': knotMesh,
};

/** @type {Record<keyof typeof hardScenes, string>} */
export const hardDescriptions = {
  outliers: 'An even crowd, with one box in 200 as far as 10³⁰ away.',
  infinite: 'An even crowd, with one box in 100 endless along an axis.',
  diagonal: 'Two diagonals that cross, leaving nearly every cell of a grid empty.',
  sticks: 'Long thin boxes in both directions, crossing each other.',
  shelves: 'A stack of full-width boxes beside a row of full-height ones.',
  nested: 'Nests of twelve boxes, each twice the size of the last.',
  'power-law': 'Sizes that follow a power law, so that no size is typical.',
  lattice: 'Unit squares that touch all eight neighbours exactly.',
  line: 'Boxes of no width, all on one vertical line.',
  fractal: 'Clusters within clusters: a Cantor dust.',
  roads: 'Segments of a generated road map: dense towns and long highways.',
  'diagonal-3d': 'Cubes along the diagonal of a 3D world.',
  'sticks-3d': 'Long thin boxes along all three axes.',
  'lattice-3d': 'Unit cubes that touch all 26 neighbours exactly.',
  'plane-3d': 'Flat boxes, all in the plane x = 0.',
  'fractal-3d': 'A Cantor dust in 3D.',
  'mesh-3d': 'The triangles of a knotted tube, in mesh order.',
};

/** The counts that the hard scenes are timed at. */
export const hardCounts = [3000, 20000];
