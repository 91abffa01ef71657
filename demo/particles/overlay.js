// Pictures of how each method sees the scene. The kernels keep their state to themselves, so these
// apply each method's idea to the particles in view.
import { JS_BRUTE, JS_HASH, JS_TYPED_GRID } from '../../bench/contenders/contenders.js';
import { colors } from '../../web/site/theme.js';
import { fillCircle, strokeLine } from '../shared/stage.js';
import { visibleIn } from './view.js';

/**
 * @typedef {object} Sketch
 * @property {CanvasRenderingContext2D} context
 * @property {import('./presets.js').Scene} scene
 * @property {import('./view.js').View} view
 * @property {number[]} visible The particles in view.
 * @property {number} line Where the sweep has got to.
 */

const FRAMES_A_SWEEP = 900;
const LEAF_SIZE = 8;

/** @param {Sketch} sketch @param {number[]} particles */
function highlight({ context, scene: { x, y, radii } }, particles) {
  context.globalAlpha = 1;
  for (const i of particles) fillCircle(context, x[i], y[i], radii[i]);
}

/** The particle nearest the middle of the view. @param {Sketch} sketch */
function central({ scene: { x, y }, view, visible }) {
  const distance = (/** @type {number} */ i) => (x[i] - view.x) ** 2 + (y[i] - view.y) ** 2;
  return visible.reduce((a, b) => (distance(a) <= distance(b) ? a : b));
}

/** @param {Sketch} sketch */
function drawAllPairs(sketch) {
  const { context, scene, visible } = sketch;
  const { x, y } = scene;
  const one = central(sketch);
  context.globalAlpha = Math.min(0.6, 5 / Math.sqrt(visible.length));
  for (const i of visible) strokeLine(context, x[one], y[one], x[i], y[i]);
  highlight(sketch, [one]);
}

/** @param {Sketch} sketch @param {number} size */
function drawRows({ context, view }, size) {
  for (let y = Math.ceil(view.top / size) * size; y < view.bottom; y += size) {
    strokeLine(context, view.left, y, view.right, y);
  }
}

/** @param {Sketch} sketch @param {number} size */
function drawCells(sketch, size) {
  const { context, scene, view, visible } = sketch;
  context.globalAlpha = 0.25;
  drawRows(sketch, size);
  for (let x = Math.ceil(view.left / size) * size; x < view.right; x += size) {
    strokeLine(context, x, view.top, x, view.bottom);
  }
  const one = central(sketch);
  const [left, top] = [scene.x[one], scene.y[one]].map((at) => (Math.floor(at / size) - 1) * size);
  context.fillRect(left, top, 3 * size, 3 * size);
  const within = (/** @type {number} */ offset) => offset >= 0 && offset < 3 * size;
  highlight(
    sketch,
    visible.filter((i) => within(scene.x[i] - left) && within(scene.y[i] - top)),
  );
  context.strokeRect(left, top, 3 * size, 3 * size);
}

/**
 * Draws the sweep line between two heights, and returns its active set.
 * @param {Sketch} sketch
 */
function drawSweep(sketch, top = sketch.view.top, bottom = sketch.view.bottom) {
  const { context, scene, view, visible, line } = sketch;
  const { x, y, radii } = scene;
  const active = visible.filter(
    (i) => Math.abs(x[i] - line) <= radii[i] && y[i] + radii[i] >= top && y[i] - radii[i] <= bottom,
  );
  context.globalAlpha = 0.1;
  context.fillRect(view.left, top, line - view.left, bottom - top);
  highlight(sketch, active);
  strokeLine(context, line, top, line, bottom);
  return active;
}

/** @param {Sketch} sketch */
function drawSweptRows(sketch) {
  const size = 10;
  const top = Math.floor(sketch.view.y / size) * size;
  sketch.context.globalAlpha = 0.5;
  drawRows(sketch, size);
  drawSweep(sketch, top, top + size);
}

/** @param {Sketch} sketch */
function drawActiveTree(sketch) {
  const { context, scene, view, line } = sketch;
  const heights = drawSweep(sketch)
    .map((i) => scene.y[i])
    .sort((a, b) => a - b);
  /** Draws the tree over a run of heights, and returns its root. @type {(run: number[]) => number[]} */
  const branch = (run) => {
    if (run.length === 1) return [line, run[0]];
    const half = run.length >> 1;
    const root = [line - (Math.log2(run.length) * 24) / view.zoom, (run[half - 1] + run[half]) / 2];
    for (const [x, y] of [run.slice(0, half), run.slice(half)].map(branch)) {
      strokeLine(context, root[0], root[1], x, y);
    }
    return root;
  };
  if (heights.length > 0) branch(heights);
}

/** @param {Sketch} sketch @param {number[]} particles */
function drawTree(sketch, particles = sketch.visible) {
  const { context, scene } = sketch;
  const { x, y, radii } = scene;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const i of particles) {
    left = Math.min(left, x[i] - radii[i]);
    top = Math.min(top, y[i] - radii[i]);
    right = Math.max(right, x[i] + radii[i]);
    bottom = Math.max(bottom, y[i] + radii[i]);
  }
  const isLeaf = particles.length <= LEAF_SIZE;
  context.globalAlpha = isLeaf ? 0.55 : 0.25;
  context.strokeRect(left, top, right - left, bottom - top);
  if (isLeaf) return;
  const axis = right - left > bottom - top ? x : y;
  const sorted = particles.toSorted((a, b) => axis[a] - axis[b]);
  drawTree(sketch, sorted.slice(0, sorted.length >> 1));
  drawTree(sketch, sorted.slice(sorted.length >> 1));
}

const SKETCH = 'A sketch of the method, not its own state.';
const ALL_PAIRS = 'Each particle is tested against every other. The lines are the tests of one.';
const CELLS = 'A particle is tested only against those in the cells around its own.';

/** @type {Record<string, { draw: (sketch: Sketch) => void, caption: string }>} */
const overlays = {
  [JS_BRUTE]: { draw: drawAllPairs, caption: ALL_PAIRS },
  [JS_HASH]: {
    draw: (sketch) => drawCells(sketch, 2 * sketch.scene.largest),
    caption: `${CELLS} These are the hash's real cells.`,
  },
  [JS_TYPED_GRID]: { draw: (sketch) => drawCells(sketch, 3), caption: `${CELLS} ${SKETCH}` },
  brute: { draw: drawAllPairs, caption: ALL_PAIRS },
  grid: { draw: (sketch) => drawCells(sketch, 4), caption: `${CELLS} ${SKETCH}` },
  sweep: {
    draw: drawSweep,
    caption: `Only the active set, the particles on the sweep line, are tested together. ${SKETCH}`,
  },
  hybrid: {
    draw: drawSweptRows,
    caption: `Each row is swept by itself, which keeps the active set small. ${SKETCH}`,
  },
  'interval-tree': {
    draw: drawActiveTree,
    caption: `The sweep keeps its active set in a tree, ordered by height. ${SKETCH}`,
  },
  bvh: {
    draw: drawTree,
    caption: `Boxes within boxes: where two do not overlap, nothing in them is tested. ${SKETCH}`,
  },
};

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} method The one that ran, so never 'auto'.
 * @param {Sketch['scene']} scene
 * @param {Sketch['view']} view
 * @returns {string} A caption.
 */
export function drawOverlay(context, method, scene, view) {
  const { draw, caption } = overlays[method];
  const visible = visibleIn(scene, view);
  const line = view.left + (view.right - view.left) * ((0.4 + scene.frame / FRAMES_A_SWEEP) % 1);
  context.save();
  context.globalAlpha = 0.4;
  context.fillStyle = colors.surface;
  context.fillRect(0, 0, scene.width, scene.height);
  context.fillStyle = context.strokeStyle = colors.ink;
  context.lineWidth = 1 / view.zoom;
  if (visible.length > 0) draw({ context, scene, view, visible, line });
  context.restore();
  return view.magnification > 1 ? `${caption} Magnified ${view.magnification} times.` : caption;
}
