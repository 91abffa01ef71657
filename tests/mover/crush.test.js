// What pushes a mover, and what becomes of one that has no room.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, circle, collide, polygon, segment, World } from '../../js/index.js';
import { createLevel, SETTINGS } from './levels.js';

const P = box(8, 12);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe.for([false, true])('a blocker (static: %s)', (isStatic) => {
  test.for([1, 7, 25])('that presses a body against tiles at %d a frame crushes it', (speed) => {
    const world = new World();
    world.addTilemap({ tiles: times(5, () => [1]), tileSize: 16, y: -40 });
    const pusher = world.add({ shape: box(40, 16), x: -70, isStatic });
    const body = world.add({ shape: box(12, 24), x: -20 });
    world.moveAndSlide(body, 0, 0);
    while (pusher.x < 0) {
      pusher.x += speed;
      const { crushed } = world.moveAndSlide(body, 0, 0);
      const face = pusher.x + 20;
      expect([body.x, body.y]).toEqual([Math.min(Math.max(face + 6, -20), -6), 0]);
      if (face <= -12) expect(crushed).toBeNull();
      else
        expect(crushed).toMatchObject({
          a: body,
          b: pusher,
          normalX: 1,
          normalY: 0,
          depth: face + 12,
        });
    }
  });

  test.for([1, 5, 15])('that comes down at %d on a body on a floor crushes it', (speed) => {
    for (const oneWay of [false, true]) {
      const world = new World();
      const floor = world.add({ shape: box(200, 2), y: 1, isStatic, oneWay });
      const lift = world.add({ shape: box(64, 4), x: 34, y: -17, isStatic });
      const body = world.add({ shape: P, y: -6 });
      world.moveAndSlide(body, 0, 1);
      while (lift.y + speed < 2) {
        lift.y += speed;
        const moved = world.moveAndSlide(body, 0, 1);
        expect([body.x, body.y, moved.floor.body]).toEqual([0, -6, floor]);
        expect(moved.crushed?.b).toBe(lift.y > -14 ? lift : undefined);
      }
      // It stays crushed while the lift rests, cannot jump through it, and can walk out.
      expect([world.moveAndSlide(body, 0, -20).crushed.b, body.y]).toEqual([lift, -6]);
      world.moveAndSlide(body, -10, 1);
      expect([world.moveAndSlide(body, 0, 1).crushed, body.x, body.y]).toEqual([null, -10, -6]);
    }
  });

  test.for([{}, { carry: true }])(
    'that takes its rider up to a ceiling crushes it: %o',
    (options) => {
      const world = new World();
      world.add({ shape: segment(-50, -20, 50, -20), isStatic: true });
      const lift = world.add({ shape: box(64, 4), y: 2, isStatic });
      const body = world.add({ shape: P, y: -6 });
      world.moveAndSlide(body, 0, 1);
      for (const top of [-3, -6, -9, -14, -19, -15, -10, -8, -7]) {
        lift.y = top + 2;
        const { crushed } = world.moveAndSlide(body, 0, 2, options);
        expect([body.x, body.y, crushed?.b]).toEqual([
          0,
          Math.max(top - 6, -14),
          top < -8 ? lift : undefined,
        ]);
      }
    },
  );

  test('that is thin and quick pushes a body ahead of it', () => {
    const world = new World();
    const blade = world.add({ shape: box(1, 40), x: -10, isStatic });
    const body = world.add({ shape: P });
    world.moveAndSlide(body, 0, 0);
    for (const dx of [12, 7, 30]) {
      blade.x += dx;
      expect([world.moveAndSlide(body, 0, 0).crushed, body.x]).toEqual([null, blade.x + 4.5]);
    }
  });

  test('that slopes squeezes a body out', () => {
    const world = new World();
    world.add({ shape: box(400, 2), y: 1, isStatic: true });
    const wedge = world.add({ shape: polygon([-40, 0, 40, -40, -40, -40]), y: -40, isStatic });
    const body = world.add({ shape: circle(6), y: -6, x: -20 });
    for (let frame = 0; frame < 40; frame++) {
      wedge.y += 1;
      expect(world.moveAndSlide(body, 0, 1).crushed).toBeNull();
      expect([body.y, collide(body, wedge)?.depth ?? 0]).toEqual([expect.closeTo(-6, 9), 0]);
    }
    expect(body.x).toBeGreaterThan(-20);
  });
});

test('between a static pusher and a crate, a body stays against the static one', () => {
  const world = new World();
  const pusher = world.add({ shape: box(10, 40), x: -9, isStatic: true });
  const crate = world.add({ shape: box(20, 20), x: 14 });
  const body = world.add({ shape: P });
  world.moveAndSlide(body, 0, 0);
  for (let x = 1; x < 25; x++) {
    pusher.x += 1;
    const { crushed } = world.moveAndSlide(body, 0, 0);
    expect([body.x, body.y, crushed.b, crushed.normalX, crushed.depth]).toEqual([
      x,
      0,
      crate,
      -1,
      x,
    ]);
  }
});

test('a body that was nudged into its floor stays against it under a crusher', () => {
  const world = new World();
  world.add({ shape: box(200, 20), y: 10, isStatic: true });
  const crusher = world.add({ shape: box(40, 20), y: -22, isStatic: true });
  const body = world.add({ shape: P, y: -6 });
  world.moveAndSlide(body, 0, 0);
  body.y += 2;
  crusher.y += 3;
  expect([world.moveAndSlide(body, 0, 0).crushed.b, body.y]).toEqual([crusher, -6]);
});

test('two jaws that close hold a body where it is', () => {
  const world = new World();
  const jaws = [-1, 1].map((side) => world.add({ shape: box(4, 40), x: 6 * side, data: side }));
  const body = world.add({ shape: P });
  world.moveAndSlide(body, 0, 0);
  for (let frame = 0; frame < 11; frame++) {
    for (const jaw of jaws) jaw.x -= jaw.data;
    expect([world.moveAndSlide(body, 0, 0).crushed.depth, body.x, body.y]).toEqual([
      frame + 1,
      0,
      0,
    ]);
  }
});

describe.for(SETTINGS)('%o', (settings) => {
  test('a box that turns in a corridor stays in it, and can go along it', () => {
    const level = createLevel(
      times(12, (row) => (row % 11 ? '# #' : '###')),
      settings,
    );
    const body = level.world.add({
      shape: box(20, 12),
      ...level.point(24, 40),
      angle: Math.PI / 2,
    });
    let crushes = 0;
    for (let frame = 0; frame < 126; frame++) {
      body.angle += 0.05;
      const { crushed } = level.move(body, 1, 0.5, { up: [0, 0] });
      const [x, y] = level.local(body);
      const width = 20 * Math.abs(Math.cos(body.angle)) + 12 * Math.abs(Math.sin(body.angle));
      expect(Math.abs(x - 24)).toBeLessThan(Math.abs(width - 16) / 2 + 1e-6);
      expect([y, crushed !== null]).toEqual([expect.closeTo(40.5 + frame / 2, 5), width > 16]);
      crushes += width > 16;
    }
    expect(crushes).toBeGreaterThan(60);
  });

  test('a box that fits a shaft exactly has a floor on the tip of a slope', () => {
    const level = createLevel(['# #', '#>#'], settings);
    const body = level.world.add({ shape: box(16, 16), ...level.point(24, -10) });
    const moves = times(30, () => level.move(body, 0, 1));
    expect(level.local(body)).toEqual([24, 8].map((at) => expect.closeTo(at, 6)));
    expect(moves.slice(18).map(({ floor }) => floor !== null)).toEqual(Array(12).fill(true));
  });
});

test('a body that stands up under a low ceiling is not pushed into the floor', () => {
  const level = createLevel(['#####', '     ', '#####']);
  const tall = (height) => polygon([-4, 0, 4, 0, 4, -height, -4, -height]);
  const body = level.world.add({ shape: tall(10), x: 40, y: 32 });
  level.move(body, 0, 1);
  body.shape = tall(22);
  const { crushed, floor } = level.move(body, 3, 1);
  expect(crushed).toMatchObject({ b: level.map, normalY: 1, depth: 6, row: 0 });
  expect([body.x, body.y, floor.row]).toEqual([43, 32, 2]);
});

test('a concave body does not slide onto the end of a line that lies along one of its cuts', () => {
  const shape = polygon([-4, -4, 4, -4, 4, 0, 0, 0, 0, 4, -4, 4]);
  // From below, the line runs along the outside of the L, as far as its inner corner.
  for (const [side, end] of [
    [-1, -16],
    [1, 20],
  ]) {
    const world = new World();
    world.add({ shape: segment(0, 20 * side, 0, 40 * side), isStatic: true });
    const body = world.add({ shape });
    world.moveAndSlide(body, 0, 30 * side, { up: [0, 0] });
    expect([body.x, body.y]).toEqual([0, end].map((at) => expect.closeTo(at, 9)));
  }
});

test('a circle finds its way into a corridor that it fits exactly', () => {
  const tiles = ['11111111', '00000000', '00001111', '00001111'].map((row) => [...row].map(Number));
  for (let off = 1e-13; off < 1; off *= 1.2) {
    const world = new World();
    world.addTilemap({ tiles, tileSize: 16 });
    const body = world.add({ shape: circle(8), x: 50, y: 24 + off });
    world.moveAndSlide(body, 40, 0, { up: [0, 0] });
    expect([body.x > 80, body.y]).toEqual([true, expect.closeTo(24, 9)]);
  }
});

test.for([
  ['point', circle(0)],
  ['line', segment(0, -3, 0, 3)],
  ['flat box', box(0, 6)],
])('a %s that is pressed on a wall of no thickness stays on its side', ([, shape]) => {
  const press = ({ side, isStatic, size, speed, pace, length }) => {
    const world = new World();
    world.add({ shape: segment(0, -length, 0, length), isStatic: true });
    const pusher = world.add({ shape: box(size, 20), x: (10 + size / 2) * side, isStatic });
    const body = world.add({ shape, x: 5 * side });
    for (let frame = 0; frame < 16; frame++) {
      world.moveAndSlide(body, -side * pace, 0, { up: [0, 0] });
      expect(body.x * side).toBeGreaterThan(0);
      pusher.x -= speed * side;
    }
    pusher.remove();
    world.moveAndSlide(body, -10 * side, 0, { up: [0, 0] });
    expect(body.x * side).toBeGreaterThan(0);
  };
  const scene = fc.record({
    side: fc.constantFrom(-1, 1),
    isStatic: fc.boolean(),
    size: fc.constantFrom(0, 1, 20, 400),
    speed: fc.constantFrom(1, 2, 2.3, 7),
    pace: fc.constantFrom(0, 1),
    length: fc.constantFrom(5, 50, 5000),
  });
  fc.assert(fc.property(scene, press), { numRuns: 200 });
});

test('only the layers that are named block a mover, and nothing of its own group', () => {
  const world = new World();
  const add = (x, layer, group) =>
    world.add({ shape: box(2, 40), x, layer, group, isStatic: true });
  const [enemy, , wall] = [add(0, 'enemy'), add(20, 'wall', 3), add(40, 'wall')];
  const body = world.add({ shape: P, group: 3 });
  const met = [];
  world.on('enter', 'default', 'enemy', (_, other) => met.push(other));
  world.moveAndSlide(body, 1, 0, { layer: 'wall' });
  world.step();
  expect([body.x, met]).toEqual([1, [enemy]]);
  expect([world.moveAndSlide(body, 100, 0, { layer: ['wall'] }).wall.body, body.x]).toEqual([
    wall,
    35,
  ]);
  expect([world.moveAndSlide(body, 100, 0, { layer: [] }).hits, body.x]).toEqual([[], 135]);
});

describe.for([
  [0, 0],
  [0, -6],
  [64, -32],
])('a body whose middle is [%d, %d] from its position', ([dx, dy]) => {
  const shape = polygon([-4, -6, 4, -6, 4, 6, -4, 6].map((at, i) => at + (i % 2 ? dy : dx)));
  const addAt = (world, x, y) => world.add({ shape, x: x - dx, y: y - dy });
  const middleOf = ({ x, y }) => [x + dx, y + dy].map((at) => Math.round(at * 1e9) / 1e9 + 0);

  test('leaves solid ground, past a wall that is in it, for the nearest free place', () => {
    const world = new World();
    for (const y of [10, 30, 50]) world.add({ shape: box(100, 20), y, isStatic: true });
    const body = addAt(world, 0, 28);
    expect(world.moveAndSlide(body, 0, 0).crushed).toBeNull();
    expect(middleOf(body)).toEqual([0, -6]);
  });

  test.for(['moveAndSlide', 'separate'])('is kept on its side of a line by %s', (call) => {
    const world = new World();
    world.add({ shape: segment(0, -50, 0, 50), isStatic: true });
    const body = addAt(world, -1, 0);
    const pusher = world.add({ shape: box(40, 40), x: -40, layer: 'pusher' });
    for (let frame = 0; frame < 14; frame++, pusher.x += 3) {
      if (call === 'separate') world.separate({ layer: 'default' });
      else world.moveAndSlide(body, 0, 0);
      expect(middleOf(body)[0]).toBeLessThanOrEqual(-4);
    }
  });
});
