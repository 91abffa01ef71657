import { describe, expect, test } from 'vitest';
import { codeOf, createRandom, idsOf, SPACES } from './spaces.js';

describe.each(SPACES)('$name queries', (space) => {
  const { World, ball, block, point, place, collide, cast, distanceTo, normalOf, side } = space;
  const dot = ball(0);
  const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

  /** Asks one of each query, and compares it with a scan of the bodies. */
  function compareWithScan(world, random, offset) {
    const all = [...world.bodies];
    const filter = random.pick([
      undefined,
      { layer: 'a' },
      { layer: ['a', 'b'], exclude: random.pick(all) },
    ]);
    const layers = [filter?.layer ?? ['a', 'b', 'c']].flat();
    const bodies = all.filter((body) => layers.includes(body.layer) && body !== filter?.exclude);
    const scan = (accepts) => idsOf(bodies.filter(accepts));
    const from = space.randomPoint(random, side, offset);
    const to = space.randomPoint(random, side, offset);
    if (random() < 0.3) to[0] = from[0];
    const motion = to.map((value, i) => value - from[i]);
    const placed = space.randomPlaced(random, side, offset);

    expect(idsOf(world.queryPoint(...from, filter))).toEqual(
      scan((body) => distanceTo(from, body) === 0),
    );
    expect(idsOf(world.queryShape(placed, filter))).toEqual(scan((body) => collide(placed, body)));
    const half = space.randomPoint(random, side / 4);
    const region = { shape: block(...half.map((value) => 2 * value)), ...place(from) };
    const corners = [-1, 1].flatMap((sign) => from.map((value, i) => value + sign * half[i]));
    expect(idsOf(world.queryBounds(...corners, filter))).toEqual(
      scan((body) => collide(region, body)),
    );

    const limits = {
      count: random.pick([1, 5, Infinity]),
      maxDistance: random.pick([4, Infinity]),
    };
    const distances = bodies.map((body) => distanceTo(from, body)).sort((a, b) => a - b);
    const nearest = world.nearest(...from, { ...filter, ...limits });
    expect(nearest.map((body) => distanceTo(from, body))).toEqual(
      near(distances.filter((d) => d <= limits.maxDistance).slice(0, limits.count), 5),
    );

    const hitsOf = (mover) =>
      bodies.flatMap((body) => cast(mover, ...motion, body) ?? []).sort((a, b) => a.t - b.t);
    const expected = hitsOf({ shape: dot, ...place(from) });
    const hits = world.raycastAll(...from, ...to, filter);
    expect(idsOf(hits.map(({ body }) => body))).toEqual(idsOf(expected.map(({ body }) => body)));
    expect(hits.map(({ t }) => t)).toEqual(
      near(
        expected.map(({ t }) => t),
        5,
      ),
    );
    expect(world.raycast(...from, ...to, filter)?.t).toBe(hits[0]?.t);
    expect(world.cast(placed, ...motion, filter)?.t ?? 2).toBeCloseTo(hitsOf(placed)[0]?.t ?? 2, 5);
  }

  // Few changes are followed one by one, and many make the index refit or rebuild.
  test.each([0, 1e7, 1e9])('agree with a scan after any changes, at %d', (offset) => {
    const random = createRandom(offset + 1);
    const world = new World({ meet: [], layers: ['a', 'b', 'c'] });
    const settings = () => ({
      ...space.randomPlaced(random, side, offset),
      layer: random.pick(['a', 'a', 'a', 'b', 'c']),
      isStatic: random() < 0.6,
    });
    const bodies = Array.from({ length: 300 }, (_, data) => world.add({ ...settings(), data }));
    for (let round = 0; round < 40; round++) {
      for (let changes = random.pick([0, 1, 3, 10, 200]); changes > 0; changes--) {
        const body = random.pick(bodies);
        const [name, value] = random.pick(Object.entries(settings()));
        if (random() < 0.3) body.x += random.between(-2, 2);
        else if (random() < 0.7) body[name] = value;
        else {
          body.remove();
          bodies[body.data] = world.add({ ...settings(), data: body.data });
        }
      }
      if (random() < 0.2) world.step();
      if (random() < 0.2) world.separate();
      // Searches are what makes a rebuild due.
      for (let i = random.pick([0, 200]); i > 0; i--)
        world.nearest(...space.randomPoint(random, side, offset));
      compareWithScan(world, random, offset);
    }
  });

  test.each([0, 1e9])(
    'bounds of any size find what a scan does in a deep tree, at %d',
    (offset) => {
      const random = createRandom(4);
      const world = new World();
      const grid = (size) => space.randomPoint(random, size).map(Math.floor);
      const shape = block(2, 2, 2);
      const centres = Array.from({ length: 5000 }, () => grid(side).map((at) => at + offset));
      for (const [data, centre] of centres.entries())
        world.add({ shape, ...place(centre), isStatic: true, data });
      for (let i = 0; i < 20; i++) {
        const min = grid(side / 2).map((at) => at + offset + random.pick([0, 1e-4]));
        const max = grid(side).map((size, axis) => min[axis] + size);
        const touches = (centre) =>
          centre.every((at, axis) => at + 1 >= min[axis] && at - 1 <= max[axis]);
        const expected = centres.flatMap((centre, data) => (touches(centre) ? data : []));
        expect(idsOf(world.queryBounds(...min, ...max))).toEqual(expected);
      }
    },
  );

  test('casts and rays give the time, the point and the normal', () => {
    const world = new World();
    world.add({ shape: block(100, 100), x: 50, y: 50 });
    world.add({ shape: block(10, 64), x: 105, y: -32 });
    const summary = (hit) => [hit.t, hit.x, hit.y, ...normalOf(hit)];
    const up = world.cast({ shape: ball(1), x: 50, y: 200 }, ...point(0, -100));
    expect(summary(up)).toEqual(near([0.99, 50, 100, ...point(0, 1)], 12));
    const down = world.cast({ shape: ball(1), x: 25, y: -25 }, ...point(0, 100));
    expect(summary(down)).toEqual(near([0.24, 25, 0, ...point(0, -1)], 12));
    const ray = world.raycast(...point(99, -37.35), ...point(101.6, -37.35));
    expect(summary(ray)).toEqual(near([1 / 2.6, 100, -37.35, ...point(-1, 0)], 12));
  });

  test('rays along an edge, through a corner or of no length are sound', () => {
    const world = new World();
    world.add({ shape: block(2, 2), x: 1, y: 1, isStatic: true });
    expect(world.raycast(...point(-2, -2), ...point(2, 2)).t).toBeCloseTo(0.5, 12);
    expect(world.raycast(...point(-2, 0), ...point(4, 0)).t).toBeCloseTo(1 / 3, 12);
    expect(world.raycast(...point(5, 5), ...point(5, 5))).toBeNull();
    const inside = world.raycast(...point(1, 1), ...point(1, 1));
    expect([inside.t, inside.startedInside, Math.hypot(...normalOf(inside))]).toEqual([0, true, 1]);
  });

  test('touching counts, and bounds may be infinite', () => {
    const world = new World();
    const body = world.add({ shape: ball(1), x: 2 });
    const [low, high] = [-Infinity, Infinity].map((value) => point(value, value, value));
    expect(world.queryPoint(...point(1))).toHaveLength(1);
    expect(world.queryBounds(...low, ...high)).toHaveLength(1);
    expect(world.queryBounds(...low, ...high.with(0, 1))).toHaveLength(1);
    expect(world.queryBounds(...low, ...high.with(0, 0.999))).toHaveLength(0);
    expect(world.queryBounds(...low, ...high.with(0, 1 - 1e-10))).toHaveLength(0);
    expect(world.queryBounds(...high, ...high)).toHaveLength(0);
    expect(world.nearest(...point(), { maxDistance: 1 })).toHaveLength(1);
    expect(world.nearest(...point(), { count: 0 })).toHaveLength(0);
    expect(world.queryShape(body)).toHaveLength(1);
    expect(world.cast(body, ...point(1))).toBeNull();
    expect(codeOf(() => world.queryBounds(...high, ...low))).toBe('INVALID_ARGUMENT');
    expect(() => new World().queryPoint(...point(), { exclude: body })).toThrow(/another world/);
  });
});

test('bounds that cross only the box around a concave shape find nothing', () => {
  const { World, polygon } = SPACES[0];
  const world = new World();
  world.add({ shape: polygon([0, 0, 30, 0, 30, 2, 2, 2, 2, 30, 0, 30]), angle: Math.PI / 4 });
  expect(world.queryBounds(-99, 25, 99, 99)).toEqual([]);
  expect(world.queryBounds(-99, 20, 99, 99)).toHaveLength(1);
});

test('a point level with two vertices of a polygon is inside it', () => {
  const { World, polygon } = SPACES[0];
  const world = new World();
  world.add({ shape: polygon([2, 1, 2, 2, 1, 3, 0, 2, 0, 1, 1, 0]) });
  expect(world.queryPoint(1, 1.1)).toHaveLength(1);
});
