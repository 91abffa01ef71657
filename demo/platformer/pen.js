// The few marks that the picture is made of.

/** @import { Placed, Shape } from 'sweepbox' */
/** @typedef {CanvasRenderingContext2D} Context */

export const TURN = 2 * Math.PI;

/** @param {Context} context @param {string} color @param {number} x @param {number} y @param {number} radius */
export function disc(context, color, x, y, radius, width = radius) {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(x, y, width, radius, 0, 0, TURN);
  context.fill();
}

/** @param {Context} context @param {string} color @param {number} width @param {number[]} ends */
export function line(context, color, width, ...ends) {
  Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: 'round' });
  context.beginPath();
  context.moveTo(ends[0], ends[1]);
  context.lineTo(ends[2], ends[3]);
  context.stroke();
}

/** @param {Context} context @param {string} color @param {[number, number, number, number]} area */
export function slab(context, color, ...area) {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(...area, 3);
  context.fill();
}

/** The area of a shape from a Tiled map. @param {Placed} placed @returns {Path2D} */
export function areaOf({ shape, x = 0, y = 0, angle = 0, flipX, flipY }) {
  const placing = new DOMMatrix().translate(x, y).rotate((angle * 360) / TURN);
  const area = new Path2D();
  area.addPath(trace(shape), placing.scale(flipX ? -1 : 1, flipY ? -1 : 1));
  return area;
}

/** @param {Shape} shape */
function trace(shape) {
  const path = new Path2D();
  if (shape.kind === 'box') {
    path.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height);
  } else if (shape.kind === 'circle') {
    path.arc(0, 0, shape.radius, 0, TURN);
  } else if (shape.kind === 'ellipse') {
    path.ellipse(0, 0, shape.radiusX, shape.radiusY, 0, 0, TURN);
  } else if (shape.kind === 'capsule') {
    const { x1, y1, x2, y2, radius } = shape;
    path.roundRect(x1 - radius, y1 - radius, x2 - x1 + 2 * radius, y2 - y1 + 2 * radius, radius);
  } else if (shape.kind === 'compound') {
    for (const part of shape.parts) path.addPath(areaOf(part));
  } else if ('points' in shape) {
    for (const [x, y] of shape.points) path.lineTo(x, y);
  }
  return path;
}
