// Random figures in the oracle's form, and the same as placed shapes.
import fc from 'fast-check';
import {
  box,
  capsule,
  cast,
  circle,
  collide,
  compound,
  ellipse,
  polygon,
  polyline,
  segment,
} from '../../js/index.js';
import { add, dot, left, rotate, sub, times } from '../oracle/geometry-2d.js';

const whole = (low, high) => fc.noBias(fc.integer({ min: low, max: high }));
export const fine = (low, high) => whole(low * 99_991, high * 99_991).map((n) => n / 99_991);
const pair = (part) => fc.tuple(part, part);
const rows = (flat) => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));

const COMPASS = rows([1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1, 0, -1, 1, -1]);
const DART = rows([0, -1, 3, 2, 0, 0, -3, 2]);
const CUP = rows([-3, -2, 3, -2, 3, 3, 1, 3, 1, 0, -1, 0, -1, 3, -3, 3]);
const SPIRAL = rows([
  -3, -3, 3, -3, 3, 3, -2, 3, -2, -1, 1, -1, 1, 0, -1, 0, -1, 2, 2, 2, 2, -2, -3, -2,
]);

/** The points with no other to the right of the way to some next one, in order of their angle. */
function hull(points) {
  const isEdge = (from, to) =>
    String(from) !== String(to) &&
    points.every((point) => dot(left(sub(to, from)), sub(point, from)) >= 0);
  const middle = times(points.reduce(add), 1 / points.length);
  const bearing = (point) => Math.atan2(...sub(point, middle));
  return points
    .filter((from) => points.some((to) => isEdge(from, to)))
    .sort((a, b) => bearing(a) - bearing(b));
}

const startsWithTriangle = ([a, b, c]) => Math.abs(dot(left(sub(b, a)), sub(c, a))) > 1e-6;

const around = (count, pointAt) =>
  Array.from({ length: count }, (_, i) => pointAt(rotate([1, 0], (2 * Math.PI * i) / count), i));

function skyline(heights) {
  const roofs = heights.flatMap((height, i) => rows([i - 3, height, i - 2, height]));
  return [[-3, -2], ...roofs, [heights.length - 3, -2]];
}

export function chainOf([corners, closed, radius]) {
  const ends = closed ? [...corners, corners[0]] : corners;
  const parts = ends.slice(1).map((to, i) => ({ points: [ends[i], to], radius }));
  return { kind: 'polyline', corners, options: { closed, radius }, parts, isConcave: true };
}

const flip = pair(fc.constantFrom(1, 1, -1));

/** Shapes of each kind, with lengths drawn from `number(low, high)`. */
function shapesOf(number, angle) {
  const point = pair(number(-2, 2));
  const size = (most) => fc.oneof({ weight: 9, arbitrary: number(0, most) }, fc.constant(0));
  const list = (part, minLength, maxLength) => fc.array(part, { minLength, maxLength });
  const often = (arbitrary) => ({ weight: 6, arbitrary });
  // The ellipse and the gear have enough points to be searched rather than scanned.
  const convex = fc.oneof(
    often(list(point, 3, 7).filter(startsWithTriangle).map(hull)),
    fc
      .tuple(whole(30, 48), pair(number(1, 3)))
      .map(([count, [wide, tall]]) => around(count, ([x, y]) => [x * wide, y * tall])),
  );
  const concave = fc.oneof(
    often(fc.constantFrom(DART, CUP, SPIRAL)),
    often(list(number(-1, 3), 2, 6).map(skyline)),
    often(list(number(1, 3), 8, 8).map((radii) => radii.map((r, i) => times(COMPASS[i], r)))),
    number(1, 2).map((root) => around(24, (unit, i) => times(unit, i % 2 ? 3 : root))),
  );
  const simple = {
    circle: size(2).map((radius) => ({ kind: 'circle', points: [[0, 0]], radius })),
    box: pair(size(4)).map(([width, height]) => ({
      kind: 'box',
      points: rows([1, 1, -1, 1, -1, -1, 1, -1]).map(([x, y]) => [
        (x * width) / 2,
        (y * height) / 2,
      ]),
    })),
    capsule: fc
      .tuple(pair(point), size(2))
      .map(([points, radius]) => ({ kind: 'capsule', points, radius })),
    segment: pair(point).map((points) => ({ kind: 'segment', points })),
    convex: convex.map((points) => ({ kind: 'polygon', points })),
    concave: concave.map((points) => ({ kind: 'polygon', points, isConcave: true })),
  };
  const part = fc
    .tuple(fc.oneof(...Object.values(simple)), fc.record({ position: point, angle, flip }))
    .map(([form, place]) => ({ ...form, ...place, scale: 0.5 }));
  return {
    ...simple,
    ellipse: pair(number(1, 3))
      .filter(([x, y]) => x !== y)
      .map((radii) => ({
        kind: 'ellipse',
        radii,
        points: around(64, ([x, y]) => [x * radii[0], y * radii[1]]),
      })),
    polyline: fc
      .tuple(list(point, 3, 6), fc.boolean(), fc.oneof(fc.constant(0), number(0, 1)))
      .map(chainOf),
    compound: list(part, 1, 4).map((parts) => ({ kind: 'compound', parts, isConcave: true })),
  };
}

function familyOf(number, angle, scale, nudge = fc.constant(0)) {
  const vector = (limit) => pair(number(-limit, limit));
  const position = fc.tuple(vector(2), pair(nudge)).map((parts) => add(...parts));
  const pose = fc.record({ position, angle, scale, flip });
  const entries = Object.entries(shapesOf(number, angle)).map(([kind, shape]) => [
    kind,
    fc.tuple(shape, pose).map(([form, place]) => ({ ...form, ...place })),
  ]);
  return { vector, figures: Object.fromEntries(entries) };
}

const quarterTurns = whole(-2, 2).map((turns) => (turns * Math.PI) / 2);

export const FAMILIES = {
  'in general position': familyOf(fine, fine(-4, 4), fc.constantFrom(1, 0.5, 1.7)),
  'on a grid': familyOf(whole, fc.oneof(fc.constant(0), quarterTurns), fc.constantFrom(1, 1, 0.5)),
  'just off a grid': familyOf(
    whole,
    fc.oneof(fc.constant(0), fc.constantFrom(1e-15, -1e-13, 1e-12, -1e-11, 1e-9, -1e-7, 1e-4)),
    fc.constantFrom(1, 1, 1 + 1e-13, 1 - 1e-12, 1 + 1e-9),
    // Either side of the rounding tolerance, which is about 1e-12 for these figures.
    fc.oneof(
      fc.constant(0),
      fine(-3, 3).map((n) => n * 1e-12),
    ),
  ),
};

/** Checks a property of (a, b, ...more) for every ordered pair of kinds. */
export function forAllPairs({ figures }, numRuns, ...rest) {
  for (const a of Object.values(figures)) {
    for (const b of Object.values(figures)) fc.assert(fc.property(a, b, ...rest), { numRuns });
  }
}

const MAKERS = {
  circle: ({ radius }) => circle(radius),
  box: ({ points }) => box(...times(points[0], 2)),
  capsule: ({ points, radius }) => capsule(...points.flat(), radius),
  segment: ({ points }) => segment(...points.flat()),
  polygon: ({ points }) => polygon(points),
  ellipse: ({ radii }) => ellipse(...radii),
  polyline: ({ corners, options }) => polyline(corners, options),
  compound: ({ parts }) => compound(parts.map(placed)),
};
const shapes = new Map();

export function placed(figure) {
  const { kind, position: [x, y] = [0, 0], angle, scale, flip = [1, 1] } = figure;
  const key = JSON.stringify([kind, figure.points, figure.radius, figure.parts]);
  if (!shapes.has(key)) shapes.set(key, MAKERS[kind](figure));
  return { shape: shapes.get(key), x, y, angle, scale, flipX: flip[0] < 0, flipY: flip[1] < 0 };
}

export const contactOf = (a, b) => collide(placed(a), placed(b));
export const hitOf = (a, motion, b) => cast(placed(a), ...motion, placed(b));

export const moved = (from, by, share = 1) => ({
  ...from,
  position: add(from.position, times(by, share)),
});
export const normalOf = ({ normalX, normalY }) => [normalX, normalY];
export const pointOf = ({ x, y }) => [x, y];
export const areConvex = (a, b) => !a.isConcave && !b.isConcave;
