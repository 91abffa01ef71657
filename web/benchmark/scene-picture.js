// Draws a scene whole and close up. A 3D scene is seen from a corner.
import { byId } from '../site/dom.js';
import { colors } from '../site/theme.js';

/** @import { Scene } from '../bench/scenes.js' */
/** @typedef {{ x: number, y: number, size: number }} View Its centre and its side. */

// Boxes further out than this share of the others are left out of the frame.
const OUTLYING = 0.006;
const BOXES_IN_CLOSE_UP = 120;
// The corners that make a cuboid's outline, as whether each of x, y and z is at its maximum.
const OUTLINE_3D = ['100', '110', '010', '011', '001', '101'];
const OUTLINE_2D = ['00', '10', '11', '01'];

/** @param {number[]} point */
const project = ([x, y, z]) => (z === undefined ? [x, y] : [0.87 * (x - y), 0.5 * (x + y) - z]);

/** @param {Scene} scene @param {number} i @param {string} corner */
const cornerOf = ({ dim, boxes }, i, corner) =>
  project(Array.from(corner, (isMax, axis) => boxes[2 * dim * i + Number(isMax) * dim + axis]));

/** @param {number[]} values @param {number} share */
const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];

/** @param {number[][][]} outlines @returns {{ whole: View, closeUp: View }} */
function chooseViews(outlines) {
  const finite = outlines.filter((corners) => corners.flat().every(Number.isFinite));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = finite.flatMap((corners) => corners.map((corner) => corner[axis]));
    return [quantile(values, OUTLYING), quantile(values, 1 - OUTLYING)];
  });
  const size = 1.15 * Math.max(right - left, bottom - top);
  const [x, y] = finite[finite.length - 1][0];
  const distances = finite.map(([corner]) => Math.hypot(corner[0] - x, corner[1] - y));
  const reach = quantile(distances, Math.min(0.5, BOXES_IN_CLOSE_UP / finite.length));
  return {
    whole: { x: (left + right) / 2, y: (top + bottom) / 2, size },
    closeUp: { x, y, size: 2 * reach || size },
  };
}

/** @param {string} id @param {View} view */
function painter(id, view) {
  const canvas = byId(id, HTMLCanvasElement);
  const side = Math.round(canvas.clientWidth * devicePixelRatio);
  Object.assign(canvas, { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const scale = side / view.size;
  /** Endless boxes are cut off just outside the picture. @param {number} offset */
  const pixel = (offset) => Math.max(-20 * side, Math.min(20 * side, side / 2 + offset * scale));
  Object.assign(context, { fillStyle: `${colors.blue}1c`, strokeStyle: `${colors.blue}a0` });
  context.lineWidth = 0.75 * devicePixelRatio;
  return {
    context,
    /** @param {number[][]} corners */
    outline(corners) {
      const xs = corners.map(([x]) => pixel(x - view.x));
      const ys = corners.map(([, y]) => pixel(y - view.y));
      const [left, right] = [Math.min(...xs), Math.max(...xs)];
      const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
      if (right < 0 || bottom < 0 || left > side || top > side) return;
      const dot = devicePixelRatio;
      if (right - left + bottom - top < 3 * dot)
        return context.strokeRect(left, top, dot / 2, dot / 2);
      context.beginPath();
      for (const [i, x] of xs.entries()) context.lineTo(x, ys[i]);
      context.closePath();
      context.fill();
      context.stroke();
    },
  };
}

/** @param {Scene} scene */
export function drawScene(scene) {
  const corners = scene.dim === 2 ? OUTLINE_2D : OUTLINE_3D;
  const outlines = Array.from({ length: scene.n }, (_, i) =>
    corners.map((corner) => cornerOf(scene, i, corner)),
  );
  const views = chooseViews(outlines);
  const [whole, closeUp] = [painter('whole', views.whole), painter('close-up', views.closeUp)];
  // A crowd is drawn faintly, so that its density shows.
  whole.context.globalAlpha = Math.min(1, 60 / Math.sqrt(scene.n));
  for (const outline of outlines) {
    whole.outline(outline);
    closeUp.outline(outline);
  }

  const { x, y, size } = views.closeUp;
  const half = Math.max(size, views.whole.size / 40) / 2;
  Object.assign(whole.context, { globalAlpha: 1, strokeStyle: colors.accent, fillStyle: '#0000' });
  whole.context.lineWidth *= 2;
  whole.outline(OUTLINE_2D.map(([i, j]) => [x + half * (2 * +i - 1), y + half * (2 * +j - 1)]));
}
