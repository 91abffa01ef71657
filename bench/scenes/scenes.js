// The seeded scenes that the tests, the demos and the benchmarks share.

/**
 * @typedef {object} Scene
 * @property {2 | 3} dim
 * @property {number} n
 * @property {Float32Array} boxes A row is each axis's minimum, then each axis's maximum.
 * @property {Float32Array} [circles] Rows of x, y and radius, where the boxes bound circles.
 */
/** @typedef {Scene & { circles: Float32Array }} CircleScene */
/** @typedef {() => number} Random Uniform in [0, 1). */

/**
 * SplitMix32.
 * @param {number} seed
 * @returns {Random}
 */
export function rng(seed) {
  // A signed state needs no box on the heap, so a scene makes no garbage of its own.
  let s = seed | 0;
  return () => {
    s = (s + 0x9e3779b9) | 0;
    let z = Math.imul(s ^ (s >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** @param {Random} r */
export const gauss = (r) => Math.sqrt(-2 * Math.log(1 - r())) * Math.cos(2 * Math.PI * r());

/**
 * @param {2 | 3} dim
 * @param {number} n
 * @param {(i: number) => number[]} row
 * @returns {Scene}
 */
export function boxScene(dim, n, row) {
  const boxes = new Float32Array(n * 2 * dim);
  for (let i = 0; i < n; i++) boxes.set(row(i), i * 2 * dim);
  return { dim, n, boxes };
}

/**
 * @param {number} n
 * @param {(i: number) => number[]} row
 * @returns {CircleScene}
 */
export function circleScene(n, row) {
  const circles = new Float32Array(n * 3);
  for (let i = 0; i < n; i++) circles.set(row(i), i * 3);
  const bounds = boxScene(2, n, (i) => {
    const x = circles[3 * i];
    const y = circles[3 * i + 1];
    const radius = circles[3 * i + 2];
    return [x - radius, y - radius, x + radius, y + radius];
  });
  return { ...bounds, circles };
}

/**
 * The side of a square in which `n` objects are as dense as `at` are in one of side `width`.
 * @param {number} n
 */
export const side = (n, at = 8192, width = 2000) => width * Math.sqrt(n / at);

/** @satisfies {Record<string, (n: number) => Scene>} */
export const scenes = {
  article: (n, r = rng(1)) => circleScene(n, () => [r() * 2000, r() * 2000, 10]),
  uniform: (n, r = rng(2)) => circleScene(n, () => [r() * side(n), r() * side(n), 10]),
  clusters(n, r = rng(3)) {
    const w = side(n, 2048);
    const centres = Array.from({ length: 8 }, () => [r() * w, r() * w]);
    return circleScene(n, (i) => [...centres[i % 8].map((c) => c + gauss(r) * w * 0.03), 10]);
  },
  // The sweep article gives no radii: these yield its 26,000 candidates at 2,000.
  mixed: (n, r = rng(4)) =>
    circleScene(n, () => [r() * side(n, 2000, 200), r() * side(n, 2000, 200), 1 + r() * 9]),
  stadium: (n, r = rng(5)) =>
    circleScene(n, (i) => [r() * side(n), r() * side(n), i % 1000 ? 1 + r() * 3 : 100 + r() * 400]),
  islands(n, r = rng(6)) {
    const w = side(n / 4);
    return circleScene(n, (i) => [(i & 1) * 1e6 + r() * w, ((i >> 1) & 1) * 1e6 + r() * w, 10]);
  },
  cross: (n, r = rng(7)) =>
    circleScene(n, (i) => (i & 1 ? [r() * n * 4, n * 2, 2] : [n * 2, r() * n * 4, 2])),
  needles: (n, r = rng(8)) =>
    boxScene(2, n, () => {
      const [x, y] = [r(), r()];
      return [x, y, x + (r() * 2) / n, y + 0.5];
    }),
  cubes: (n, r = rng(9)) =>
    boxScene(3, n, () => {
      const p = [r(), r(), r()].map((v) => v * 20 * Math.cbrt(n));
      return [...p, ...p.map((v) => v + 4 + r() * 12)];
    }),
  // Drawn with MSVC's rand() from seed 42, as in the original, so that its pair counts apply.
  pruning(n = 10000) {
    let s = 42;
    const rand = () => {
      s = (Math.imul(s, 214013) + 2531011) | 0;
      return (s >> 16) & 0x7fff;
    };
    return boxScene(3, n, () => {
      const c = [0, 0, 0].map(() => (rand() & 4095) - 2048);
      const e = [0, 0, 0].map(() => rand() & 127);
      return [...c.map((v, k) => v - e[k]), ...c.map((v, k) => v + e[k])];
    });
  },
};

/** @type {Record<keyof typeof scenes, string>} */
export const descriptions = {
  article: "The grid article's scene: circles of radius 10 in a fixed 2000 × 2000 world.",
  uniform: "The grid article's density at 8,192 circles, at any count.",
  clusters: 'Eight Gaussian clusters.',
  mixed: "The sweep article's scene: circles of mixed sizes, 2,000 to each 200 × 200.",
  stadium: 'A few huge circles among many tiny ones.',
  islands: 'Four crowds a million units apart.',
  cross: 'One row and one column: no single sweep axis or uniform grid suits both.',
  needles: 'Boxes half the world tall and of almost no width.',
  cubes: 'Boxes spread evenly in 3D.',
  pruning: 'The 3D scene of Pierre Terdiman\'s "Box pruning revisited".',
};

/**
 * The suite that speed figures are quoted on.
 * @type {[scene: keyof typeof scenes, count: number, overlappingBoxPairs: number][]}
 */
export const suite = [
  ['article', 8192, 13418],
  ['clusters', 2048, 8574],
  ['mixed', 2000, 25539],
  ['stadium', 20000, 16238],
  ['islands', 20000, 32347],
  ['cross', 20000, 10122],
  ['needles', 20000, 15004],
  ['uniform', 100000, 163610],
  ['cubes', 20000, 9713],
  ['pruning', 10000, 11811],
];
