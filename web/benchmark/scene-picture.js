// Draws a scene whole and close up. A 3D scene is seen at a slant.
import { byId } from '../site/dom.js';
import { colors } from '../site/theme.js';

/** @import { Scene } from '../../bench/scenes/scenes.js' */
/** @typedef {{ x: number, y: number, size: number }} View Its centre and its side. */
/** @typedef {ReturnType<typeof project>} Projection */

// This share of the boxes may lie beyond each edge of the whole view.
const OUTLYING = 0.006;
const BOXES_IN_CLOSE_UP = 80;
const FAR = 1e38;
// A large scene is drawn over several frames, so that the page keeps answering.
const BOXES_IN_A_FRAME = 5000;

// How far each axis goes across and down the picture, and the corners of a box's outline. Bit k of
// a corner says that it is at the maximum of axis k.
const CAMERAS = {
  2: { across: [1, 0], down: [0, 1], corners: [0, 1, 3, 2] },
  3: { across: [0.9, -0.45, 0], down: [0.2, 0.4, -0.9], corners: [1, 3, 2, 6, 4, 5] },
};

/** @param {Float32Array} values @param {number} share */
const quantile = (values, share) => values.toSorted()[Math.round(share * (values.length - 1))];

/** The corners of every outline, box after box. @param {Scene} scene */
function project({ dim, n, boxes }) {
  const { across, down, corners } = CAMERAS[dim];
  const sides = corners.length;
  const xs = new Float32Array(n * sides);
  const ys = new Float32Array(n * sides);
  for (let at = 0; at < xs.length; at++) {
    for (let axis = 0; axis < dim; axis++) {
      const side = (corners[at % sides] >> axis) & 1;
      const bound = boxes[(2 * Math.floor(at / sides) + side) * dim + axis];
      const finite = Math.max(-FAR, Math.min(FAR, bound));
      xs[at] += across[axis] * finite;
      ys[at] += down[axis] * finite;
    }
  }
  return { xs, ys, sides };
}

/** @param {Projection} projection @returns {View} */
function wholeView({ xs, ys }) {
  const [left, right] = [quantile(xs, OUTLYING), quantile(xs, 1 - OUTLYING)];
  const [top, bottom] = [quantile(ys, OUTLYING), quantile(ys, 1 - OUTLYING)];
  const size = 1.25 * Math.max(right - left, bottom - top);
  return { x: (left + right) / 2, y: (top + bottom) / 2, size };
}

/**
 * Looks at the last box. In 3D it shows only the boxes near that one, as the rest would hide them.
 * @param {Scene} scene
 * @param {Projection} projection
 */
function closeUpOf({ dim, n, boxes }, { xs, ys, sides }) {
  const distances = new Float32Array(n);
  for (let i = 0; i < n; i++) {
    for (let axis = 0; axis < dim; axis++) {
      const offset = boxes[2 * dim * i + axis] - boxes[2 * dim * (n - 1) + axis];
      distances[i] = Math.max(distances[i], Math.abs(offset));
    }
  }
  const reach = quantile(distances, Math.min(1, BOXES_IN_CLOSE_UP / n));
  const first = (n - 1) * sides;
  return {
    view: { x: xs[first], y: ys[first], size: (dim === 2 ? 2 : 3.5) * (reach || 1) },
    shows: (/** @type {number} */ i) => dim === 2 || distances[i] <= reach,
  };
}

/** @param {string} id @param {View} view */
function createPainter(id, view) {
  const canvas = byId(id, HTMLCanvasElement);
  const dot = devicePixelRatio;
  const width = Math.round(canvas.clientWidth * dot);
  Object.assign(canvas, { width, height: width });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  Object.assign(context, { fillStyle: `${colors.blue}1c`, strokeStyle: `${colors.blue}b0` });
  context.lineWidth = 0.75 * dot;
  /** Endless boxes are cut off outside the picture. @param {number} offset */
  const pixel = (offset) => width * Math.max(-20, Math.min(20, 0.5 + offset / view.size));

  /** @param {Projection} projection @param {number} box */
  function outline({ xs, ys, sides }, box) {
    const [first, end] = [box * sides, (box + 1) * sides];
    let [left, top, right, bottom] = [FAR, FAR, -FAR, -FAR];
    for (let at = first; at < end; at++) {
      left = Math.min(left, pixel(xs[at] - view.x));
      right = Math.max(right, pixel(xs[at] - view.x));
      top = Math.min(top, pixel(ys[at] - view.y));
      bottom = Math.max(bottom, pixel(ys[at] - view.y));
    }
    if (right < 0 || bottom < 0 || left > width || top > width) return;
    if (right - left + bottom - top < 3 * dot) {
      context.strokeRect(left, top, dot / 2, dot / 2);
      return;
    }
    context.beginPath();
    for (let at = first; at < end; at++)
      context.lineTo(pixel(xs[at] - view.x), pixel(ys[at] - view.y));
    context.closePath();
    context.fill();
    context.stroke();
  }

  /** Shows where another view is looking. @param {View} other */
  function frame({ x, y, size }) {
    const side = Math.max(8 * dot, (width * size) / view.size);
    Object.assign(context, { globalAlpha: 1, strokeStyle: colors.accent, lineWidth: 1.5 * dot });
    context.strokeRect(pixel(x - view.x) - side / 2, pixel(y - view.y) - side / 2, side, side);
  }
  return { context, outline, frame };
}

/** The one being drawn. @type {Scene | undefined} */
let latest;

/** @param {Scene} scene */
export async function drawScene(scene) {
  latest = scene;
  const projection = project(scene);
  const { view, shows } = closeUpOf(scene, projection);
  const whole = createPainter('whole', wholeView(projection));
  const closeUp = createPainter('close-up', view);
  // A crowd is drawn faintly, so that its density shows.
  whole.context.globalAlpha = Math.min(1, (scene.dim === 2 ? 60 : 20) / Math.sqrt(scene.n));
  for (let i = 0; i < scene.n; i++) {
    if (i > 0 && i % BOXES_IN_A_FRAME === 0) await new Promise(requestAnimationFrame);
    if (scene !== latest) return;
    whole.outline(projection, i);
    if (shows(i)) closeUp.outline(projection, i);
  }
  whole.frame(view);
}
