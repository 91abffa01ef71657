import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, circle, collide, polygon, World } from '../../js/index.js';
import { createRandom, SPACES } from './spaces.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe.each(SPACES)('$name separate()', (space) => {
  const { World, ball, block, collide, place, positionOf } = space;
  const depthIn = (a, b) => collide(a, b)?.depth ?? 0;

  test('moves only the given layer, and never static bodies or sensors', () => {
    const world = new World();
    const shape = ball(1);
    const pair = (y, first, second) => [
      world.add({ shape, y, layer: 'pushed', ...first }),
      world.add({ shape, x: 1, y, layer: 'pushed', ...second }),
    ];
    const pairs = [
      pair(0),
      pair(10, {}, { isStatic: true }),
      pair(20, {}, { layer: 'other' }),
      pair(30, {}, { sensor: true }),
      pair(40, { layer: 'other' }, { layer: 'other' }),
    ];
    let events = 0;
    world.on('enter', 'pushed', 'pushed', () => events++);
    world.separate({ layer: 'pushed' });
    const xs = pairs.flat().map(({ x }) => x);
    expect([xs, events]).toEqual([[-0.5, 1.5, -1, 1, -1, 1, 0, 1, 0, 1], 0]);
  });

  test.each([0, 1e9])('spreads a heap at %d, and keeps it out of a wall', (offset) => {
    const random = createRandom(5);
    const world = new World();
    const wall = world.add({ shape: block(100, 1000), x: offset - 50, isStatic: true });
    const heap = Array.from({ length: 40 }, (_, i) =>
      world.add({
        shape: i % 4 ? ball(1) : block(2, 2, 2),
        ...space.place(space.randomPoint(random, 6)),
        x: offset + 6 * random(),
      }),
    );
    world.separate({ iterations: 1 });
    for (const body of heap) expect(collide(body, wall)?.depth ?? 0).toBe(0);
    world.separate({ iterations: 1000 });
    world.step();
    expect(Math.max(0, ...world.contacts.map(({ depth }) => depth))).toBeLessThan(1e-3);
  });

  test('a crowd pushes nothing through a wall of no thickness', () => {
    const world = new World();
    const shape = space.segment?.(0, -50, 0, 50) ?? block(0, 100);
    world.add({ shape, isStatic: true });
    const balls = [-5, -6, -7].map((x) => world.add({ shape: ball(5), x }));
    for (let i = 0; i < 30; i++) {
      world.separate();
      expect(Math.max(...balls.map(({ x }) => x))).toBeLessThanOrEqual(-5);
    }
    for (const [i, body] of balls.entries())
      expect(depthIn(body, balls.at(i - 1))).toBeLessThan(1e-3);
  });

  test.for([{}, { fast: true }])('a large ball pushes no small one through a wall: %o', (more) => {
    const world = new World();
    world.add({ shape: block(4, 1000), x: 2, isStatic: true, ...more });
    const small = world.add({ shape: ball(4), x: -4 });
    const large = world.add({ shape: ball(24), x: -19 });
    world.separate();
    expect(small.x).toBe(-4);
    world.separate({ iterations: 100 });
    expect([small.x, large.x]).toEqual([-4, expect.closeTo(-32, 9)]);
  });

  test('a body of a layer that is not pushed pushes nothing through a wall', () => {
    const world = new World();
    world.add({ shape: block(1, 1000), x: 0.5, isStatic: true });
    const victim = world.add({ shape: ball(2), x: -2, layer: 'crowd' });
    world.add({ shape: ball(30), x: -10, layer: 'boss' });
    world.separate({ layer: 'crowd' });
    expect(victim.x).toBe(-2);
  });

  test.for([-1, 1])('a point that is pressed on a wall of no thickness stays at %d', (side) => {
    const world = new World();
    world.add({ shape: block(0, 100), isStatic: true });
    const point = world.add({ shape: ball(0), x: side });
    const pusher = world.add({ shape: block(10, 10), mass: Infinity });
    for (let x = 7; x > 0; x -= 0.5) {
      pusher.x = Math.max(x, 4.5) * side;
      world.separate();
      expect(point.x * side).toBeGreaterThan(0);
    }
  });

  test('a static door that closes on a body takes it through no wall', () => {
    const close = (shape, thickness, height, speed, pace) => {
      const world = new World();
      const door = world.add({ shape: block(40, height), x: -30, isStatic: true });
      world.add({ shape: block(thickness, 200), x: thickness / 2, isStatic: true });
      const body = world.add({ shape, x: -5 });
      for (; door.x < -10; door.x += speed) {
        body.x -= pace;
        world.separate();
        expect(body.x).toBeLessThanOrEqual(0);
      }
    };
    const shapes = fc.constantFrom(ball(4), block(8, 8, 8), ball(0));
    const choices = [
      [0, 4, 16],
      [20, 200, 500],
      [1, 2.3, 7],
      [0, 0.5],
    ];
    fc.assert(fc.property(shapes, ...choices.map((each) => fc.constantFrom(...each)), close));
  });

  test('a small ball that is driven into the corner of a room of blocks comes back to it', () => {
    const world = new World();
    for (const [x, y] of [
      [-8, 8],
      [8, 8],
      [8, -8],
    ])
      world.add({ shape: block(16, 16), x, y, isStatic: true });
    const body = world.add({ shape: ball(1), x: 3, y: 2 });
    world.separate();
    expect(positionOf(body)).toEqual(space.point(-1, -1).map((at) => expect.closeTo(at, 9)));
  });

  test('a push takes no body through a slit that is narrower than it', () => {
    const world = new World();
    for (const y of [-51, 51]) world.add({ shape: block(0.1, 100), y, isStatic: true });
    const victim = world.add({ shape: block(4, 4, 4), x: -3 });
    world.add({ shape: ball(60), x: -30, mass: Infinity, group: 1 });
    for (const wall of [...world.bodies].slice(0, 2)) wall.group = 1;
    world.separate();
    expect(victim.x).toBeCloseTo(-2.05, 9);
  });

  describe.for([
    [10, 2],
    [10, 8],
    [2, 5],
  ])('a box of %d that sinks by %d a frame', ([size, sink]) => {
    test.for([1, -1])('crosses a seam between floors, added in order %d', (order) => {
      const world = new World();
      for (const x of [-50, 50]) {
        world.add({ shape: block(100, 40), x: order * x, y: 20, isStatic: true });
      }
      const body = world.add({ shape: block(size, size, size), x: -20, y: -size / 2 });
      for (let frame = 1; frame <= 40; frame++) {
        body.x += 1;
        body.y += sink;
        world.separate();
        expect(positionOf(body)).toEqual(space.point(frame - 20, -size / 2));
      }
    });
  });

  test('a small ball that is driven deep into a corner comes back to it', () => {
    const world = new World();
    world.add({ shape: block(200, 40), y: 20, isStatic: true });
    world.add({ shape: block(40, 200), x: 20, y: -100, isStatic: true });
    const body = world.add({ shape: ball(1), x: 2, y: 2 });
    world.separate();
    expect(positionOf(body)).toEqual(space.point(-1, -1).map((at) => expect.closeTo(at, 9)));
  });

  test('a ball that is too wide for a corridor stays in it, and stops at its end', () => {
    const world = new World();
    for (const y of [-8.5, 8.5]) world.add({ shape: block(400, 1), y, isStatic: true });
    world.add({ shape: block(1, 18), x: 50.5, isStatic: true });
    const body = world.add({ shape: ball(9) });
    for (let frame = 0; frame < 100; frame++) {
      body.x += 2;
      body.y += 1;
      world.separate();
      expect(Math.abs(body.y)).toBeLessThanOrEqual(1 + 1e-9);
      expect(body.x).toBeLessThanOrEqual(43);
    }
  });

  test('a ball that walks into a narrow corner is held where it fits', () => {
    const world = new World();
    const angle = 0.05;
    for (const sign of [-1, 1]) {
      world.add({ shape: block(1000, 0), ...space.turn(sign * angle), isStatic: true });
    }
    const body = world.add({ shape: ball(4), x: -120 });
    for (let frame = 0; frame < 100; frame++) {
      body.x += 2;
      world.separate();
    }
    expect(body.x).toBeCloseTo(-4 / Math.sin(angle), 6);
  });

  test.for(['ball', 'block'])('100 of a %s on one spot become a blob', (kind) => {
    const world = new World();
    const shape = kind === 'ball' ? ball(5) : block(8, 8, 8);
    const bodies = times(100, () => world.add({ shape }));
    for (const iterations of [4, 1000]) {
      world.separate({ iterations });
      const widths = space.axes.map((axis) => {
        const all = bodies.map((body) => body[axis]);
        return Math.max(...all) - Math.min(...all);
      });
      expect(Math.max(...widths)).toBeLessThan(Math.min(140, 2 * Math.min(...widths)));
    }
    world.step();
    expect(Math.max(...world.contacts.map(({ depth }) => depth))).toBeLessThan(0.01);
  });

  test.for([
    [1, 3, -1.5, 2.5],
    [1e-300, 1e300, -2, 2],
    [Infinity, 1, 0, 4],
    [Infinity, Infinity, 0, 2],
  ])('masses of %d and %d share a push', ([first, second, ...expected]) => {
    const world = new World();
    const bodies = [first, second].map((mass, i) => world.add({ shape: ball(2), x: 2 * i, mass }));
    world.separate();
    expect(bodies.map(({ x }) => x)).toEqual(expected);
  });

  test('an infinite mass is pushed only by static bodies', () => {
    const world = new World();
    const heavy = world.add({ shape: ball(2), layer: 'pushed' });
    heavy.mass = Infinity;
    const other = world.add({ shape: ball(2), x: 3, layer: 'other' });
    world.separate({ layer: 'pushed' });
    expect([heavy.x, heavy.mass]).toEqual([0, Infinity]);
    other.isStatic = true;
    world.separate({ layer: 'pushed' });
    expect(heavy.x).toBe(-1);
  });

  test('bodies of one group have no contact, and do not push each other', () => {
    const world = new World();
    const wall = world.add({ shape: block(4, 4), x: -2, isStatic: true, group: -7 });
    const bodies = [0, 1].map((x) => world.add({ shape: ball(2), x, group: -7, fast: x > 0 }));
    world.separate();
    world.step();
    expect([bodies.map(({ x }) => x), world.contacts]).toEqual([[0, 1], []]);
    bodies[1].group = 7;
    world.step();
    expect(world.contacts.map(({ a }) => a)).toEqual([wall, bodies[0]]);
    wall.remove();
    expect([wall.group, wall.mass]).toEqual([-7, 1]);
  });

  test.for([0, 1e7])('a crowd of all shapes stays in a room of thin walls, at %d', (offset) => {
    const random = createRandom(7);
    const world = new World();
    const walls = space.axes.flatMap((_, axis) =>
      [-20, 20].map((at) =>
        world.add({
          shape: block(...[0, 1, 2].map((i) => (i === axis ? 0 : 40))),
          ...place([0, 1, 2].map((i) => offset + (i === axis ? at : 0))),
          isStatic: true,
        }),
      ),
    );
    const crowd = times(80, () =>
      world.add({
        shape: random() < 0.5 ? ball(random.between(1, 5)) : block(2, 4, 3),
        ...place(space.randomPoint(random, 28, offset - 14)),
        ...space.randomTurn(random),
        mass: random.pick([1, 1, 100]),
      }),
    );
    for (let frame = 0; frame < 150; frame++) {
      for (const body of crowd) for (const axis of space.axes) body[axis] += 0.5;
      world.separate();
      const farthest = Math.max(...crowd.flatMap(positionOf).map((at) => Math.abs(at - offset)));
      expect(farthest).toBeLessThan(19 + 1e-6);
    }
    for (const body of crowd) for (const wall of walls) expect(depthIn(body, wall)).toBe(0);
  });
});

test('1,000 circles that press into the corner of a room of tiles all stay in it', () => {
  const side = 42;
  const isBorder = (i) => i === 0 || i === side - 1;
  const tiles = times(side, (row) => times(side, (column) => +(isBorder(row) || isBorder(column))));
  const world = new World();
  world.addTilemap({ tiles, tileSize: 16 });
  const shape = circle(8);
  const crowd = times(1000, (i) =>
    world.add({ shape, x: 40 + 18 * (i % 32), y: 40 + 18 * (i >> 5) }),
  );
  let nearest = Infinity;
  for (let frame = 0; frame < 900; frame++) {
    for (const body of crowd) {
      const share = 2 / Math.hypot(20 - body.x, 20 - body.y);
      body.x += (20 - body.x) * share;
      body.y += (20 - body.y) * share;
    }
    world.separate();
    for (const { x, y } of crowd) nearest = Math.min(nearest, x, y);
  }
  expect(nearest).toBeCloseTo(24, 9);
});

test('a ball that sinks through the toe of a ramp comes back onto it', () => {
  const world = new World();
  world.add({ shape: box(200, 40), y: 20, isStatic: true });
  const ramp = world.add({ shape: polygon([0, 0, 40, 0, 40, -10]), isStatic: true });
  const body = world.add({ shape: circle(4), x: 4, y: 1 });
  world.separate();
  expect([body.y < -4, collide(body, ramp).depth]).toEqual([true, 0]);
});

test.each([
  [-11, -12],
  [-12, -13],
])('a body in a boulder cuts no corner at %d that a wall at %d runs through', (tip, x) => {
  const world = new World();
  world.add({ shape: circle(12), isStatic: true });
  world.add({ shape: polygon([0, -2, 8, 6, -8, 6]), x: tip, isStatic: true });
  world.add({ shape: box(0.5, 200), x, isStatic: true });
  const body = world.add({ shape: circle(2), x: -6 });
  world.separate();
  expect(body.x).toBeCloseTo(x + 2.25, 9);
});
