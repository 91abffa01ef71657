import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, cast, circle, collide, polygon, segment } from '../../js/index.js';
import { isInside, OUTLINES, pointsOf } from './outlines.js';

const POINT = circle(0);
const holds = (shape, x, y) => collide({ shape: POINT, x, y }, { shape }) !== null;
const U = pointsOf('0,0 30,0 30,30 20,30 20,10 10,10 10,30 0,30');

/** What a ring of probes finds of a shape. */
function fingerprint(shape) {
  const probes = [circle(4), box(9, 5), segment(-7, -2, 7, 3)];
  return Array.from({ length: 60 }, (_, i) => {
    const probe = { shape: probes[i % 3], x: (i * 7) % 41, y: (i * 11) % 37, angle: i % 4 };
    const contact = collide(probe, { shape });
    const hit = cast(probe, 30 - i, 15 - probe.y, { shape });
    return [contact && { ...contact, a: 0, b: 0 }, hit && { ...hit, body: 0 }];
  });
}

function errorOf(points) {
  try {
    polygon(points);
  } catch (error) {
    return error;
  }
}

const withMidpoints = (points) =>
  points.flatMap(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    return [0, 0.1, 1 / 3].map((share) => [x + (nextX - x) * share, y + (nextY - y) * share]);
  });

describe.each([
  ['a convex outline', pointsOf('3,1 28,4 33,21 12,30 1,17')],
  ['a U', U],
  ['a slanted concave outline', pointsOf('0.1,3 31,0.7 17,13 29.5,31 11,19.3 2,33')],
])('%s gives the same results', (_, points) => {
  test.each([
    ['reversed', points.toReversed()],
    ['closed', [...points, points[0]]],
    ['from another vertex', [...points.slice(2), ...points.slice(0, 2)]],
    ['with every vertex repeated', points.flatMap((point) => [point, point])],
    ['with collinear vertices', withMidpoints(points)],
    ['reversed, from a collinear vertex', withMidpoints(points).reverse()],
    ['as objects', points.map(([x, y]) => ({ x, y }))],
    ['flat', points.flat()],
    ['in a typed array', Float64Array.from(points.flat())],
  ])('%s', (_, variant) => {
    expect(fingerprint(polygon(variant))).toEqual(fingerprint(polygon(points)));
  });
});

test.each([
  ['one point', '0,0', circle(0)],
  ['one point repeated', '7,7 7,7 7,7', segment(7, 7, 7, 7)],
  ['two points', '1,2 30,20', segment(1, 2, 30, 20)],
  ['a line in any order', '10,5 30,15 0,0 20,10', segment(0, 0, 30, 15)],
  ['a line but for rounding', '0.1,0.3 0.2,0.6 10.1,30.3', segment(0.1, 0.3, 10.1, 30.3)],
  ['a rectangle', '-20,-9 20,-9 20,9 -20,9', box(40, 18)],
])('%s is the simpler shape', (_, text, simpler) => {
  expect(fingerprint(polygon(pointsOf(text)))).toEqual(fingerprint(simpler));
});

test('the points are copied', () => {
  const points = structuredClone(U);
  const shape = polygon(points);
  points[0][0] = 25;
  expect(fingerprint(shape)).toEqual(fingerprint(polygon(U)));
});

describe('an outline that crosses itself', () => {
  test.each([
    ['a bow tie', '0,0 10,10 10,0 0,10', 0, 2],
    ['through its closing edge', '10,10 10,0 0,10 0,0', 1, 3],
    ['after repeated points', '0,0 0,0 0,0 10,10 10,10 10,0 0,10 0,0', 2, 5],
    ['among collinear points', '0,0 1,1 2,2 7,7 10,10 10,0 9,1 3,7 0,10', 2, 6],
    ['the other way round', '0,10 3,7 9,1 10,0 10,10 7,7 2,2 1,1 0,0', 1, 5],
  ])('%s names the edges as they were given', (_, text, first, second) => {
    expect(errorOf(pointsOf(text))).toMatchObject({
      code: 'INVALID_SHAPE',
      index: first,
      message: expect.stringMatching(`edge ${first} .* crosses its edge ${second} `),
    });
  });

  test.each([
    ['a five-pointed star', pointsOf('0,10 6,-8 -10,3 10,3 -6,-8')],
    ['two lobes that cross at a corner of both', pointsOf('0,0 5,5 10,12 10,0 5,5 0,9')],
    ['a ring that goes round twice', [...U, ...U]],
    ['a hole wound like its rim', pointsOf('0,0 9,0 9,9 0,9 0,0 3,3 6,3 6,6 3,6 3,3')],
  ])('%s is refused', (_, points) => {
    expect(errorOf(points).code).toBe('INVALID_SHAPE');
  });
});

describe('an outline that only touches itself', () => {
  test('may reach a hole through a slit, which is no surface', () => {
    const shape = polygon(pointsOf('0,0 9,0 9,9 0,9 0,0 3,3 3,6 6,6 6,3 3,3'));
    expect(holds(shape, 4.5, 4.5)).toBe(false);
    const onSlit = collide({ shape: circle(0.5), x: 1.1, y: 1 }, { shape });
    expect(onSlit).toMatchObject({ normalX: 0, normalY: -1, depth: 1.5 });
  });

  test('may be pinched', () => {
    const shape = polygon(pointsOf('0,0 4,0 4,4 8,4 8,8 4,8 4,4 0,4'));
    const inside = pointsOf('2,2 6,6 6,2 2,6').map(([x, y]) => holds(shape, x, y));
    expect(inside).toEqual([true, true, false, false]);
  });

  test('keeps a spike as a line', () => {
    const spiked = { shape: polygon(pointsOf('0,0 4,0 4,2 10,2 4,2 4,4 0,4')) };
    expect(cast({ shape: circle(1), x: 8, y: 13 }, 0, -20, spiked).t).toBeCloseTo(0.5, 12);
    expect(cast({ shape: circle(1), x: 21, y: 2 }, -20, 0, spiked).t).toBeCloseTo(0.5, 12);
  });
});

test('a fine curve is not straightened as if it were collinear', () => {
  const sag = (i) => -1e-18 * i * (20_000 - i);
  const curve = Array.from({ length: 20_001 }, (_, i) => [i / 20_000, sag(i)]);
  expect(holds(polygon([...curve, [0.5, 1]]), 0.5, sag(10_000))).toBe(true);
});

describe.each(Object.entries(OUTLINES))('a %s', (_, make) => {
  test.each([
    [256, 300],
    [65_536, 20],
  ])('of %i vertices holds the points that it should', (count, numRuns) => {
    const points = make(count);
    const shape = polygon(points);
    const near = fc.integer({ min: -300, max: 300 }).map((step) => step / 100 + 0.00371);
    fc.assert(
      fc.property(fc.nat(count - 1), near, near, (vertex, dx, dy) => {
        const [x, y] = [points[vertex][0] + dx, points[vertex][1] + dy * Math.SQRT1_2];
        expect(holds(shape, x, y)).toBe(isInside(points, x, y));
      }),
      { numRuns },
    );
  });
});

test('the limit is 65,536 vertices, and one more that closes the ring', () => {
  const disc = OUTLINES.disc(65_536);
  expect(holds(polygon([...disc, disc[0]]), 0, 0)).toBe(true);
  expect(errorOf([...disc, [0, 0]]).code).toBe('CAPACITY');
  expect(errorOf(new Array(2 ** 31)).code).toBe('CAPACITY');
});
