// The outlines that debugDraw strokes for a shape or a tile.
import { TILE_FLIP_DIAGONAL, TILE_FLIP_X, TILE_FLIP_Y } from '../../generated/layout-2d.js';
import { shapeData } from '../../shapes/shape.js';

/** @import { Shape } from '../../shapes/shape.js' */
/** @import { Placed } from '../../shapes/space-2d.js' */

/**
 * Flat points. One or two are widened by the radius, and more are a ring unless `isOpen`.
 * @typedef {{ points: number[], radius: number, isOpen?: boolean }} Outline
 */

const ROUND_SIDES = 64;

/** @param {number[]} bounds */
export function cornersOf([minX, minY, maxX, maxY]) {
  return [minX, minY, maxX, minY, maxX, maxY, minX, maxY];
}

/** @type {(count: number, pointAt: (i: number) => number[]) => number[]} */
const flatPoints = (count, pointAt) => Array.from({ length: count }, (_, i) => pointAt(i)).flat();

/** @type {(points: number[], move: (x: number, y: number) => number[]) => number[]} */
export const mapPoints = (points, move) =>
  flatPoints(points.length / 2, (i) => move(points[2 * i], points[2 * i + 1]));

/** @type {(outline: Outline) => Outline[]} The lines of an open outline, one by one. */
function linesOf({ points, radius }) {
  const length = Math.max(points.length / 2 - 1, 1);
  return Array.from({ length }, (_, i) => ({ points: points.slice(2 * i, 2 * i + 4), radius }));
}

/** @type {(shape: Shape<2>) => Outline[]} */
function ownOutlines(shape) {
  if (shape.kind === 'compound') return shape.parts.flatMap(outlinesOf);
  const numbers = Array.from(shapeData(shape).numbers);
  const [x, y] = numbers;
  switch (shape.kind) {
    case 'circle':
      return [{ points: [0, 0], radius: x }];
    case 'capsule':
      return [{ points: numbers.slice(0, 4), radius: numbers[4] }];
    case 'box':
      return [{ points: cornersOf([-x / 2, -y / 2, x / 2, y / 2]), radius: 0 }];
    case 'ellipse': {
      const step = (2 * Math.PI) / ROUND_SIDES;
      const points = flatPoints(ROUND_SIDES, (i) => [
        x * Math.cos(i * step),
        y * Math.sin(i * step),
      ]);
      return [{ points, radius: 0 }];
    }
    case 'polyline': {
      const [closed, radius] = numbers.splice(-2);
      const chain = { points: closed ? [...numbers, x, y] : numbers, radius, isOpen: true };
      return radius > 0 ? linesOf(chain) : [chain];
    }
    default:
      return [{ points: numbers, radius: 0 }];
  }
}

/** @type {WeakMap<Shape<2>, Outline[]>} */
const known = new WeakMap();

/** @type {(placed: Placed) => Outline[]} */
export function outlinesOf({ shape, x = 0, y = 0, angle = 0, scale = 1, flipX, flipY }) {
  const own = known.get(shape) ?? ownOutlines(shape);
  known.set(shape, own);
  const cos = scale * Math.cos(angle);
  const sin = scale * Math.sin(angle);
  const [signX, signY] = [flipX ? -1 : 1, flipY ? -1 : 1];
  return own.map(({ points, radius, isOpen }) => {
    const placed = [];
    for (let i = 0; i < points.length; i += 2) {
      const u = signX * points[i];
      const v = signY * points[i + 1];
      placed.push(x + cos * u - sin * v, y + sin * u + cos * v);
    }
    return { points: placed, radius: radius * scale, isOpen };
  });
}

/** @type {(outline: Outline) => number[]} A round outline as a ring of points. */
function ringOf({ points, radius }) {
  if (radius === 0) return points;
  const [x1, y1, x2 = x1, y2 = y1] = points;
  const side = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2;
  return [
    [x1, y1],
    [x2, y2],
  ].flatMap(([x, y], end) =>
    flatPoints(ROUND_SIDES / 2 + 1, (i) => {
      const angle = side + Math.PI * (end + (2 * i) / ROUND_SIDES);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
}

/**
 * What is left of a ring behind one side of a tile.
 * @type {(ring: number[], axis: number, level: number, sign: number) => number[]}
 */
function cut(ring, axis, level, sign) {
  return flatPoints(ring.length / 2, (i) => {
    const [from, to] = [2 * i, (2 * i + 2) % ring.length].map((at) => ring.slice(at, at + 2));
    const [start, end] = [from, to].map((point) => sign * (point[axis] - level));
    const crossing = from.map((value, k) => value + ((to[k] - value) * start) / (start - end));
    return [...(start <= 0 ? from : []), ...(start * end < 0 ? crossing : [])];
  });
}

/**
 * The rings of a tile that has a shape, from its minimum corner.
 * @type {(shape: Shape<2>, flips: number, width: number, height: number) => number[][]}
 */
export function tileRings(shape, flips, width, height) {
  /** @type {(x: number, y: number) => number[]} */
  const flip = (x, y) => {
    const [u, v] =
      flips & TILE_FLIP_DIAGONAL ? [(y * width) / height, (x * height) / width] : [x, y];
    return [flips & TILE_FLIP_X ? width - u : u, flips & TILE_FLIP_Y ? height - v : v];
  };
  return outlinesOf({ shape })
    .flatMap((outline) => (outline.isOpen ? linesOf(outline) : [outline]))
    .map((outline) => cut(cut(ringOf(outline), 0, 0, -1), 0, width, 1))
    .map((ring) => mapPoints(cut(cut(ring, 1, 0, -1), 1, height, 1), flip))
    .filter((ring) => ring.length > 0);
}
