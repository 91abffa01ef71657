import { describe, isList } from '../check.js';
import { SweepboxError } from '../error.js';
import { outOfMemory } from '../wasm.js';
import { makeShape } from './shape.js';
import { checkSize, MAX_MAGNITUDE } from './space.js';
import { space2d } from './space-2d.js';

/** @import { Shape } from './shape.js' */

/**
 * An outline, as `[[x, y], …]`, `[{ x, y }, …]` or `[x, y, …]`.
 * @typedef {ArrayLike<ArrayLike<number> | { x: number, y: number }> | ArrayLike<number>} Points
 */

const MAX_VERTICES = 65536;
/** The size of an sb_polygon_request before its points. */
const REQUEST_BYTES = 16;

/**
 * A disc about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<2>}
 */
export function circle(radius) {
  return makeShape(2, 'circle', [checkSize("A circle's radius", radius)]);
}

/**
 * A rectangle centred on the body's position. Sizes of 0 give a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height
 * @returns {Shape<2>}
 */
export function box(width, height) {
  return makeShape(2, 'box', [
    checkSize("A box's width", width),
    checkSize("A box's height", height),
  ]);
}

/**
 * All that lies within `radius` of a line, whose ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} radius
 * @returns {Shape<2>}
 */
export function capsule(x1, y1, x2, y2, radius) {
  const ends = checkEnds('capsule', { x1, y1, x2, y2 });
  return makeShape(2, 'capsule', [...ends, checkSize("A capsule's radius", radius)]);
}

/**
 * A line with no thickness, solid from both sides. Its ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @returns {Shape<2>}
 */
export function segment(x1, y1, x2, y2) {
  return makeShape(2, 'segment', checkEnds('segment', { x1, y1, x2, y2 }));
}

/**
 * The area inside an outline of up to 65,536 vertices. It may be convex or concave, wind either
 * way, be closed or open, and have repeated or collinear vertices, and may touch itself but not cross.
 * @param {Points} points Relative to the body's position. They are copied, and never re-centred.
 * @returns {Shape<2>}
 */
export function polygon(points) {
  const outline = readOutline(points);
  return makeShape(2, 'polygon', outline, buildPolygon(outline));
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isCoordinate(value) {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} [index]
 */
function badCoordinate(name, value, index) {
  return new SweepboxError(
    'INVALID_SHAPE',
    `${name} is ${describe(value)}; it must be a finite number within ±${MAX_MAGNITUDE}.`,
    { index },
  );
}

/**
 * @param {string} kind
 * @param {Record<string, unknown>} ends
 */
function checkEnds(kind, ends) {
  return Object.entries(ends).map(([name, value]) => {
    if (isCoordinate(value)) return value;
    throw badCoordinate(`A ${kind}'s ${name}`, value);
  });
}

/**
 * Copies points in any of their forms into a flat array.
 * @param {unknown} points
 */
function readOutline(points) {
  const isFlat = isList(points) && typeof points[0] !== 'object';
  const count = isList(points) ? points.length / (isFlat ? 2 : 1) : 0;
  if (!isList(points) || count === 0 || !Number.isInteger(count)) {
    throw new SweepboxError(
      'INVALID_SHAPE',
      `A polygon's outline is ${describe(points)}; it must be an array of one or more points, ` +
        'as [[x, y], …], [{ x, y }, …] or [x, y, …].',
    );
  }
  // A closed ring repeats its first vertex.
  if (count > MAX_VERTICES + 1) throw tooManyVertices(count);
  const outline = new Float64Array(2 * count);
  for (let at = 0; at < outline.length; at++) {
    const value = isFlat ? points[at] : coordinateOf(points[at >> 1], at & 1);
    if (!isCoordinate(value)) {
      throw badCoordinate(`The ${'xy'[at & 1]} of a polygon's point ${at >> 1}`, value, at >> 1);
    }
    outline[at] = value;
  }
  if (count > MAX_VERTICES && (outline[0] !== outline.at(-2) || outline[1] !== outline.at(-1))) {
    throw tooManyVertices(count);
  }
  return outline;
}

/**
 * @param {any} point
 * @param {number} axis
 */
function coordinateOf(point, axis) {
  return isList(point) ? point[axis] : point?.['xy'[axis]];
}

/** @param {number} count */
function tooManyVertices(count) {
  return new SweepboxError(
    'CAPACITY',
    `A polygon has ${count} vertices; the most is ${MAX_VERTICES}. Simplify its outline, or ` +
      'split it between bodies.',
  );
}

/**
 * Cleans and decomposes an outline once, so that worlds have only to copy the result.
 * @param {Float64Array} outline
 */
function buildPolygon(outline) {
  const instance = space2d.shared();
  const { exports } = instance;
  const request = exports.shape_allocate(REQUEST_BYTES + outline.byteLength) >>> 0;
  instance.refresh();
  if (request === 0) throw outOfMemory('there is no room for an outline');
  instance.f64.set(outline, (request + REQUEST_BYTES) / 8);
  const shape = exports.shape_polygon(request, outline.length / 2) >>> 0;
  instance.refresh();
  const [bytes, first, second] = instance.u32.subarray(request / 4, request / 4 + 3);
  const block = instance.u8.slice(shape, shape + bytes);
  exports.shape_release(request);
  exports.shape_release(shape);
  if (shape !== 0) return block;
  if (second === 0) throw outOfMemory('there is no room to decompose an outline');
  throw new SweepboxError(
    'INVALID_SHAPE',
    `A polygon's ${describeEdge(outline, first)} crosses its ` +
      `${describeEdge(outline, second)}. List the points in order around the outline, or split ` +
      'it there into two polygons.',
    { index: first },
  );
}

/**
 * @param {Float64Array} outline
 * @param {number} edge
 */
function describeEdge(outline, edge) {
  const [from, to] = [2 * edge, (2 * edge + 2) % outline.length].map(
    (at) => `(${outline[at]}, ${outline[at + 1]})`,
  );
  return `edge ${edge} [${from} to ${to}]`;
}
