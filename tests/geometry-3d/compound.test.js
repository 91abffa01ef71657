// Compounds, distances and manifolds in three dimensions.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cast, collide, compound, cuboid, distance, manifold, sphere, World } from '../../js/3d.js';
import {
  add,
  depth,
  depthAlong,
  dot,
  eachPair,
  gap,
  length,
  partsOf,
  signedDistance,
  sub,
  times,
} from '../oracle/geometry-3d.js';
import { moved, normalOf, placed, pointOf, solid, turn, union, vector } from './solids.js';

const CLOSE = 1e-9;
const any = fc.oneof(solid, union);
const forAll = (numRuns, ...args) => fc.assert(fc.property(...args), { numRuns });
const deepest = (a, b) => Math.max(...eachPair(a, b, depth));
const distanceTo = (point, shape) =>
  Math.min(...partsOf(shape).map((part) => signedDistance(point, part)));

describe('any compound', () => {
  test('meets as the oracle says, in the parts named, and only touches after the push', () => {
    forAll(1500, any, union, fc.boolean(), (first, second, isSwapped) => {
      const [a, b] = isSwapped ? [second, first] : [first, second];
      const contact = collide(placed(a), placed(b));
      if (!contact) {
        expect(deepest(a, b)).toBeLessThan(0);
        return;
      }
      expect(contact.depth).toBeGreaterThan(deepest(a, b) - CLOSE);
      expect(length(normalOf(contact))).toBeCloseTo(1, 12);
      expect(signedDistance(pointOf(contact), partsOf(a)[contact.partA])).toBeLessThan(CLOSE);
      expect(signedDistance(pointOf(contact), partsOf(b)[contact.partB])).toBeLessThan(CLOSE);
      expect(Math.abs(deepest(moved(a, normalOf(contact), contact.depth), b))).toBeLessThan(CLOSE);
    });
  });

  test('has no way out that is much shorter, and none at all if nothing is round', () => {
    forAll(
      600,
      solid,
      union,
      fc.array(vector(1), { minLength: 12, maxLength: 12 }),
      (a, b, ways) => {
        const found = collide(placed(a), placed(b))?.depth ?? 0;
        fc.pre(found > 1e-6);
        const share = [a, ...b.parts].every(({ size }) => size) ? 0.999 : 0.9;
        for (const way of ways.filter((each) => length(each) > 0)) {
          expect(deepest(moved(a, way, (share * found) / length(way)), b)).toBeGreaterThan(-CLOSE);
        }
      },
    );
  });

  test('is cast through nothing, and stops on the parts named', () => {
    forAll(
      600,
      any,
      union,
      vector(9),
      vector(2),
      fc.boolean(),
      (first, second, back, aside, isSwapped) => {
        const [start, b] = isSwapped ? [second, first] : [first, second];
        const a = moved(start, back);
        const motion = add(times(sub(b.position, a.position), 2), aside);
        const hit = cast(placed(a), ...motion, placed(b));
        expect(hit?.startedInside ?? false).toBe(collide(placed(a), placed(b))?.depth > 0);
        if (hit?.startedInside) return;
        for (let step = 1; step <= 12; step++) {
          expect(deepest(moved(a, motion, ((hit?.t ?? 1) * step) / 12), b)).toBeLessThan(CLOSE);
        }
        if (!hit) return;
        expect(dot(normalOf(hit), motion)).toBeLessThan(0);
        expect(signedDistance(pointOf(hit), partsOf(b)[hit.part])).toBeLessThan(CLOSE);
        expect(
          signedDistance(pointOf(hit), partsOf(moved(a, motion, hit.t))[hit.moverPart]),
        ).toBeLessThan(CLOSE);
      },
    );
  });
});

describe('any two shapes', () => {
  test("have the oracle's distance, from one to the other", () => {
    forAll(80, any, any, vector(7), (near, b, away) => {
      const a = moved(near, away);
      const { distance: found, ax, ay, az, bx, by, bz } = distance(placed(a), placed(b));
      expect(found).toBeCloseTo(Math.max(Math.min(...eachPair(a, b, gap)), 0), 7);
      expect(length([ax - bx, ay - by, az - bz])).toBeCloseTo(found, 9);
      expect(distanceTo([ax, ay, az], a)).toBeLessThan(CLOSE);
      expect(distanceTo([bx, by, bz], b)).toBeLessThan(CLOSE);
    });
  });

  test('have a manifold of points between their surfaces, if they are convex', () => {
    forAll(2000, solid, solid, (a, b) => {
      const [contact, found] = [collide, manifold].map((call) => call(placed(a), placed(b)));
      expect(found && [normalOf(found), found.points[0].depth]).toEqual(
        contact && [normalOf(contact), contact.depth],
      );
      for (const point of found?.points ?? []) {
        const half = times(normalOf(found), point.depth / 2);
        expect(signedDistance(sub(pointOf(point), half), a)).toBeLessThan(CLOSE);
        expect(signedDistance(add(pointOf(point), half), b)).toBeLessThan(CLOSE);
      }
    });
  });
});

test('any body has the least bounds, and a closest point on its surface', () => {
  const world = new World();
  forAll(600, any, vector(5), (shape, point) => {
    world.clear();
    const { bounds } = world.add(placed(shape));
    const extent = (way) =>
      Math.max(...eachPair({ position: [0, 0, 0] }, shape, (a, b) => depthAlong(way, a, b)));
    const axes = [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ];
    const expected = [...axes.map((axis) => -extent(times(axis, -1))), ...axes.map(extent)];
    expect(Object.values(bounds)).toEqual(expected.map((at) => expect.closeTo(at, 9)));

    const found = world.closest(...point);
    expect(found.distance).toBeCloseTo(Math.max(distanceTo(point, shape), 0), 9);
    expect(Math.abs(distanceTo(pointOf(found), shape))).toBeLessThan(CLOSE);
    expect(signedDistance(pointOf(found), partsOf(shape)[found.part])).toBeLessThan(CLOSE);
  });
});

describe('flush cuboids', () => {
  const whole = { shape: cuboid(12, 4, 8) };
  const parted = {
    shape: compound(
      [-4, 0, 4].flatMap((x) => [-2, 2].map((z) => ({ shape: cuboid(4, 4, 4), x, z }))),
    ),
  };
  const PROBES = [sphere(0), sphere(1), cuboid(2, 1, 1), cuboid(0, 2, 2), cuboid(0, 0, 2)];
  const probe = fc
    .tuple(fc.constantFrom(...PROBES), vector(7))
    .map(([shape, [x, y, z]]) => ({ shape, x, y: y / 2, z }));

  test('are pushed out of as one is', () => {
    forAll(3000, probe, (a) => {
      const expected = collide(a, whole);
      for (const [found, sign] of [
        [collide(a, parted), 1],
        [collide(parted, a), -1],
      ]) {
        expect(found?.depth).toEqual(expected ? expect.closeTo(expected.depth, 9) : undefined);
        if (!found) continue;
        const [x, y, z] = add(pointOf(a), times(normalOf(found), sign * (found.depth + 0.01)));
        expect(collide({ ...a, x, y, z }, whole)).toBeNull();
      }
    });
  });

  test('are hit as one is, and hit as one does', () => {
    forAll(3000, probe, vector(9), (a, motion) => {
      const expected = cast(a, ...motion, whole);
      const found = cast(a, ...motion, parted);
      expect(found?.t).toEqual(expected ? expect.closeTo(expected.t, 9) : undefined);
      const isOnTop =
        expected && !expected.startedInside && Math.abs(expected.x) < 5 && Math.abs(expected.z) < 3;
      if (!isOnTop) return;
      expect(normalOf(found)).toEqual(normalOf(expected).map((at) => expect.closeTo(at, 6)));
      const back = cast(parted, ...times(motion, -1), a);
      expect([back.t, -back.normalY]).toEqual(
        [expected.t, expected.normalY].map((at) => expect.closeTo(at, 6)),
      );
    });
  });

  test.each(PROBES)(
    'stop what starts on a seam and goes in, but not what slides across: %#',
    (shape) => {
      const resting = { shape, x: 2, y: 2 + (shape.radius ?? shape.height / 2) };
      expect(cast(resting, 0, -1, 0, parted)).toMatchObject({
        t: 0,
        normalY: 1,
        startedInside: false,
      });
      expect(cast(parted, 0, 1, 0, resting)).toMatchObject({
        t: 0,
        normalY: -1,
        startedInside: false,
      });
      for (const motion of [
        [-7, 0, 0],
        [0, 0, 2],
        [0, 1, 0],
      ])
        expect(cast(resting, ...motion, parted)).toBeNull();
    },
  );

  test('hold a cuboid by its four corners, and a turned one by four of its eight crossings', () => {
    const corners = manifold({ shape: cuboid(6, 2, 2), y: 2.5 }, parted).points;
    expect(
      corners
        .map(({ x, y, z, depth }) => [x, y, z, depth].map((at) => +at.toFixed(9)).join())
        .sort(),
    ).toEqual(['-3,1.75,-1,0.5', '-3,1.75,1,0.5', '3,1.75,-1,0.5', '3,1.75,1,0.5']);
    const shape = cuboid(2, 2, 2);
    const { points } = manifold(
      { shape, y: 1.9, rotation: turn([0, 1, 0], Math.PI / 4) },
      { shape },
    );
    expect(points).toHaveLength(4);
    expect(length(points.map(pointOf).reduce(add).with(1, 0))).toBeLessThan(CLOSE);
  });
});

test('a ball settles into the nook between two others', () => {
  const pair = { shape: compound([-3, 3].map((x) => ({ shape: sphere(4), x }))) };
  const contact = collide({ shape: sphere(1), x: 0.5, y: 1 }, pair);
  expect(times(normalOf(contact), contact.depth)).toEqual(
    [-0.5, 3, 0].map((at) => expect.closeTo(at, 4)),
  );
});

test('a manifold has its point on the edge that a sphere touches, and not just past it', () => {
  const crate = { shape: cuboid(2, 2, 2) };
  const parts = [
    { shape: cuboid(1, 0.1, 0.1), x: 1.25 },
    { shape: sphere(0.5), x: 1.5, y: 1 + 1e-7 },
  ];
  const body = { shape: compound(parts) };
  for (const { points } of [manifold(body, crate), manifold(crate, body)]) {
    const touch = points.find(({ depth }) => depth === 0);
    expect(pointOf(touch)).toEqual([1, 1, 0].map((at) => expect.closeTo(at, 12)));
  }
});

test.each([
  ['a point', cuboid(0, 0, 0)],
  ['a plate', cuboid(1, 1, 0)],
])('a ball that just fits between %s and a point only touches them', (_, below) => {
  const pincers = { shape: compound([below, { shape: cuboid(0, 0, 0), z: 1 }]) };
  const ball = { shape: sphere(0.5), z: 0.5, rotation: [0.6, 0, 0.8, 0] };
  expect([collide(pincers, ball).depth, collide(ball, pincers).depth]).toEqual([0, 0]);
});

test('a point where a ball touches a block only touches them, but one between two blocks is inside', () => {
  const block = { shape: cuboid(4, 4, 4), x: 2 };
  for (const shape of [sphere(0), cuboid(0, 0, 0)]) {
    for (const radius of [0.5, 3, 100]) {
      const cusp = { shape: compound([block, { shape: sphere(radius), x: -radius }]) };
      expect([collide(cusp, { shape }).depth, collide({ shape }, cusp).depth]).toEqual([0, 0]);
    }
    const seam = compound([block, { ...block, x: -2 }]);
    expect(collide({ shape }, { shape: seam }).depth).toBeCloseTo(2, 9);
  }
});

test('a line that slides into a slit, touching only one side, is not inside', () => {
  // Far from the origin, where the slit is a few times the tolerance for touching.
  const slit = compound([
    { shape: cuboid(4, 4, 4), y: 2 },
    { shape: cuboid(4, 4, 4), x: 2, y: -2.000005 },
  ]);
  const blocks = { shape: slit, x: 1e9 };
  const lineAt = (x) => ({ shape: cuboid(0, 0, 1), x: 1e9 + x });
  expect(cast(lineAt(-1), 2, 0, 0, blocks)).toBeNull();
  expect([collide(lineAt(1), blocks).depth, collide(blocks, lineAt(1)).depth]).toEqual([0, 0]);
});
