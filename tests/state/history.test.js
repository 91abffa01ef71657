// The smallest cases in which a query, or the order of past calls, could show in a result.
import { describe, expect, test } from 'vitest';
import { createRandom, SPACES } from '../world/spaces.js';
import { times } from './game.js';

describe.each(SPACES)('$name', ({ World, ball, block, point, place, positionOf, randomPoint }) => {
  const hover = (world, side) => {
    const random = createRandom(2);
    for (let i = 0; i < 200; i++) world.queryPoint(...randomPoint(random, side));
  };

  test('queries change neither the order of events nor where separate() puts a crowd', () => {
    const play = (isHovered) => {
      const random = createRandom(1);
      const world = new World();
      const bodies = times(100, () =>
        world.add({ shape: ball(1), ...place([20 * random(), 20 * random()]) }),
      );
      const events = [];
      world.on('enter', 'default', 'default', (a, b) => events.push([a.id, b.id]));
      if (isHovered) hover(world, 20);
      world.step();
      world.separate();
      return { events, positions: bodies.map(positionOf) };
    };
    const straight = play(false);
    expect(straight.events.length).toBeGreaterThan(100);
    expect(play(true)).toEqual(straight);
  });

  test('queries do not change which near misses separate() takes up', () => {
    const play = (isHovered) => {
      const random = createRandom(1);
      const world = new World();
      // In each row the first two overlap, and the third misses by about the rounding of a float.
      const rows = times(200, (i) => [200 * random(), 3 * ((i * 77) % 200)]);
      for (const [x, y] of rows) {
        for (const by of [0, 0.5, 1.5 + 1e-5 * random()]) {
          world.add({ shape: block(1, 1, 1), x: x + by, y });
        }
      }
      if (isHovered) hover(world, 200);
      world.separate({ iterations: 1 });
      return Array.from(world.bodies, positionOf);
    };
    expect(play(true)).toEqual(play(false));
  });

  test('removing bodies and adding them again does not change separate()', () => {
    const play = (isAddedAgain) => {
      const world = new World();
      const add = (x) => world.add({ shape: ball(6), x });
      const bodies = [0, 5, 10].map(add);
      if (isAddedAgain) {
        for (const body of bodies.slice(0, 2)) body.remove();
        bodies.splice(0, 2, add(0), add(5));
      }
      world.separate();
      return bodies.map(positionOf);
    };
    const straight = play(false);
    expect(straight[0][0]).toBeLessThan(-6);
    expect(play(true)).toEqual(straight);
  });

  test('of 17 bodies that hold a point, the nearest is the lowest id, before and after queries', () => {
    const random = createRandom(1);
    const world = new World();
    times(17, () => world.add({ shape: ball(10), ...place(randomPoint(random, 10, -5)) }));
    const nearest = (count) => world.nearest(...point(0, 0), { count }).map(({ id }) => id);
    expect([nearest(1), nearest(3)]).toEqual([[0], [0, 1, 2]]);
    hover(world, 5);
    expect([nearest(1), nearest(3)]).toEqual([[0], [0, 1, 2]]);
  });
});

test('which tile a ray or a cast hits does not depend on what the search found before the map', () => {
  const [{ World, box }] = SPACES;
  const kinds = { 1: 'solid', 2: 'one-way', 3: [0, 2, 2, 0, 2, 2], 4: [0, 0, 1, 1, 2, 0, 1, 2] };
  const cases = [
    ['10401 42034 01423 12002', [2, 4], (world) => world.raycast(2, 2, 8, 8)],
    [
      '12302 02113 43032 13323',
      [5, 5],
      (world) => world.cast({ shape: box(2, 2), x: 1, y: 3 }, 6, 2),
    ],
  ];
  for (const [rows, [x, y], ask] of cases) {
    const world = new World({ layers: ['before', 'map', 'after'] });
    const tiles = rows.split(' ').map((row) => Array.from(row, Number));
    const map = world.addTilemap({ tiles, tileSize: 2, layer: 'map', kinds });
    const alone = ask(world);
    expect(alone.body).toBe(map);
    const other = world.add({ shape: box(2, 2), x, y, isStatic: true });
    for (other.layer of ['before', 'after']) expect(ask(world)).toEqual(alone);
  }
});
