// A small perspective renderer on a 2D canvas: far bodies first, and only the faces that show.
import { colors } from '../../web/site/theme.js';
import { fillCircle, strokeLine } from '../shared/stage.js';
import { ROOM } from './room.js';
import { add, cross, dot, positionOf, rotate } from './vector.js';

/** @import { Vector } from './vector.js' */
/** @typedef {{ yaw: number, pitch: number }} Camera */

/** In the camera's space, where x is right, y is up and the room's middle is the origin. */
const EYE = [0, 0, 6];
const LIGHT = [-0.36, 0.8, 0.48];
const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** @type {(point: Vector) => number} */
const perspective = (point) => EYE[2] / (EYE[2] - point[2]);
/** @type {(point: Vector) => [number, number]} */
const project = (point) => [point[0] * perspective(point), -point[1] * perspective(point)];

/** @type {(from: string, to: string, share: number) => string} */
const mix = (from, to, share) => {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
};

/** A colour under light from -1 to 1. @type {(color: string, light: number) => string} */
const shade = (color, light) =>
  mix(color, light > 0 ? '#ffffff' : '#000000', Math.abs(light) * 0.4);

/**
 * Draws the faces of a cuboid that face the eye, or else those that face away.
 * @param {CanvasRenderingContext2D} context
 * @param {Vector} centre
 * @param {Vector[]} axes
 * @param {Vector} half
 * @param {boolean} facing
 * @param {(light: number) => string} colorOf
 */
function drawCuboid(context, centre, axes, half, facing, colorOf) {
  for (let k = 0; k < 3; k++) {
    const [u, v] = [(k + 1) % 3, (k + 2) % 3];
    for (const side of [-1, 1]) {
      const middle = add(centre, axes[k], side * half[k]);
      if (side * dot(axes[k], add(EYE, middle, -1)) > 0 !== facing) continue;
      context.beginPath();
      for (let corner = 0; corner < 4; corner++) {
        const edge = add(middle, axes[u], corner < 2 ? half[u] : -half[u]);
        context.lineTo(...project(add(edge, axes[v], corner % 3 ? half[v] : -half[v])));
      }
      context.closePath();
      context.fillStyle = colorOf(side * dot(axes[k], LIGHT));
      context.fill();
      if (!facing) context.stroke();
    }
  }
}

/** @type {(context: CanvasRenderingContext2D, centre: Vector, radius: number, color: string) => void} */
const drawSphere = (context, centre, radius, color) => {
  const [x, y] = project(centre);
  const r = radius * perspective(centre);
  const gradient = context.createRadialGradient(x - 0.3 * r, y - 0.5 * r, 0, x, y, 1.1 * r);
  gradient.addColorStop(0, shade(color, 1));
  gradient.addColorStop(1, shade(color, -0.7));
  context.fillStyle = gradient;
  fillCircle(context, x, y, r);
};

/**
 * @param {import('../shared/stage.js').Stage} stage
 * @param {import('./room.js').Room} room
 * @param {Camera} camera
 * @param {boolean} showsContacts
 */
export function drawRoom(stage, room, { yaw, pitch }, showsContacts) {
  const zoom = Math.min(stage.width / 3.7, stage.height / 3.05);
  const context = stage.begin(0, 0.14, zoom);
  const right = [Math.cos(yaw), 0, Math.sin(yaw)];
  const back = [-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  const up = cross(back, right);
  const toCamera = (/** @type {Vector} */ v) => [dot(v, right), dot(v, up), dot(v, back)];
  const glow = (/** @type {number} */ hitAt) => (showsContacts ? room.glow(hitAt) : 0);

  context.lineWidth = 1 / zoom;
  context.lineJoin = 'round';
  context.strokeStyle = colors.rule;
  drawCuboid(context, [0, 0, 0], AXES.map(toCamera), ROOM, false, (light) =>
    mix(colors.paper, colors.rule, 0.2 - 0.2 * light),
  );

  const placed = room.bodies.map((body) => ({ body, centre: toCamera(positionOf(body)) }));
  for (const { body, centre } of placed.sort((a, b) => a.centre[2] - b.centre[2])) {
    const { radius, half, hitAt } = body.data;
    const color = mix(
      radius ? colors.teal : colors.blue,
      colors.accent,
      Math.min(5 * glow(hitAt), 1),
    );
    if (radius) {
      drawSphere(context, centre, radius, color);
    } else {
      const { rotation } = body;
      const axes = AXES.map((axis) => toCamera(rotate(axis, rotation)));
      drawCuboid(context, centre, axes, half, true, (light) => shade(color, light));
    }
  }

  context.lineWidth = 1.5 / zoom;
  context.fillStyle = context.strokeStyle = colors.ink;
  for (const mark of room.marks) {
    const [x, y] = project(toCamera(mark.point));
    context.globalAlpha = Math.sqrt(glow(mark.time));
    fillCircle(context, x, y, 3 / zoom);
    strokeLine(context, x, y, ...project(toCamera(add(mark.point, mark.normal, 0.14))));
  }
  context.globalAlpha = 1;
}
