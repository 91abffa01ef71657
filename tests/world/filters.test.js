import { describe, expect, test } from 'vitest';
import { codeOf, SPACES } from './spaces.js';

/** Each query, asked so that it finds a unit ball at the origin, as the ids that it finds. */
function queriesOf({ point, ball }, world) {
  const ids = (bodies) => bodies.map(({ id }) => id);
  const path = [...point(-9), ...point(9)];
  return {
    queryPoint: (filter) => ids(world.queryPoint(...point(), filter)),
    queryBounds: (filter) =>
      ids(world.queryBounds(...point(-9, -9, -9), ...point(9, 9, 9), filter)),
    queryShape: (filter) => ids(world.queryShape({ shape: ball(1) }, filter)),
    nearest: (filter) => ids(world.nearest(...point(), { count: 9, ...filter })),
    raycastAll: (filter) => world.raycastAll(...path, filter).map(({ body }) => body.id),
    raycast: (filter) => [world.raycast(...path, filter).body.id],
    cast: (filter) => [world.cast({ shape: ball(1), x: -9 }, ...point(18), filter).body.id],
  };
}

describe.each(SPACES)('$name', (space) => {
  const { World, ball, block, point } = space;

  test.for(Object.keys(queriesOf(space)))('%s leaves out sensors, and any bodies', (name) => {
    const world = new World();
    const bodies = [true, false, false, false].map((sensor) =>
      world.add({ shape: ball(1), sensor }),
    );
    const gone = world.add({ shape: ball(1) });
    gone.remove();
    const ask = queriesOf(space, world)[name];
    const expectToFind = (filter, ids) =>
      expect(ask(filter)).toEqual(/^(ray)?cast$/.test(name) ? ids.slice(0, 1) : ids);
    expectToFind({ sensors: false }, [1, 2, 3]);
    expectToFind({ exclude: [bodies[0], gone, bodies[2], bodies[0]] }, [1, 3]);
    expectToFind({ exclude: bodies[1], sensors: false, touching: false }, [2, 3]);
    expectToFind({ exclude: [], sensors: true }, [0, 1, 2, 3]);
    expect(codeOf(() => ask({ exclude: [bodies[0], {}] }))).toBe('INVALID_ARGUMENT');
    expectToFind(undefined, [0, 1, 2, 3]);
  });

  test('thousands of bodies may be excluded', () => {
    const world = new World();
    const bodies = Array.from({ length: 30_000 }, () => world.add({ shape: ball(1) }));
    expect(world.queryPoint(...point(), { exclude: bodies.slice(1) })).toEqual([bodies[0]]);
  });

  test.for([
    [0, 0],
    [1e-6, 1],
  ])('with touching off, an overlap of %d finds %d', ([depth, count]) => {
    const world = new World();
    world.add({ shape: block(4, 4, 4), x: 2 - depth });
    const counts = (filter) => [
      world.queryPoint(...point(), filter).length,
      world.queryBounds(...point(-Infinity, -1, -1), ...point(0, Infinity, 1), filter).length,
      world.queryShape({ shape: block(2, 2, 2), x: -1 }, filter).length,
      world.nearest(...point(), filter).length,
      world.raycastAll(...point(-5), ...point(), filter).length,
      +!!world.cast({ shape: ball(1), x: -6 }, ...point(5), filter),
    ];
    expect(counts({ touching: false })).toEqual(Array(6).fill(count));
    expect(counts({})).toEqual(Array(6).fill(1));
  });
});

describe('2D', () => {
  const [space] = SPACES;
  const { World, box, circle, collide, cast } = space;
  const kinds = { 1: 'solid', 2: 'one-way' };

  test.for(Object.keys(queriesOf(space)))('%s leaves out one-way bodies and tiles', (name) => {
    const world = new World();
    world.addTilemap({
      tiles: [[2], [0], [0], [0], [0], [0], [1]],
      tileSize: 2,
      x: -1,
      y: -1,
      kinds,
    });
    world.add({ shape: circle(1), oneWay: [1, 0] });
    world.add({ shape: circle(1) });
    const ask = queriesOf(space, world)[name];
    expect(ask({ oneWay: false })).toEqual(name === 'nearest' ? [2, 0] : [2]);
    expect(ask({})[0]).toBe(0);
  });

  test('there is room to stand in a gap of exactly that size', () => {
    const world = new World();
    world.addTilemap({
      tiles: [
        [1, 1, 1],
        [1, 0, 1],
        [1, 1, 1],
      ],
      tileSize: 16,
    });
    const countAt = (y) =>
      world.queryShape({ shape: box(16, 16), x: 24, y }, { touching: false }).length;
    expect([24, 23.99].map(countAt)).toEqual([0, 1]);
  });

  test('contacts and hits say whether they are with a one-way body', () => {
    for (const oneWay of [false, true, [0, 1]]) {
      const world = new World();
      const ledge = world.add({ shape: box(10, 2), oneWay });
      const body = world.add({ shape: circle(1), y: -2 });
      world.step();
      const results = [
        world.contacts[0],
        world.raycast(-9, 0, 9, 0),
        collide(body, ledge),
        cast(body, 0, 5, ledge),
      ];
      expect(results.map((result) => result.oneWay)).toEqual(Array(4).fill(Boolean(oneWay)));
      ledge.remove();
      expect(ledge.oneWay).toEqual(oneWay);
    }
  });
});
