// Pure-JS baselines for equal circles: the grid article's two methods, and the grid that an expert
// would write with typed arrays.

/** @typedef {Pick<import('../scenes/scenes.js').CircleScene, 'n' | 'circles'>} CircleScene */
/**
 * @typedef {object} Found What a search leaves behind.
 * @property {Uint32Array} pairs Receives as many pairs as fit. The count returned covers them all.
 * @property {number} tests How many distances it computed.
 */
/**
 * One search a call, returning the number of touching pairs. One that only counts has a `collect`,
 * which also fills `found`.
 * @typedef {(() => number) & { found: Found, collect?: () => number }} Frame
 */

// A literal would share its hidden class with every other { x, y } in the program, and one of those
// that held anything but numbers would make the loops here several times slower.
class Particle {
  /** @param {number} x @param {number} y */
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}

/**
 * The article's double loop, which only counts. Writing the pairs would slow it by a sixth.
 * @param {Particle[]} p
 * @param {number} reach
 */
function bruteCount(p, reach) {
  const reach2 = reach * reach;
  let count = 0;
  for (let i = 0; i < p.length; i++) {
    const { x, y } = p[i];
    for (let j = i + 1; j < p.length; j++) {
      const dx = x - p[j].x;
      const dy = y - p[j].y;
      if (dx * dx + dy * dy <= reach2) count++;
    }
  }
  return count;
}

/**
 * The double loop for callers that need the pairs.
 * @param {Particle[]} p
 * @param {number} reach The distance between centres at which two circles touch.
 * @param {Found} found
 */
function bruteForce(p, reach, found) {
  const reach2 = reach * reach;
  const { pairs } = found;
  let m = 0;
  for (let i = 0; i < p.length; i++) {
    const { x, y } = p[i];
    for (let j = i + 1; j < p.length; j++) {
      const dx = x - p[j].x;
      const dy = y - p[j].y;
      if (dx * dx + dy * dy <= reach2) {
        pairs[m++] = i;
        pairs[m++] = j;
      }
    }
  }
  found.tests = (p.length * (p.length - 1)) / 2;
  return m / 2;
}

/**
 * The article's spatial hash: a Map keyed by "column,row", searched 3 × 3 cells at a time.
 * @param {Particle[]} p
 * @param {number} reach
 * @param {Found} found
 * @param {number} [cell] It misses pairs when this is less than `reach`.
 */
function hashGrid(p, reach, found, cell = reach) {
  /** @type {Map<string, number[]>} */
  const map = new Map();
  for (let i = 0; i < p.length; i++) {
    const key = keyOf(Math.floor(p[i].x / cell), Math.floor(p[i].y / cell));
    const bucket = map.get(key);
    if (bucket) bucket.push(i);
    else map.set(key, [i]);
  }
  const { pairs } = found;
  let m = 0;
  let tests = 0;
  for (let i = 0; i < p.length; i++) {
    const cx = Math.floor(p[i].x / cell);
    const cy = Math.floor(p[i].y / cell);
    for (let x = cx - 1; x <= cx + 1; x++) {
      for (let y = cy - 1; y <= cy + 1; y++) {
        const bucket = map.get(keyOf(x, y));
        if (!bucket) continue;
        for (const j of bucket) {
          if (j <= i) continue;
          tests++;
          const dx = p[i].x - p[j].x;
          const dy = p[i].y - p[j].y;
          if (dx * dx + dy * dy <= reach * reach) {
            pairs[m++] = i;
            pairs[m++] = j;
          }
        }
      }
    }
  }
  found.tests = tests;
  return m / 2;
}

/** @type {(column: number, row: number) => string} */
// biome-ignore lint/style/useTemplate: the article concatenates, and engines time the two differently
const keyOf = (column, row) => column + ',' + row;

/**
 * A counting sort into cells, then two contiguous runs of neighbours for each circle.
 * @param {number} n
 * @param {Float32Array} c Rows of x, y and radius; x and y are not negative.
 * @param {number} reach2
 * @param {number} scale Cells to a unit of length.
 * @param {number} cols
 * @param {Record<'start' | 'key' | 'id' | 'keys', Int32Array> & Record<'xs' | 'ys', Float32Array>} work
 * @param {Found} found
 */
function typedGrid(n, c, reach2, scale, cols, { start, key, id, keys, xs, ys }, found) {
  start.fill(0);
  for (let i = 0; i < n; i++) {
    const k = ((c[3 * i + 1] * scale) | 0) * cols + ((c[3 * i] * scale) | 0) + 1;
    key[i] = k;
    start[k]++;
  }
  for (let k = 1, sum = start[0]; k < start.length; k++) {
    sum += start[k];
    start[k] = sum;
  }
  for (let i = 0; i < n; i++) {
    const at = --start[key[i]];
    xs[at] = c[3 * i];
    ys[at] = c[3 * i + 1];
    id[at] = i;
    keys[at] = key[i];
  }
  const { pairs } = found;
  let m = 0;
  for (let a = 0; a < n; a++) {
    const k = keys[a];
    const x = xs[a];
    const y = ys[a];
    for (let b = a + 1, end = start[k + 2]; b < end; b++) {
      const dx = x - xs[b];
      const dy = y - ys[b];
      if (dx * dx + dy * dy <= reach2) {
        pairs[m++] = id[a];
        pairs[m++] = id[b];
      }
    }
    for (let b = start[k + cols - 1], end = start[k + cols + 2]; b < end; b++) {
      const dx = x - xs[b];
      const dy = y - ys[b];
      if (dx * dx + dy * dy <= reach2) {
        pairs[m++] = id[a];
        pairs[m++] = id[b];
      }
    }
  }
  return m / 2;
}

/** @param {CircleScene} scene */
const particles = ({ n, circles: c }) =>
  Array.from({ length: n }, (_, i) => new Particle(c[3 * i], c[3 * i + 1]));

/** @param {number} n @returns {Found} */
const roomFor = (n) => ({ pairs: new Uint32Array(16 * n + 64), tests: 0 });

/**
 * Each takes a scene of equal circles and returns its frame function.
 * @satisfies {Record<string, (scene: CircleScene) => Frame>}
 */
export const baselines = {
  'article-brute'(scene) {
    const found = roomFor(scene.n);
    const p = particles(scene);
    const reach = 2 * scene.circles[2];
    const collect = () => bruteForce(p, reach, found);
    return Object.assign(bruteCount.bind(null, p, reach), { found, collect });
  },
  'article-grid'(scene, cell = 2 * scene.circles[2]) {
    const found = roomFor(scene.n);
    const frame = hashGrid.bind(null, particles(scene), 2 * scene.circles[2], found, cell);
    return Object.assign(frame, { found });
  },
  'typed-grid'({ n, circles: c }) {
    let width = 0;
    for (let i = 0; i < n; i++) width = Math.max(width, c[3 * i], c[3 * i + 1]);
    const reach = 2 * c[2];
    const cell = Math.max(reach, width / Math.sqrt(2 * n));
    const cols = Math.floor(width / cell) + 3;
    const start = new Int32Array(cols * (cols + 1) + 2);
    const [key, id, keys] = [0, 0, 0].map(() => new Int32Array(n));
    const work = { start, key, id, keys, xs: new Float32Array(n), ys: new Float32Array(n) };
    const found = {
      pairs: roomFor(n).pairs,
      // Counted afterwards, to keep it out of the timed loops.
      get tests() {
        return keys.reduce(
          (sum, k, a) => sum + start[k + 2] - a - 1 + start[k + cols + 2] - start[k + cols - 1],
          0,
        );
      },
    };
    const frame = typedGrid.bind(null, n, c, reach * reach, 1 / cell, cols, work, found);
    return Object.assign(frame, { found });
  },
};

/**
 * Runs a frame and returns all its pairs, first making room for them where they do not fit.
 * @param {Frame} frame
 */
export function pairsOf(frame) {
  const collect = frame.collect ?? frame;
  const length = 2 * collect();
  if (length > frame.found.pairs.length) {
    frame.found.pairs = new Uint32Array(length);
    collect();
  }
  return frame.found.pairs.subarray(0, length);
}
