// What blocks a mover, and what a move reports and leaves behind.
import { expect, test } from 'vitest';
import { box, circle, collide, polygon, segment, World } from '../../js/index.js';
import { createLevel, T } from './levels.js';

const SQUARE = box(10, 10);

test('only solid bodies of the layers that it meets block a mover', () => {
  const world = new World({ meet: [['hero', 'wall']], layers: ['ghost'] });
  const hero = world.add({ shape: SQUARE, layer: 'hero' });
  world.add({ shape: SQUARE, x: 20, layer: 'ghost' });
  world.add({ shape: SQUARE, x: 40, layer: 'wall', sensor: true });
  world.add({ shape: SQUARE, x: 50, layer: 'wall' }).remove();
  const wall = world.add({ shape: SQUARE, x: 60, layer: 'wall' });
  const { hits } = world.moveAndSlide(hero, 100, 0);
  expect(hits).toMatchObject([{ t: 0.5, x: 55, normalX: -1, normalY: 0, column: -1, row: -1 }]);
  expect(hits[0].body).toBe(wall);
  expect([hero.x, wall.x]).toEqual([50, 60]);
});

test('a sensor is blocked but not pushed, and a static mover passes static bodies', () => {
  const world = new World();
  world.add({ shape: SQUARE, x: 60, isStatic: true });
  const coin = world.add({ shape: SQUARE, sensor: true });
  world.moveAndSlide(coin, 100, 0);
  expect(coin.x).toBe(50);
  coin.x = 52;
  world.moveAndSlide(coin, 0, 0);
  expect(coin.x).toBe(52);
  const door = world.add({ shape: SQUARE, isStatic: true });
  world.moveAndSlide(door, 100, 0);
  expect(door.x).toBe(100);
});

test('a move ends touching, and the next step sweeps a fast body along it', () => {
  const world = new World();
  const trap = world.add({ shape: SQUARE, x: 30, sensor: true });
  const wall = world.add({ shape: SQUARE, x: 70.3, angle: 0.3 });
  const ball = world.add({ shape: circle(3), fast: true });
  world.moveAndSlide(ball, 63, 0);
  expect(collide(ball, wall).depth).toBe(0);
  world.step();
  expect(world.contacts.map(({ a, depth }) => [a, depth])).toEqual([
    [trap, 0],
    [wall, 0],
  ]);
});

test('a head that strikes two bricks names the one that it meets most squarely', () => {
  const level = createLevel(['####', '    ']);
  for (const [x, column] of [
    [2 * T - 2, 1],
    [2 * T + 2, 2],
  ]) {
    const { ceiling, hits } = level.move(level.add('box', x, 2 * T), 0, -T);
    expect(ceiling).toMatchObject({ column, row: 0, y: T });
    expect(hits.map((hit) => hit.column).sort()).toEqual([1, 2]);
  }
});

test('a mover sees an edit at once', () => {
  const level = createLevel([' ', '#', ' ', '#']);
  const body = level.add('box', T / 2, 0);
  expect(level.move(body, 0, 100).floor.row).toBe(1);
  level.map.set(0, 1, 0);
  expect(level.move(body, 0, 100).floor.row).toBe(3);
});

test('a box fits a gap of exactly its size', () => {
  const { world } = createLevel(['## ##', '## ##', '## ##']);
  const body = world.add({ shape: box(T, T), x: 2.5 * T, y: -T });
  for (let i = 0; i < 20; i++) expect(world.moveAndSlide(body, 0, 4).wall).toBeNull();
  expect([body.x, body.y]).toEqual([2.5 * T, 4 * T]);
});

test('the bare half of a wall beside a half tile still blocks', () => {
  const level = createLevel(['  ##', '__##', '####']);
  const body = level.world.add({ shape: circle(2), x: 4, y: T + 4 });
  expect(level.move(body, 100, 0).wall).toMatchObject({ column: 2, row: 1 });
  expect(body.x).toBe(2 * T - 2);
});

test('a body deep in the ground comes out by the nearest side', () => {
  const level = createLevel(Array(40).fill('#'.repeat(40)));
  const body = level.add('box', 30 * T, 17 * T);
  level.move(body, 0, 0);
  expect([body.x, body.y]).toEqual([40 * T + 5, 17 * T]);
});

test('seen from above, every surface is a wall and slides', () => {
  const world = new World();
  world.add({ shape: segment(-100, 110, 110, -100) });
  const body = world.add({ shape: circle(0) });
  const { floor, wall, ceiling } = world.moveAndSlide(body, 0, 30, { up: [0, 0] });
  expect([floor, wall.normalX, ceiling]).toEqual([null, expect.closeTo(-Math.SQRT1_2), null]);
  expect([body.x, body.y]).toEqual([expect.closeTo(-10), expect.closeTo(20)]);
});

test('a one-way lift that rises past the feet picks the mover up', () => {
  const world = new World();
  const lift = world.add({ shape: box(50, 4), y: 7, oneWay: true, isStatic: true });
  const body = world.add({ shape: SQUARE });
  for (let i = 1; i <= 10; i++) {
    lift.y -= 1.5;
    expect(world.moveAndSlide(body, 0, 1).floor.body).toBe(lift);
    expect(body.y).toBeCloseTo(-1.5 * i, 9);
    world.step();
  }
});

test('a body walks round the inside of a bowl of 2,000 edges', () => {
  const arc = Array.from({ length: 2001 }, (_, i) => (Math.PI * i) / 2000);
  const rim = arc.map((angle) => [500 * Math.cos(angle), 500 * Math.sin(angle)]);
  const world = new World();
  world.add({ shape: polygon([...rim, [-600, 0], [-600, 600], [600, 600], [600, 0]]) });
  const body = world.add({ shape: circle(10), x: -300 });
  world.moveAndSlide(body, 0, 1000);
  for (let i = 0; i < 120; i++) {
    expect(world.moveAndSlide(body, 5, 1, { snap: 5 })).toMatchObject({ wall: null, floor: {} });
    expect(Math.hypot(body.x, body.y)).toBeCloseTo(490, 2);
  }
  expect(body.x).toBeGreaterThan(250);
});

test('a ball that two round sides hold up has a floor', () => {
  const world = new World();
  for (const x of [-14.9, 14.9]) world.add({ shape: circle(10), x });
  const ball = world.add({ shape: circle(5), x: 1, y: -30 });
  for (let i = 0; i < 100; i++) world.moveAndSlide(ball, 0, 2, { maxSlope: 0 });
  expect(world.moveAndSlide(ball, 0, 2).floor).toMatchObject({ normalX: 0, normalY: -1 });
  expect(ball.y).toBeCloseTo(-Math.sqrt(15 ** 2 - 14.9 ** 2), 6);
});

test('a body gets out from between outlines of 20,000 vertices', () => {
  const angles = Array.from({ length: 20_000 }, (_, i) => (i * Math.PI) / 10_000);
  const shape = polygon(angles.map((angle) => [1000 * Math.cos(angle), 1000 * Math.sin(angle)]));
  const world = new World();
  for (const x of [-800, 800]) world.add({ shape, x });
  const body = world.add({ shape: circle(5), y: -1 });
  world.moveAndSlide(body, 0, 0);
  expect(body.y).toBeCloseTo(-Math.sqrt(1005 ** 2 - 800 ** 2), 3);
});

test('a one-way body that rose earlier does not lift a mover that passes through it', () => {
  const world = new World();
  const platform = world.add({ shape: box(60, 4), y: 100, isStatic: true, oneWay: true });
  const hero = world.add({ shape: SQUARE, x: 50 });
  platform.y = 0;
  for (let i = 0; i < 50; i++) world.moveAndSlide(hero, -1, 0);
  expect([hero.x, hero.y]).toEqual([0, 0]);

  world.moveAndSlide(hero, 0, -20);
  expect(world.moveAndSlide(hero, 0, 20).floor.body).toBe(platform);
  platform.y -= 3;
  world.moveAndSlide(hero, 0, 1);
  expect(hero.y).toBeCloseTo(-10, 9);

  world.moveAndSlide(hero, 0, 1, { dropThrough: true });
  expect(world.moveAndSlide(hero, 0, 1).floor).toBeNull();
  expect(hero.y).toBeCloseTo(-8, 9);
});

test('a body that is pushed a billion units gets past a small blocker on the way', () => {
  const world = new World();
  world.add({ shape: box(4e9, 1e10), x: 2e9 });
  world.add({ shape: polygon([0, -0.1, 0, 0.1, -0.3, 0.1, -0.3, -0.1]) });
  const body = world.add({ shape: circle(0.01), x: 1e9 + 0.1 });
  world.moveAndSlide(body, 0, 0);
  expect(Math.hypot(body.x, body.y)).toBeLessThan(0.4);
  const depths = [...world.bodies].slice(0, 2).map((other) => collide(body, other)?.depth ?? 0);
  expect(depths).toEqual([0, 0]);
});

test('a long move meets a round one-way body, wherever it has crossed another before', () => {
  const endOf = (crossedAt) => {
    const world = new World();
    const body = world.add({ shape: circle(1) });
    const oneWay = { oneWay: true, isStatic: true };
    world.add({ shape: circle(6), x: 40, y: 6, ...oneWay });
    if (crossedAt !== undefined) world.add({ shape: box(8, 8), x: crossedAt, ...oneWay });
    return [world.moveAndSlide(body, 100, 0).hits.length, body.x, body.y];
  };
  const [hits, x, y] = endOf();
  expect(hits).toBe(1);
  for (let at = 0; at < 28; at += 2)
    expect(endOf(at)).toEqual([1, expect.closeTo(x, 9), expect.closeTo(y, 9)]);
});
