// The arguments that a shape was made with, read back from the numbers of its recipe.
import { SHAPE_KIND } from '../generated/layout-common.js';

/** @import { Shape, ShapeData } from './shape.js' */
/** @typedef {Exclude<keyof typeof SHAPE_KIND, 'tilemap'>} ShapeKind */
/** @typedef {readonly (readonly [x: number, y: number])[]} PointList */
/** @typedef {{ x1: number, y1: number, x2: number, y2: number }} Ends */

/**
 * @template {2 | 3} Dim
 * @typedef {Readonly<{ shape: Shape<Dim>, x: number, y: number, scale: number, flipX: boolean,
 *   flipY: boolean } & (Dim extends 2 ? { angle: number }
 *   : { z: number, rotation: readonly number[], flipZ: boolean })>} Part
 */

/**
 * @typedef {{ kind: 'circle', radius: number }
 *   | { kind: 'box', width: number, height: number }
 *   | { kind: 'capsule', radius: number } & Ends
 *   | { kind: 'segment' } & Ends
 *   | { kind: 'polygon', points: PointList }
 *   | { kind: 'polyline', points: PointList, closed: boolean, radius: number }
 *   | { kind: 'ellipse', radiusX: number, radiusY: number }
 *   | { kind: 'compound', parts: readonly Part<2>[] }} FlatArguments
 */

/**
 * @typedef {{ kind: 'sphere', radius: number }
 *   | { kind: 'cuboid', width: number, height: number, depth: number }
 *   | { kind: 'compound', parts: readonly Part<3>[] }} SolidArguments
 */

/**
 * @template {2 | 3} Dim
 * @typedef {Readonly<Dim extends 2 ? FlatArguments : SolidArguments>} Arguments
 */

const ENDS = ['x1', 'y1', 'x2', 'y2'];
/** @type {Partial<Record<ShapeKind, string[]>>} The kinds whose arguments are their numbers. */
const SIZES = {
  circle: ['radius'],
  box: ['width', 'height'],
  capsule: [...ENDS, 'radius'],
  segment: ENDS,
  ellipse: ['radiusX', 'radiusY'],
  sphere: ['radius'],
  cuboid: ['width', 'height', 'depth'],
};
export const ARGUMENT_NAMES = new Set([
  'kind',
  'points',
  'closed',
  'parts',
  ...Object.values(SIZES).flat(),
]);

/** @param {number} number An sb_shape_kind. */
export function kindNamed(number) {
  const names = /** @type {(keyof typeof SHAPE_KIND)[]} */ (Object.keys(SHAPE_KIND));
  return /** @type {keyof typeof SHAPE_KIND} */ (names.find((name) => SHAPE_KIND[name] === number));
}

/** @type {(numbers: ArrayLike<number>, count: number) => PointList} */
function pointsOf(numbers, count) {
  const pointAt = (/** @type {number} */ i) => [numbers[2 * i] + 0, numbers[2 * i + 1] + 0];
  return /** @type {any} */ (
    Object.freeze(Array.from({ length: count }, (_, i) => Object.freeze(pointAt(i))))
  );
}

/** How many numbers a compound's part has before those of its shape, by dimension. */
export const PART_NUMBERS = { 2: 7, 3: 11 };

/**
 * A part of a compound, from its numbers as sweepbox/shapes.h describes them.
 * @type {(dim: 2 | 3, numbers: ShapeData['numbers'], at: number, shape: Shape) => object}
 */
export function partAt(dim, numbers, at, shape) {
  const own = Array.from(numbers.slice(at, at + PART_NUMBERS[dim]), (number) => number + 0);
  const [scale, flips] = own.slice(-4);
  const [x, y, third] = own;
  const placing =
    dim === 2 ? { angle: third } : { z: third, rotation: Object.freeze(own.slice(3, 7)) };
  const mirrors = ['flipX', 'flipY', 'flipZ']
    .slice(0, dim)
    .map((name, bit) => [name, (flips >> bit) % 2 === 1]);
  return Object.freeze({ shape, x, y, ...placing, scale, ...Object.fromEntries(mirrors) });
}

/**
 * @param {ShapeData} data
 * @param {(kind: ShapeKind, numbers: ShapeData['numbers']) => Shape} make Makes a part's shape.
 * @returns {Record<string, unknown>}
 */
export function readArguments({ dim, kind, numbers }, make) {
  const sizes = SIZES[kind];
  if (sizes) return { kind, ...Object.fromEntries(sizes.map((name, i) => [name, numbers[i] + 0])) };
  if (kind === 'polygon') return { kind, points: pointsOf(numbers, numbers.length / 2) };
  if (kind === 'polyline') {
    const [closed, radius] = numbers.slice(-2);
    const points = pointsOf(numbers, numbers.length / 2 - 1);
    return { kind, points, closed: closed === 1, radius: radius + 0 };
  }
  const parts = [];
  for (let at = 0; at < numbers.length; ) {
    const start = at + PART_NUMBERS[dim];
    const end = start + numbers[start - 1];
    const partKind = /** @type {ShapeKind} */ (kindNamed(numbers[start - 2]));
    parts.push(partAt(dim, numbers, at, make(partKind, numbers.slice(start, end))));
    at = end;
  }
  return { kind, parts: Object.freeze(parts) };
}
