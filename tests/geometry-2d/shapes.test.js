import { describe, expect, test } from 'vitest';
import { box, capsule, cast, circle, collide, polygon, segment } from '../../js/index.js';
import { OUTLINES, pointsOf } from './outlines.js';

const NOT_NUMBERS = [Number.NaN, Infinity, -Infinity, 1e31, '1', null, undefined, 1n, Symbol('s')];
const near = (value) => expect.closeTo(value, 12);

function expectRefusal(call, message, details = {}) {
  const expected = { name: 'SweepboxError', code: 'INVALID_SHAPE', ...details };
  expect(call).toThrow(expect.objectContaining(expected));
  expect(call).toThrow(message);
}

describe('bad input', () => {
  test.each([...NOT_NUMBERS, -1])('a size of %s', (size) => {
    expectRefusal(() => circle(size), /circle's radius/);
    expectRefusal(() => box(size, 1), /width/);
    expectRefusal(() => box(1, size), /height/);
    expectRefusal(() => capsule(0, 0, 1, 1, size), /capsule's radius/);
  });

  test.each(NOT_NUMBERS)('a coordinate of %s', (value) => {
    expectRefusal(() => capsule(0, value, 1, 1, 1), /capsule's y1/);
    expectRefusal(() => segment(0, 0, value, 1), /segment's x2/);
    for (const points of [
      [0, 0, 1, value],
      [{ x: 0, y: 0 }, [1, value]],
      [[0, 0], { x: 1, y: value }],
    ]) {
      expectRefusal(() => polygon(points), /y of a polygon's point 1/, { index: 1 });
    }
  });

  test.each([[undefined], [null], ['0,0 1,1'], [{ length: 2 }], [[]], [[0, 0, 1]]])(
    'an outline of %j',
    (points) => expectRefusal(() => polygon(points), /one or more points/),
  );

  test.each([null, undefined, 3, [], {}].map((point) => [point]))('a point of %j', (point) => {
    expectRefusal(() => polygon([[0, 0], point]), /x of a polygon's point 1/, { index: 1 });
  });
});

describe('contacts that are often wrong', () => {
  test('boxes side by side touch', () => {
    const shape = box(10, 10);
    expect(collide({ shape }, { shape, x: 10 })).toMatchObject({ depth: 0, normalX: -1 });
  });

  test('a point is inside a hexagon', () => {
    const hexagon = { shape: polygon([2, 1, 2, 2, 1, 3, 0, 2, 0, 1, 1, 0]) };
    expect(collide({ shape: circle(0), x: 1, y: 1.1 }, hexagon).depth).toBeGreaterThan(0.7);
  });

  test('a flat box does not reach a far circle', () => {
    const flat = { shape: box(20, 0), x: 1000, y: 1000 };
    expect(collide(flat, { shape: circle(20), x: 50, y: 50 })).toBeNull();
  });

  test('segments in line are apart', () => {
    expect(collide({ shape: segment(0, 0, 1, 0) }, { shape: segment(5, 0, 6, 0) })).toBeNull();
  });

  test('circles with one centre have a unit normal', () => {
    const { depth, normalX, normalY } = collide({ shape: circle(1) }, { shape: circle(2) });
    expect([depth, Math.hypot(normalX, normalY)]).toEqual([3, 1]);
  });

  test('a circle inside a box leaves by the nearest side', () => {
    const contact = collide({ shape: circle(2), x: 30, y: 4 }, { shape: box(100, 20) });
    expect(contact).toMatchObject({ depth: 8, normalX: 0, normalY: 1 });
  });

  test('a circle in the notch of a U is clear of it', () => {
    const u = { shape: polygon([0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30]) };
    expect(collide({ shape: circle(4), x: 15, y: 20 }, u)).toBeNull();
  });

  test('a circle wedged in a long comb leaves past the tips, not through every tooth', () => {
    const comb = { shape: polygon(OUTLINES.comb(4000)) };
    expect(collide({ shape: circle(1), x: 1001.4, y: 49 }, comb).depth).toBeLessThan(10);
  });

  test('a spike that rounding has made a sliver is still cleared', () => {
    const half = ([x, y]) => [-x - Math.sin(Math.PI) * y, Math.sin(Math.PI) * x - y];
    const turned = (text) => polygon(pointsOf(text).map(half));
    const a = { shape: turned('4,1 2,-3 -4,-3 -4,0 1,2 0,0'), y: -1, scale: 3 };
    const b = { shape: turned('-1,3 0,0 4,-4 -1,1 -2,0 -4,0') };
    const { normalX, normalY, depth } = collide(a, b);
    expect(collide({ ...a, x: normalX * depth, y: a.y + normalY * depth }, b).depth).toBe(0);
  });

  test('a segment that comes in through a corner has depth', () => {
    const dart = { shape: polygon([0, 0, 10, -10, 6, 0, 10, 10]) };
    expect(collide({ shape: segment(-20, 0, 2, 0) }, dart).depth).toBeGreaterThan(1);
  });
});

describe('casts that are often wrong', () => {
  const block = { shape: box(100, 100), x: 50, y: 50 };

  test.each([
    [50, 200, -100, { t: near(0.99), x: 50, y: 100, normalX: 0, normalY: 1 }],
    [25, -25, 100, { t: near(0.24), x: 25, y: 0, normalX: 0, normalY: -1 }],
    [50, 1e9, -2e9, { t: near(0.5 - 101 / 2e9), x: 50, y: 100, normalX: 0, normalY: 1 }],
  ])('a circle from (%d, %d), moving by %d', (x, y, dy, hit) => {
    expect(cast({ shape: circle(1), x, y }, 0, dy, block)).toMatchObject(hit);
  });

  test('a short ray', () => {
    const wall = { shape: box(10, 64), x: 105, y: -32 };
    const hit = cast({ shape: circle(0), x: 99, y: -37.35 }, 2.6, 0, wall);
    expect(hit).toMatchObject({ t: near(1 / 2.6), normalX: -1, normalY: 0 });
  });

  test.each([
    ['along an edge', -10, 0, 20, 0, { t: 0.5, x: 0, y: 0 }],
    ['through a corner', -10, -10, 20, 20, { t: near(0.5), x: near(0), y: near(0) }],
    ['of no length, inside', 5, 50, 0, 0, { t: 0, startedInside: true }],
  ])('a ray %s', (_, x, y, dx, dy, expected) => {
    const hit = cast({ shape: circle(0), x, y }, dx, dy, block);
    expect(hit).toMatchObject(expected);
    expect(Math.hypot(hit.normalX, hit.normalY)).toBeCloseTo(1, 12);
  });

  test('a ray along the underside of a concave shape hits nothing as it leaves a corner', () => {
    const u = { shape: polygon([0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30]) };
    expect(cast({ shape: circle(0) }, 50, 0, u)).toBeNull();
  });
});

test.each([1e-9, 0.5, -2, Math.PI, 1e5, -(2 ** 20), 1e22, Number.MAX_VALUE])(
  'an angle of %d turns as Math.cos and Math.sin say',
  (angle) => {
    const dot = { shape: segment(1, 0, 1, 0), angle };
    const { normalX, normalY } = collide(dot, { shape: circle(2) });
    expect(Math.hypot(normalX - Math.cos(angle), normalY - Math.sin(angle))).toBeLessThan(1e-15);
  },
);
