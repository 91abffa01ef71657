// Many movers that block each other, spawned on or near one spot.
import { box, capsule, circle, collide, World } from 'sweepbox';
import { expect, test } from 'vitest';
import { times } from '../state/game.js';
import { createRandom } from '../world/spaces.js';

const SHAPES = { box: box(10, 14), circle: circle(6), capsule: capsule(0, -4, 0, 4, 4) };

function spawn(world, shape, count, jitter = 0) {
  const random = createRandom(1);
  return times(count, () =>
    world.add({ shape, x: jitter * (random() - 0.5), y: jitter * (random() - 0.5) }),
  );
}

function deepest(world) {
  world.step();
  return Math.max(0, ...world.contacts.map(({ depth }) => depth));
}

function addRoom(world, width, height) {
  for (const side of [-1, 1]) {
    world.add({ shape: box(0, 2 * height), x: (side * width) / 2, isStatic: true });
    world.add({ shape: box(2 * width, 0), y: (side * height) / 2, isStatic: true });
  }
}

test.for(Object.keys(SHAPES))(
  'one move each frees a heap of 300, in all directions: %s',
  (name) => {
    const world = new World();
    const bodies = spawn(world, SHAPES[name], 300);
    for (const body of bodies) world.moveAndSlide(body, 1, 2);
    expect(deepest(world)).toBe(0);
    const quadrants = [0, 0, 0, 0];
    for (const { x, y } of bodies) quadrants[2 * (x > 0) + (y > 0)]++;
    expect(Math.min(...quadrants)).toBeGreaterThan(50);
    // Packed tight, they would reach about 115.
    expect(Math.max(...bodies.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(260);
  },
);

test('one move each frees a loose heap', () => {
  const world = new World();
  const bodies = spawn(world, SHAPES.circle, 300, 80);
  for (const body of bodies) world.moveAndSlide(body, 0, 0);
  expect(deepest(world)).toBe(0);
});

test('a heap in an exact corridor spreads along it', () => {
  const world = new World();
  addRoom(world, 4000, 14);
  const bodies = spawn(world, SHAPES.box, 60);
  for (const body of bodies) world.moveAndSlide(body, 0, 0);
  expect([...new Set(bodies.map(({ y }) => y))]).toEqual([0]);
  // The last few are no throng, and are crushed between their neighbours.
  expect(
    bodies.filter((body) => world.queryShape(body, { touching: false }).length === 1).length,
  ).toBeGreaterThan(48);
});

test('a heap that does not fit in its room stays in it, and is crushed', () => {
  const world = new World();
  addRoom(world, 60, 60);
  const bodies = spawn(world, SHAPES.box, 100);
  const moves = times(3, () => bodies.map((body) => world.moveAndSlide(body, 1, 2))).at(-1);
  for (const { x, y } of bodies)
    expect(Math.max(Math.abs(x) + 5, Math.abs(y) + 7)).toBeLessThan(30 + 1e-9);
  const crushes = moves.map(({ crushed }) => crushed).filter(Boolean);
  expect(crushes.length).toBeGreaterThan(70);
  expect(collide(crushes.at(-1).a, crushes.at(-1).b).depth).toBeGreaterThan(0);
});

test('a heap does not drop through the one-way floor that it is on', () => {
  const world = new World();
  world.add({ shape: box(4000, 2), y: 8, isStatic: true, oneWay: true });
  const bodies = spawn(world, SHAPES.box, 100);
  for (const body of bodies) world.moveAndSlide(body, 0, 0);
  expect(Math.max(...bodies.map(({ y }) => y))).toBeLessThan(7);
});

test('where a heap goes does not depend on the index', () => {
  const play = (queries) => {
    const world = new World();
    const bodies = spawn(world, SHAPES.circle, 100, 5);
    times(queries, () => world.queryPoint(0, 0));
    for (const body of bodies) world.moveAndSlide(body, 1, 0);
    return world.toBytes();
  };
  expect(play(300)).toEqual(play(0));
});

const LOOKING_DOWN = { up: [0, 0] };

test('a heap stays in a room whose walls are not static', () => {
  for (const count of [13, 20, 100]) {
    const world = new World();
    for (const side of [-31, 31]) {
      world.add({ shape: box(2, 64), x: side });
      world.add({ shape: box(64, 2), y: side });
    }
    const bodies = spawn(world, circle(5), count);
    times(2, () => bodies.map((body) => world.moveAndSlide(body, 0, 0, LOOKING_DOWN)));
    expect(Math.max(...bodies.flatMap(({ x, y }) => [x, -x, y, -y]))).toBeLessThan(30);
  }
});

test.for([12, 20, 26, 200])('no body of a heap passes a slit in a wall at %d', (x) => {
  const world = new World();
  addRoom(world, 4000, 22);
  for (const side of [-1, 1]) {
    world.add({ shape: box(2, 20), x, y: side * 10.5, isStatic: true });
    world.add({ shape: box(2, 20), x: -x, y: side * 10.5, isStatic: true });
  }
  const bodies = spawn(world, box(6, 20), 80);
  for (const body of bodies) world.moveAndSlide(body, 0, 0);
  expect(Math.max(...bodies.map((body) => Math.abs(body.x)))).toBeLessThan(x);
});

test.for([16, 20])('a heap of %d in a room with space for it is not stuck', (count) => {
  const world = new World();
  addRoom(world, 60, 60);
  const bodies = spawn(world, circle(5), count);
  const moves = bodies.map((body) => world.moveAndSlide(body, 0, 0, LOOKING_DOWN));
  expect(moves.filter(({ crushed }) => crushed)).toEqual([]);
  expect(deepest(world)).toBe(0);
});

test('bystanders do not change a plain push', () => {
  const world = new World();
  const [body] = [0, 4].map((x) => world.add({ shape: circle(5), x }));
  for (let i = 0; i < 16; i++) world.add({ shape: circle(5), x: -35 + 5 * i, y: i % 2 ? 30 : -30 });
  world.moveAndSlide(body, 0, 0, LOOKING_DOWN);
  expect([body.x, body.y]).toEqual([-6, 0]);
});

test('a heap of mixed sizes is freed', () => {
  const world = new World();
  const bodies = times(60, () => [3, 8, 25].map((radius) => world.add({ shape: circle(radius) })));
  for (const body of bodies.flat()) world.moveAndSlide(body, 0, 0, LOOKING_DOWN);
  expect(deepest(world)).toBe(0);
});
