// Distances, manifolds, bounds and nearest surfaces, for every kind of shape.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, capsule, circle, compound, distance, manifold, World } from '../../js/index.js';
import {
  add,
  depthAlong,
  gap,
  length,
  partOf,
  signedDistance,
  sub,
  times,
} from '../oracle/geometry-2d.js';
import {
  areConvex,
  contactOf,
  FAMILIES,
  forAllPairs,
  moved,
  normalOf,
  placed,
  pointOf,
} from './figures.js';

const CLOSE = 2e-11;
const ORIGIN = { points: [[0, 0]] };

describe.each(Object.entries(FAMILIES))('%s', (_, family) => {
  const forAllKinds = (...rest) => {
    for (const figure of Object.values(family.figures)) {
      fc.assert(fc.property(figure, ...rest), { numRuns: 60 });
    }
  };

  test("the distance is the oracle's, and runs from one shape to the other", () => {
    forAllPairs(family, 10, family.vector(6), (near, b, away) => {
      const a = moved(near, away);
      const { distance: found, ax, ay, bx, by } = distance(placed(a), placed(b));
      expect(Math.abs(found - Math.max(gap(a, b), 0))).toBeLessThan(CLOSE);
      expect(found === 0).toBe(contactOf(a, b) !== null);
      expect(Math.abs(length([ax - bx, ay - by]) - found)).toBeLessThan(CLOSE);
      expect(signedDistance([ax, ay], a)).toBeLessThan(CLOSE);
      expect(signedDistance([bx, by], b)).toBeLessThan(CLOSE);
    });
  });

  test('a manifold has the normal and depth of the contact, at points between the surfaces', () => {
    forAllPairs(family, 10, (a, b) => {
      const [contact, found] = [contactOf(a, b), manifold(placed(a), placed(b))];
      expect(found && [normalOf(found), found.points[0].depth]).toEqual(
        contact && [normalOf(contact), contact.depth],
      );
      if (!found) return;
      expect(found.points.length).toBeLessThanOrEqual(2);
      for (const point of areConvex(a, b) ? found.points : []) {
        const half = times(normalOf(found), point.depth / 2);
        expect(point.depth).toBeGreaterThanOrEqual(0);
        expect(signedDistance(sub(pointOf(point), half), a)).toBeLessThan(CLOSE);
        expect(signedDistance(add(pointOf(point), half), b)).toBeLessThan(CLOSE);
      }
    });
  });

  const world = new World();

  test("a body's bounds are the least box around it", () => {
    forAllKinds((figure) => {
      const body = world.add(placed(figure));
      const { bounds } = body;
      body.remove();
      const extent = (way) => depthAlong(way, ORIGIN, figure);
      const expected = [-extent([-1, 0]), -extent([0, -1]), extent([1, 0]), extent([0, 1])];
      expect(Object.values(bounds)).toEqual(expected.map((at) => expect.closeTo(at, 11)));
      expect(body.bounds).toEqual(bounds);
    });
  });

  test('the closest surface is on the part named, with a normal that leads out', () => {
    forAllKinds(family.vector(5), (figure, point) => {
      world.clear();
      const body = world.add(placed(figure));
      const found = world.closest(...point);
      const expected = signedDistance(point, figure);
      const [surface, normal] = [pointOf(found), normalOf(found)];
      expect(found.body).toBe(body);
      expect(Math.abs(found.distance - Math.max(expected, 0))).toBeLessThan(CLOSE);
      expect(Math.abs(signedDistance(surface, figure))).toBeLessThan(CLOSE);
      expect(signedDistance(surface, partOf(figure, found.part))).toBeLessThan(CLOSE);
      expect(length(normal)).toBeCloseTo(1, 12);
      const way = length(sub(point, surface)) * Math.sign(found.distance || -1);
      expect(length(sub(point, add(surface, times(normal, way))))).toBeLessThan(CLOSE);
      if (!figure.parts) expect(Math.abs(way - expected)).toBeLessThan(CLOSE);
    });
  });
});

describe('a manifold has both ends of what lies together', () => {
  const floor = { shape: box(20, 2), y: 1 };
  const tiles = compound([-8, -4, 0, 4, 8].map((x) => ({ shape: box(4, 2), x })));
  const legs = compound([-3, 0, 3].map((x) => ({ shape: circle(1), x })));

  test.each([
    ['a box', { shape: box(6, 2), y: -0.5 }, floor, [-3, 3]],
    ['a box that hangs over', { shape: box(6, 2), x: 9, y: -0.5 }, floor, [6, 10]],
    ['a capsule', { shape: capsule(-3, 0, 3, 0, 1), y: -0.5 }, floor, [-3, 3]],
    ['a box across seams', { shape: box(6, 2), y: -0.5 }, { shape: tiles, y: 1 }, [-3, 3]],
    ['three round feet', { shape: legs, y: -0.5 }, floor, [-3, 3]],
    ['a circle', { shape: circle(1), x: 2, y: -0.5 }, floor, [2]],
  ])('%s', (_, a, b, xs) => {
    for (const [found, normalY] of [
      [manifold(a, b), -1],
      [manifold(b, a), 1],
    ]) {
      expect(found).toMatchObject({ normalX: 0, normalY });
      expect(found.points.toSorted((p, q) => p.x - q.x)).toEqual(
        xs.map((x) => ({ x, y: 0.25, depth: 0.5 })),
      );
    }
  });

  test('a tilted box has two depths, until one corner is clear', () => {
    const depthsAt = (angle) =>
      manifold({ shape: box(6, 2), y: -0.5, angle }, floor).points.map(({ depth }) => depth);
    const [lowered, lean] = [Math.cos(0.1) - 0.5, 3 * Math.sin(0.1)];
    expect(depthsAt(0.1)).toEqual(
      [lowered + lean, lowered - lean].map((each) => expect.closeTo(each, 12)),
    );
    expect(depthsAt(0.3)).toHaveLength(1);
  });
});

test('closest takes the options of nearest, and names a tile', () => {
  const world = new World();
  const map = world.addTilemap({
    tiles: [[0, 2, 0, 1]],
    tileSize: 10,
    kinds: { 1: 'solid', 2: 'one-way' },
  });
  const left = { body: map, y: 5, normalX: -1, normalY: 0, row: 0, part: 0 };
  expect(world.closest(4, 5)).toEqual({ ...left, distance: 6, x: 10, column: 1, oneWay: true });
  expect(world.closest(4, 5, { oneWay: false, count: 3 })).toEqual({
    ...left,
    distance: 26,
    x: 30,
    column: 3,
    oneWay: false,
  });
  expect(world.closest(31, 5)).toEqual({ ...left, distance: 0, x: 30, column: 3, oneWay: false });
  expect(world.closest(4, 5, { maxDistance: 6 })).not.toBeNull();
  expect(world.closest(4, 5, { maxDistance: 5.9 })).toBeNull();
  expect(world.closest(4, 5, { exclude: map })).toBeNull();
});
