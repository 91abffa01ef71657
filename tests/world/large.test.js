// Queries take other paths in a large world: nearest guesses a radius, rays go in packets, and the
// static bodies of all layers share a tree. Each is compared with a scan.
import { describe, expect, test } from 'vitest';
import { createRandom, SPACES } from './spaces.js';

const SIDE = 400;
const LAYERS = ['common', 'other', 'rare'];

describe.each(SPACES)('$name queries among 4,000 bodies', (space) => {
  const { World, place, distanceTo, randomPoint } = space;
  const spreads = {
    even: (random) => randomPoint(random, SIDE),
    clustered: (random) =>
      randomPoint(random, random.pick([4, 40, SIDE])).map((at) => at + 100 * random.pick([0, 1])),
    'on a line': (random) => space.point(SIDE * random()),
    'on a few spots': (random) => randomPoint(random, 3).map((at) => 100 * Math.floor(at)),
  };

  function createScene(spread) {
    const random = createRandom(7);
    const world = new World({ meet: [], layers: LAYERS });
    const bodies = Array.from({ length: 4000 }, () =>
      world.add({
        ...space.randomPlaced(random, SIDE),
        ...place(spreads[spread](random)),
        layer: random() < 0.005 ? 'rare' : random.pick(['common', 'common', 'other']),
        isStatic: random() < 0.7,
      }),
    );
    /** Changes a few bodies, and gives a filter with those that pass it. */
    const next = () => {
      Object.assign(random.pick(bodies), place(spreads[spread](random)));
      random.pick(bodies).enabled = random() < 0.5;
      const layer = random.pick([LAYERS, ...LAYERS.map((name) => [name])]);
      const passing = bodies.filter((body) => body.enabled && layer.includes(body.layer));
      return [{ layer }, passing];
    };
    const somewhere = () =>
      random.pick([spreads[spread](random), randomPoint(random, 3 * SIDE, -SIDE)]);
    return { random, world, next, somewhere };
  }

  test.each(Object.keys(spreads))('nearest finds the nearest: %s', (spread) => {
    const { random, world, next, somewhere } = createScene(spread);
    for (let round = 0; round < 50; round++) {
      const [filter, passing] = next();
      const from = somewhere();
      const distances = Float64Array.from(passing, (body) => distanceTo(from, body)).sort();
      for (const count of [1, 10, 48, 49]) {
        const maxDistance = random.pick([Infinity, Infinity, 10]);
        const expected = [...distances.subarray(0, count)].filter((d) => d <= maxDistance);
        const found = world.nearest(...from, { ...filter, count, maxDistance });
        expect(found.map((body) => distanceTo(from, body))).toEqual(
          expected.map((distance) => expect.closeTo(distance, 9)),
        );
        expect(new Set(found.filter((body) => passing.includes(body))).size).toBe(expected.length);
      }
    }
  });

  test.each(Object.keys(spreads))('raycastMany finds the first hits: %s', (spread) => {
    const { world, next, somewhere } = createScene(spread);
    const shape = space.ball(0);
    let hitCount = 0;
    for (let round = 0; round < 4; round++) {
      const [filter, passing] = next();
      const rays = Array.from({ length: 21 }, () => [somewhere(), somewhere()]);
      const { t, ids } = world.raycastMany(rays.flat(2), filter);
      for (const [i, [from, to]] of rays.entries()) {
        const motion = to.map((at, axis) => at - from[axis]);
        const timeOf = (body) => space.cast({ shape, ...place(from) }, ...motion, body)?.t ?? 2;
        const first = Math.min(2, ...passing.map(timeOf));
        expect(ids[i] < 0 ? 2 : t[i]).toBeCloseTo(first, 9);
        if (ids[i] < 0) continue;
        hitCount++;
        expect(passing).toContain(world.body(ids[i]));
        expect(timeOf(world.body(ids[i]))).toBeCloseTo(first, 9);
      }
    }
    expect(hitCount).toBeGreaterThan(0);
  });
});
