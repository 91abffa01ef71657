// A body has one scale, but Tiled stretches a tile by two, so its shapes have to be made again.
import { polygon, polyline } from '../../index.js';
import { rotate, toDegrees } from './angles.js';
import { oval } from './object-shape.js';

/** @import { Placed } from '../../index.js' */

/** @typedef {readonly [x: number, y: number]} Point */
/** @typedef {(point: Point) => Point} Mapping An affine one. */

/** The sides that stand for half a circle, where no shape has the stretched curve. */
const ARC_SIDES = 32;

/**
 * Moves a placed shape by `dx, dy`, and then stretches it about the origin.
 * @type {(placed: Placed, dx: number, dy: number, scaleX: number, scaleY: number) => Placed[]}
 */
export function stretch(placed, dx, dy, scaleX, scaleY) {
  /** @type {Mapping} */
  const mapping = ([x, y]) => [(x + dx) * scaleX, (y + dy) * scaleY];
  if (scaleX !== scaleY) return remake(placed, mapping);
  const { shape, angle, flipX, flipY, scale = 1 } = placed;
  const [x, y] = mapping([placed.x ?? 0, placed.y ?? 0]);
  return [{ shape, x, y, angle, flipX, flipY, scale: scale * scaleX }];
}

/** @type {(placed: Placed, outer: Mapping) => Placed[]} */
function remake(placed, outer) {
  const { shape, x = 0, y = 0, angle = 0, scale = 1, flipX, flipY } = placed;
  /** @type {Mapping} */
  const mapping = ([u, v]) => {
    const [dx, dy] = rotate(flipX ? -u : u, flipY ? -v : v, toDegrees(angle));
    return outer([x + scale * dx, y + scale * dy]);
  };
  switch (shape.kind) {
    case 'compound':
      return shape.parts.flatMap((part) => remake(part, mapping));
    case 'circle':
      return [remakeOval(shape.radius, shape.radius, mapping)];
    case 'ellipse':
      return [remakeOval(shape.radiusX, shape.radiusY, mapping)];
    case 'box':
      return [filled(corners(shape.width / 2, shape.height / 2), mapping)];
    case 'polygon':
      return [filled(shape.points, mapping)];
    case 'segment':
      return remakeLine(ends(shape), 0, mapping);
    case 'capsule':
      return remakeLine(ends(shape), shape.radius, mapping);
    case 'polyline': {
      const { points, closed, radius } = shape;
      return remakeLine(closed ? [...points, points[0]] : points, radius, mapping);
    }
  }
}

/** @type {(outline: readonly Point[], mapping: Mapping) => Placed} */
function filled(outline, mapping) {
  return { shape: polygon(outline.map(mapping)) };
}

/** @type {(x: number, y: number) => Point[]} */
function corners(x, y) {
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
}

/** @type {(line: { x1: number, y1: number, x2: number, y2: number }) => Point[]} */
function ends({ x1, y1, x2, y2 }) {
  return [
    [x1, y1],
    [x2, y2],
  ];
}

/** @type {(radiusX: number, radiusY: number, mapping: Mapping) => Placed} */
function remakeOval(radiusX, radiusY, mapping) {
  const [x, y] = mapping([0, 0]);
  const [ux, uy] = minus(mapping([radiusX, 0]), [x, y]);
  const [vx, vy] = minus(mapping([0, radiusY]), [x, y]);
  const [width, height] = [length([ux, vx]), length([uy, vy])];
  const isUpright = Math.abs(ux * uy + vx * vy) <= 1e-9 * width * height;
  if (isUpright) return { shape: oval(width, height), x, y };
  const ring = [...halfCircle([0, 0], [1, 0]), ...halfCircle([0, 0], [-1, 0])];
  return filled(ring, ([u, v]) => mapping([u * radiusX, v * radiusY]));
}

/** @type {(points: readonly Point[], radius: number, mapping: Mapping) => Placed[]} */
function remakeLine(points, radius, mapping) {
  if (radius === 0) return [{ shape: polyline(points.map(mapping)) }];
  return points.slice(points.length > 1 ? 1 : 0).map((to, at) => {
    const from = points[at];
    const along = minus(to, from);
    const span = length(along);
    const [x, y] = span > 0 ? along.map((part) => (part / span) * radius) : [radius, 0];
    return filled([...halfCircle(to, [y, -x]), ...halfCircle(from, [-y, x])], mapping);
  });
}

/**
 * Clockwise about a centre, from the end of a spoke to the point opposite.
 * @type {(centre: Point, spoke: Point) => Point[]}
 */
function halfCircle([x, y], spoke) {
  return Array.from({ length: ARC_SIDES + 1 }, (_, side) => {
    const [dx, dy] = rotate(...spoke, (180 * side) / ARC_SIDES);
    return [x + dx, y + dy];
  });
}

/** @type {(a: Point, b: Point) => Point} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(vector: Point) => number} */
const length = ([x, y]) => Math.sqrt(x * x + y * y);
