// Compounds, polylines and ellipses: their seams and joints, their arguments and their limits.
import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  box,
  capsule,
  cast,
  circle,
  collide,
  compound,
  distance,
  ellipse,
  polygon,
  polyline,
  segment,
  World,
} from '../../js/index.js';
import { refusal } from '../misuse/harness.js';
import {
  add,
  dot,
  gap,
  leavesOf,
  length,
  signedDistance,
  sub,
  times,
} from '../oracle/geometry-2d.js';
import { FAMILIES, fine, moved, normalOf, placed } from './figures.js';

const range = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const halves = (limit) => fc.integer({ min: -2 * limit, max: 2 * limit }).map((n) => n / 2);
const anywhere = (limit) =>
  fc.tuple(...range(2, () => fc.oneof(halves(limit), fine(-limit, limit))));

/** Each is one convex shape, and the same made of parts whose inner edges must not show. */
const TWINS = {
  'flush boxes': [box(12, 4), compound([-4, 0, 4].map((x) => ({ shape: box(4, 4), x })))],
  'overlapping boxes': [
    box(12, 4),
    compound([{ shape: box(8, 4), x: -2 }, box(3, 1), { shape: box(7, 4), x: 2.5 }]),
  ],
  'a box and two circles': [
    capsule(-4, 0, 4, 0, 2),
    compound([box(8, 4), ...[-4, 4].map((x) => ({ shape: circle(2), x }))]),
  ],
  'a box within a circle': [circle(5), compound([box(6, 8), circle(5)])],
  'a thick polyline': [
    capsule(-4, 0, 4, 0, 2),
    polyline([-4, 0, -1, 0, 0, 0, 4, 0], { radius: 2 }),
  ],
  'a thin polyline': [segment(-4, 0, 4, 0), polyline([-4, 0, -2, 0, 0, 0, 0.5, 0, 4, 0])],
};
const PROBES = [
  circle(0),
  circle(1),
  box(2, 1),
  segment(0, -1, 0, 1),
  polygon([0, 1, 1, -1, -1, -1]),
];

describe.each(Object.entries(TWINS))('%s', (_, [whole, parted]) => {
  const forProbes = (...rest) => {
    for (const shape of PROBES) {
      const probe = anywhere(7).map(([x, y]) => ({ shape, x, y }));
      fc.assert(fc.property(probe, ...rest), { numRuns: 400 });
    }
  };

  test('is pushed out of as the whole is', () => {
    forProbes((probe) => {
      const [found, expected] = [parted, whole].map((shape) => collide(probe, { shape }));
      expect(found?.depth).toEqual(expected ? expect.closeTo(expected.depth, 9) : undefined);
    });
  });

  const world = new World();
  test("gives a world's contact on the surface of the whole", () => {
    forProbes((probe) => {
      world.clear();
      world.add(probe);
      world.add({ shape: parted });
      world.step();
      const [found] = world.contacts;
      expect(found !== undefined).toBe(collide(probe, { shape: whole }) !== null);
      if (!found) return;
      // A push off a true surface of a convex shape leaves the two touching, and backing off parts them.
      const [nx, ny] = normalOf(found);
      const pushed = (by) =>
        collide({ ...probe, x: probe.x + nx * by, y: probe.y + ny * by }, { shape: whole });
      expect(pushed(found.depth)?.depth).toBeLessThan(1e-9);
      if (found.depth > 0 || whole.kind !== 'segment')
        expect(pushed(found.depth + 0.01)).toBeNull();
    });
  });

  test('is hit as the whole is, and hits as it does', () => {
    forProbes(anywhere(9), (probe, motion) => {
      const casts = [
        (shape) => cast(probe, ...motion, { shape }),
        (shape) => cast({ shape }, ...times(motion, -1), probe),
      ];
      for (const castAt of casts) {
        const [found, expected] = [parted, whole].map(castAt);
        const stop = (hit) => ({
          ...probe,
          x: probe.x + motion[0] * hit,
          y: probe.y + motion[1] * hit,
        });
        // What only grazes may hit or miss.
        if (!expected || expected.startedInside || !found) {
          const goesIn = range(33, (i) => collide(stop(i / 32), { shape: whole })).some(
            (contact) => contact?.depth > 1e-9,
          );
          if (goesIn)
            expect([found?.t, found?.startedInside]).toEqual([expected.t, expected.startedInside]);
          continue;
        }
        expect(found.t).toBeCloseTo(expected.t, 6);
        const isOnFace = Math.abs(stop(found.t).x) < 2.9 && Math.abs(expected.normalY) === 1;
        if (isOnFace) expect(length(sub(normalOf(found), normalOf(expected)))).toBeLessThan(1e-6);
      }
    });
  });
});

/** Whether some of a figure's true surface has a normal, and lies in the line through a point. */
function hasSurfaceAt(figure, point, normal) {
  const isExposed = (spot) => signedDistance(add(spot, times(normal, 1e-7)), figure) > 0;
  return leavesOf(figure).some(({ points, radius }) =>
    points.some((from, i) => {
      const side = sub(points[(i + 1) % points.length], from);
      return range(129, (k) => add(add(from, times(side, k / 128)), times(normal, radius)))
        .filter((spot) => Math.abs(dot(sub(spot, point), normal)) < 1e-9)
        .some(isExposed);
    }),
  );
}

test.each(Object.entries(FAMILIES))(
  "a world's contact with a circle is never on a buried edge, %s",
  (_, { figures }) => {
    const world = new World();
    const property = (ball, union) => {
      world.clear();
      for (const figure of [ball, union]) world.add(placed(figure));
      world.step();
      const [contact] = world.contacts;
      fc.pre(contact?.depth > 0);
      // The push frees it, or else leaves it level with a surface, and perhaps in another.
      const normal = normalOf(contact);
      const pushed = moved(ball, normal, contact.depth);
      const foot = sub(pushed.position, times(normal, ball.radius * ball.scale));
      const isFreed = Math.abs(gap(pushed, union)) < 1e-9;
      const rests = Math.abs(signedDistance(foot, union)) < 1e-9;
      expect(isFreed || rests || hasSurfaceAt(union, foot, normal)).toBe(true);
    };
    for (const union of [figures.compound, figures.polyline]) {
      fc.assert(fc.property(figures.circle, union, property), { numRuns: 1000 });
    }
  },
);

test('chains cross at a joint that they share, unless one turns back there', () => {
  const flat = { shape: polyline([-2, 0, 0, 0, 2, 0]) };
  expect(collide({ shape: polyline([0, -1, 0, 0, 1, 3]) }, flat).depth).toBe(1);
  expect(collide({ shape: polyline([0, -1, 0, 0, 1, -3]) }, flat).depth).toBe(0);
});

test('a chain crosses a long line if it is on both sides, however it runs along that between', () => {
  const whole = (most) => fc.integer({ min: -most, max: most });
  const point = fc.tuple(fc.oneof(fc.constant(0), whole(3)), whole(4));
  const walls = [segment(0, -50, 0, 50), polyline([0, -50, 0, -3, 0, 0, 0, 1, 0, 50])];
  const property = fc.property(
    fc.array(point, { minLength: 3, maxLength: 7 }),
    fc.constantFrom(...walls),
    fc.constantFrom(0, 0.7),
    (points, shape, angle) => {
      const across = points.map(([x]) => x);
      const depth = Math.min(Math.max(...across), -Math.min(...across));
      fc.pre(depth >= 0);
      const [chain, wall] = [polyline(points), shape].map((each) => ({ shape: each, angle }));
      for (const found of [collide(chain, wall).depth, collide(wall, chain).depth]) {
        // Only a convex wall promises the shortest way out.
        if (shape.kind === 'segment' || depth === 0) expect(found).toBeCloseTo(depth, 9);
        else expect(found).toBeGreaterThan(depth - 1e-9);
      }
    },
  );
  fc.assert(property, { numRuns: 3000 });
});

test('a chain that retraces itself along a line still crosses it', () => {
  const shape = polyline([2, 1, 0, -1, 0, 1, 0, -4, 0, -3, -3, -1]);
  expect(collide({ shape }, { shape: segment(0, -50, 0, 50) }).depth).toBe(2);
});

test('a way out round a capsule does not leave a line in the seam of another part', () => {
  const shape = compound([
    capsule(1.5, -1.5, 1.5, 0, 3),
    polygon([-3, 0, 4.5, 3, 6, 0, 6, -4.5, -1.5, -1.5, -3, -6, -3, -9]),
  ]);
  const line = { shape: segment(1.5, 0, 1.5, -1) };
  const { normalX, normalY, depth } = collide({ shape }, line);
  expect(collide({ shape, x: normalX * depth, y: normalY * depth }, line).depth).toBe(0);
});

test('a line whose tip rests on a joint is stopped there, as it is between joints', () => {
  const arrow = { shape: segment(0, 0, 3, 0) };
  for (const shape of [polyline([-2, -2, 0, 0, 2, 2]), segment(-2, -2, 2, 2)]) {
    expect(cast(arrow, -1, 0, { shape })).toMatchObject({
      t: 0,
      normalX: expect.closeTo(Math.SQRT1_2, 12),
      normalY: expect.closeTo(-Math.SQRT1_2, 12),
    });
    expect(cast(arrow, 1, 0, { shape })).toBeNull();
  }
});

test('no cast lets two chains that touch at a joint go on to cross', () => {
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 2].map((y) => [x, y])).filter(([x, y]) => x || y);
  const chains = ways.flatMap((from, i) => ways.slice(i).map((to) => polyline([from, [0, 0], to])));
  for (const [a, b] of chains.flatMap((a) => chains.map((b) => [{ shape: a }, { shape: b }]))) {
    if (collide(a, b).depth > 0) continue;
    for (const [dx, dy] of ways) {
      const t = Math.min(cast(a, dx, dy, b)?.t ?? 1, 0.01);
      expect(collide({ ...a, x: dx * t, y: dy * t }, b)?.depth ?? 0).toBe(0);
    }
  }
});

test('a way out past a thin part, whose side is two edges in line, ends touching', () => {
  const half = (points, placing) => ({ shape: polygon(points), scale: 0.5, ...placing });
  const corner = { x: 2, y: 2, flipX: true };
  // These are outlines of whole numbers after a quarter turn, which leaves slivers among the parts.
  const turned = [
    [0, 0, 3, -1.8369701987210297e-16, 4, -3.0000000000000004, 0.9999999999999998, -4],
    [-2.4492935982947064e-16, -4, 0, 0, -6.123233995736766e-17, -1],
  ].flat();
  const jagged = [
    [-4.898587196589413e-16, -4, -2.0000000000000004, -2.9999999999999996, -3.0000000000000004],
    [-1.9999999999999996, -3.0000000000000004, -2.9999999999999996, -3, -0.9999999999999997],
    [-3.9999999999999996, 3.0000000000000004, -3, 3.6739403974420594e-16, -2, -0.9999999999999998],
    [
      1.0000000000000004, 4, 4, -1.0000000000000004, 2, 0.9999999999999998, 2.4492935982947064e-16,
      2,
    ],
  ].flat();
  const a = {
    shape: compound([
      half([0, 0, 0, 3, 0, 0, -2, 0, 4, -3], { x: -2, y: -2, angle: Math.PI / 2 }),
      half([0, 0, 0, 4, 2, -1, -4, -4, -4, 0, 0, 4, -4, -4], corner),
    ]),
    ...{ x: 1e7 + 8, y: 4 - 1e7, flipX: true, flipY: true },
  };
  const b = {
    shape: compound([
      half(turned, corner),
      half(jagged, { x: -1, y: -2, flipX: true, flipY: true }),
    ]),
    ...{ x: 1e7 + 10, y: 5 - 1e7, angle: 2.5, flipX: true },
  };
  const { normalX, normalY, depth } = collide(a, b);
  expect(collide({ ...a, x: a.x + normalX * depth, y: a.y + normalY * depth }, b)?.depth).toBe(0);
});

test('chains that run round a corner together cross if they part on the other side', () => {
  const corner = { shape: polyline([-9, 0, 0, 0, 0, 9]) };
  const depthFor = (x) =>
    collide({ shape: polyline([-2, -1, -2, 0, 0, 0, 0, 2, x, 2]) }, corner).depth;
  expect(depthFor(1)).toBe(0);
  expect(depthFor(-1)).toBe(1);
});

test('a closed polyline is hollow, may cross itself, and names its lines past a repeated point', () => {
  const shape = polyline(
    [
      [0, 0],
      [9, 9],
      [9, 9],
      [9, 0],
      [0, 9],
    ],
    { closed: true },
  );
  expect(collide({ shape: circle(1), x: 1.5, y: 4.5 }, { shape })).toBeNull();
  const partFrom = (x, dx) => cast({ shape: circle(0), x, y: 4 }, dx, 0, { shape }).part;
  expect([partFrom(-1, 2), partFrom(1, 4), partFrom(10, -2), partFrom(8, -4)]).toEqual([
    4, 0, 2, 3,
  ]);
});

test.each([
  [5, 2],
  [1, 300],
  [7, 7],
])('an ellipse of %d by %d is within its tolerance of the curve', (x, y) => {
  const gaps = range(1000, (i) => {
    const [cos, sin] = [Math.cos(i), Math.sin(i)];
    const pointAt = (share) => ({ shape: circle(0), x: share * x * cos, y: share * y * sin });
    expect(collide(pointAt(1 + 1e-9), { shape: ellipse(x, y) })).toBeNull();
    return distance(pointAt(1), { shape: ellipse(x, y) }).distance;
  });
  expect(Math.max(...gaps)).toBeLessThanOrEqual(x === y ? 0 : Math.max(x, y) / 800);
});

test('an ellipse with no width is a line', () => {
  expect(distance({ shape: circle(0), x: 3, y: 6 }, { shape: ellipse(0, 2) }).distance).toBe(5);
});

test('a nested compound goes by its own parts, each flipped before it is turned', () => {
  const arm = compound([
    { shape: circle(1), x: 4 },
    { shape: circle(1), x: 8 },
  ]);
  const shape = compound([
    box(2, 2),
    { shape: arm, y: 1, angle: Math.PI / 2, scale: 0.5, flipX: true },
  ]);
  const hit = cast({ shape: circle(0), y: -10 }, 0, 10, { shape });
  expect([hit.y, hit.part]).toEqual([expect.closeTo(-3.5, 12), 1]);
});

describe("a shape's arguments", () => {
  const points = [
    [0, 0],
    [4, 0],
    [0, 3],
  ];
  const part = { shape: box(1, 2), x: 3, y: 0, angle: 1, scale: 1, flipX: false, flipY: true };
  const CASES = [
    [circle(2), { kind: 'circle', radius: 2 }],
    [box(1, 2), { kind: 'box', width: 1, height: 2 }],
    [capsule(1, 2, 3, 4, 5), { kind: 'capsule', x1: 1, y1: 2, x2: 3, y2: 4, radius: 5 }],
    [segment(1, 2, 3, 4), { kind: 'segment', x1: 1, y1: 2, x2: 3, y2: 4 }],
    [polygon(points.flat()), { kind: 'polygon', points }],
    [polyline(points, { radius: 1 }), { kind: 'polyline', points, closed: false, radius: 1 }],
    [ellipse(1, 2), { kind: 'ellipse', radiusX: 1, radiusY: 2 }],
    [
      compound([{ shape: part.shape, x: 3, angle: 1, flipY: true }]),
      { kind: 'compound', parts: [part] },
    ],
  ];

  test.each(CASES)('can be read, but not changed, and are saved: %#', (shape, given) => {
    for (const [name, value] of Object.entries(given)) {
      expect(shape[name]).toEqual(value);
      expect(Object.isFrozen(shape[name])).toBe(true);
      expect(() => Object.assign(shape, { [name]: 9 })).toThrow(TypeError);
    }
    const world = new World();
    world.add({ shape });
    expect(JSON.stringify(World.fromBytes(world.toBytes()).body(0).shape)).toBe(
      JSON.stringify(given),
    );
  });

  test('hold the very shapes of the parts, and are what Node prints', () => {
    expect(CASES.at(-1)[0].parts[0].shape).toBe(part.shape);
    expect(inspect(circle(2))).toBe("Shape { kind: 'circle', radius: 2 }");
  });
});

test('a compound past a limit is refused, and one at it is made', () => {
  const dot = circle(1);
  const nested = (depth) => (depth > 0 ? compound([nested(depth - 1)]) : dot);
  const row = (count) => range(count, (x) => ({ shape: dot, x: 3 * x }));
  expect(collide({ shape: dot, x: 3 * 65_535 }, { shape: compound(row(65_536)) }).partB).toBe(
    65_535,
  );
  expect(nested(8).kind).toBe('compound');
  const wide = compound(row(1000));
  expect(refusal(() => compound(row(65_537)), 'CAPACITY').message).toMatch('65537 parts');
  expect(refusal(() => nested(9), 'CAPACITY').message).toMatch('9 levels');
  expect(refusal(() => compound(Array(1000).fill(wide)), 'CAPACITY').message).toMatch(
    'numbers in all',
  );
  expect(refusal(() => polyline(range(65_537, (x) => [x, 0])), 'CAPACITY').message).toMatch(
    'polyline has 65537',
  );
  refusal(() => compound([]), 'INVALID_SHAPE');
  refusal(() => compound([{ shape: circle(1e30), x: 1e30 }]), 'INVALID_SHAPE');
  expect(
    refusal(() => compound([dot, { shape: dot, x: NaN }]), 'INVALID_ARGUMENT').message,
  ).toMatch(/^parts\[1\].x/);
});

test('a ball that is buried beneath a notch is told of a true way out', () => {
  const world = new World();
  world.add({ shape: circle(1), y: -3 });
  world.add({ shape: polygon([-20, -20, 20, -20, 20, 20, 0, 0, -20, 20]) });
  world.step();
  const [contact] = world.contacts;
  // It rests on both sides of the notch.
  expect(length(sub(times(normalOf(contact), contact.depth), [0, 3 + Math.SQRT2]))).toBeLessThan(
    1e-9,
  );
});
