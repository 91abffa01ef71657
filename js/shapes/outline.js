// Reads the points of lines and outlines, in any form that users write them.
import { MAX_POLYGON_POINTS } from '../generated/layout-2d.js';
import { CAPACITY, MAX_EXTENT } from '../generated/layout-common.js';
import { describe, isList } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';
import { takeBlock } from './shape.js';
import { sharedStage } from './space.js';
import { space2d } from './space-2d.js';

/** @type {(value: unknown) => value is number} */
function isCoordinate(value) {
  return typeof value === 'number' && Math.abs(value) <= MAX_EXTENT;
}

/** @type {(name: string, value: unknown, index?: number) => SweepboxError} */
function badCoordinate(name, value, index) {
  return new SweepboxError(
    'INVALID_SHAPE',
    `${name} is ${describe(value)}; it must be a finite number within ±${MAX_EXTENT}.`,
    { index },
  );
}

/** @type {(kind: string, ends: Record<string, unknown>) => number[]} */
export function checkEnds(kind, ends) {
  return Object.entries(ends).map(([name, value]) => {
    if (isCoordinate(value)) return value;
    throw badCoordinate(`A ${kind}'s ${name}`, value);
  });
}

/**
 * Copies points in any of their forms into a flat array.
 * @param {'polygon' | 'polyline'} kind
 * @param {unknown} points
 */
export function readOutline(kind, points) {
  const isFlat = isList(points) && typeof points[0] !== 'object';
  const count = isList(points) ? points.length / (isFlat ? 2 : 1) : 0;
  if (!isList(points) || count === 0 || !Number.isInteger(count)) {
    throw new SweepboxError(
      'INVALID_SHAPE',
      `A ${kind}'s outline is ${describe(points)}; it must be an array of one or more points, ` +
        'as [[x, y], …], [{ x, y }, …] or [x, y, …].',
    );
  }
  // A closed ring repeats its first vertex.
  if (count > MAX_POLYGON_POINTS + 1) throw tooManyVertices(kind, count);
  const outline = new Float64Array(2 * count);
  for (let at = 0; at < outline.length; at++) {
    const value = isFlat ? points[at] : coordinateOf(points[at >> 1], at & 1);
    if (!isCoordinate(value)) {
      throw badCoordinate(`The ${'xy'[at & 1]} of a ${kind}'s point ${at >> 1}`, value, at >> 1);
    }
    outline[at] = value;
  }
  if (
    count > MAX_POLYGON_POINTS &&
    (outline[0] !== outline.at(-2) || outline[1] !== outline.at(-1))
  ) {
    throw tooManyVertices(kind, count);
  }
  return outline;
}

/** @type {(point: any, axis: number) => unknown} */
function coordinateOf(point, axis) {
  return isList(point) ? point[axis] : point?.['xy'[axis]];
}

/** @type {(kind: string, count: number) => SweepboxError} */
function tooManyVertices(kind, count) {
  return new SweepboxError(
    'CAPACITY',
    `A ${kind} has ${count} vertices; the most is ${MAX_POLYGON_POINTS}. Simplify its outline, or ` +
      'split it between bodies.',
  );
}

/**
 * Cleans and decomposes an outline once, so that worlds have only to copy the result.
 * @param {Float64Array} outline
 */
export function buildPolygon(outline) {
  const stage = sharedStage(space2d);
  const { exports, at, layout } = stage;
  const status = stage.withBlock(outline.byteLength, 'for an outline', (points) => {
    stage.f64.set(outline, points >>> 3);
    return exports.sb_polygon_create(points, outline.length / 2, at.pointer, at.crossing);
  });
  if (status === CAPACITY) throw noMemory('to decompose an outline');
  if (!status) return takeBlock(stage);
  const first = stage.word(at.crossing + layout.CROSSING.first);
  const second = stage.word(at.crossing + layout.CROSSING.second);
  throw new SweepboxError(
    'INVALID_SHAPE',
    `A polygon's ${describeEdge(outline, first)} crosses its ` +
      `${describeEdge(outline, second)}. List the points in order around the outline, or split ` +
      'it there into two polygons.',
    { index: first },
  );
}

/** @type {(outline: Float64Array, edge: number) => string} */
function describeEdge(outline, edge) {
  const [from, to] = [2 * edge, (2 * edge + 2) % outline.length].map(
    (at) => `(${outline[at]}, ${outline[at + 1]})`,
  );
  return `edge ${edge} [${from} to ${to}]`;
}
