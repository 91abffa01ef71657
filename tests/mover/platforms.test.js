// Floors that move: what they lift, and what they carry.
import { describe, expect, test } from 'vitest';
import { box, capsule, circle, collide, polygon, World } from '../../js/index.js';

const P = box(8, 12);
const CARRY = { carry: true };
const near = (value) => expect.closeTo(value, 9);

/** A platform whose top is at y = 0, and a body that has landed on it. */
function board(platformOptions, shape = P) {
  const world = new World();
  const platform = world.add({ shape: box(64, 4), y: 2, isStatic: true, ...platformOptions });
  const rider = world.add({ shape, y: -30 });
  world.moveAndSlide(rider, 0, 100);
  return { world, platform, rider };
}

describe.for([false, true])('with steps: %s', (steps) => {
  const move = (world, ...args) => {
    if (steps) world.step();
    return world.moveAndSlide(...args);
  };

  test('a map of one-way tiles lifts a body that was put on it', () => {
    const world = new World();
    const map = world.addTilemap({ tiles: [[1]], tileSize: 16, kinds: { 1: 'one-way' } });
    const body = world.add({ shape: P, x: 8, y: -6 });
    for (let frame = 1; frame < 20; frame++) {
      map.y -= 0.3;
      expect(move(world, body, 0, 1).floor).toMatchObject({ body: map, oneWay: true });
      expect(body.y).toBeCloseTo(-6 - 0.3 * frame, 9);
    }
  });

  test.for([3, 16, 17, 50])('a one-way lift that rises %d at once lifts what is on it', (rise) => {
    const world = new World();
    const lift = world.add({ shape: box(64, 4), y: 2, isStatic: true, oneWay: true });
    const body = world.add({ shape: P, y: -6 });
    lift.y -= rise;
    expect(move(world, body, 0, 1).floor.body).toBe(lift);
    expect(body.y).toBe(-6 - rise);
  });

  test.for([true, false])('a lift (one-way: %s) lifts its rider however far it rises', (oneWay) => {
    const { world, platform, rider } = board({ oneWay });
    for (const rise of [1, 10, 16, 40, 1000]) {
      platform.y -= rise;
      expect(move(world, rider, 0, 1).floor.body).toBe(platform);
      expect(rider.y).toBeCloseTo(platform.y - 8, 9);
    }
  });

  test.for([true, false])(
    'a lift (one-way: %s) catches a body that is falling onto it',
    (oneWay) => {
      const { world, platform, rider } = board({ oneWay });
      world.moveAndSlide(rider, 0, -5);
      platform.y -= 30;
      expect(move(world, rider, 0, 1).floor.body).toBe(platform);
      expect(rider.y).toBeCloseTo(-36, 9);
    },
  );

  test.for([{}, CARRY])('a one-way lift that goes down and up keeps its rider: %o', (options) => {
    const { world, platform, rider } = board({ oneWay: true });
    for (let frame = 0; frame < 2000; frame++) {
      platform.y = 2 + 40 * Math.sin(frame / 20);
      expect(move(world, rider, 0, 3, options).floor.body).toBe(platform);
      expect(rider.y).toBeCloseTo(platform.y - 8, 9);
    }
  });
});

test('a platform that jumps, or is teleported, sweeps up nothing', () => {
  for (const oneWay of [true, false]) {
    const { world, platform, rider } = board({ oneWay });
    platform.teleport(0, -30);
    expect([world.moveAndSlide(rider, 0, 0, CARRY).floor, rider.y]).toEqual([null, -6]);
    platform.teleport(0, 400);
    world.moveAndSlide(rider, 0, 0);
    platform.y = -400;
    expect([world.moveAndSlide(rider, 0, 0).floor, rider.y]).toEqual([null, -6]);
  }
});

test('a one-way body that was placed before a body was added does not lift it', () => {
  const world = new World();
  world.add({ shape: box(64, 4), y: 2, oneWay: true }).y = -1;
  const body = world.add({ shape: P, y: -6 });
  expect([world.moveAndSlide(body, 0, 1).floor, body.y]).toEqual([null, -5]);
});

test.for([0, Math.PI])('a one-way lift at angle %d catches nothing in it or beside it', (angle) => {
  const world = new World();
  const lift = world.add({ shape: box(64, 4), y: 2, angle, oneWay: true });
  const bodies = [
    { x: 0, y: 0 },
    { x: 36, y: -6 },
  ].map((place) => world.add({ shape: P, ...place }));
  for (let frame = 0; frame < 30; frame++) {
    lift.y -= 1;
    for (const body of bodies) world.moveAndSlide(body, 0, 0);
  }
  expect(bodies.map(({ y }) => y)).toEqual([0, -6]);
});

test.for([true, false])(
  'a rider moved by hand with its lift (one-way: %s) stays on it',
  (oneWay) => {
    const { world, platform, rider } = board({ oneWay });
    for (const dy of [2, -2, 10, -10, 20, -20, 0.1, 100, -100]) {
      platform.y += dy;
      rider.y += dy;
      world.moveAndSlide(rider, 1, 0);
      expect(world.moveAndSlide(rider, 0, 1).floor.body).toBe(platform);
      expect(rider.y).toBeCloseTo(platform.y - 8, 9);
    }
  },
);

describe('carry', () => {
  const SHAPES = { box: P, circle: circle(6), capsule: capsule(0, -2, 0, 2, 4) };

  describe.for(Object.keys(SHAPES))('a %s', (name) => {
    test.for([2, -2, 30])('does not drift on a sloped deck that moves by %d', (dx) => {
      for (const oneWay of [false, true]) {
        const shape = polygon([-50, -25, 50, 25, -50, 25]);
        const { world, platform, rider } = board({ shape, oneWay }, SHAPES[name]);
        const offset = [rider.x, rider.y - platform.y];
        for (let frame = 0; frame < 200; frame++) {
          platform.x += dx;
          platform.y += Math.sin(frame);
          expect(world.moveAndSlide(rider, 0, 0.5, CARRY).floor.body).toBe(platform);
        }
        expect([rider.x - platform.x, rider.y - platform.y]).toEqual(offset.map(near));
      }
    });

    test.for([false, true])('follows a seesaw (one-way: %s), and does not turn', (oneWay) => {
      const { world, platform, rider } = board({ shape: box(200, 4), oneWay }, SHAPES[name]);
      world.moveAndSlide(rider, 60, 0);
      for (let frame = 1; frame <= 400; frame++) {
        platform.angle = 0.5 * Math.sin((frame * Math.PI) / 50);
        expect(world.moveAndSlide(rider, 0, 0.5, CARRY).floor.body).toBe(platform);
        expect(collide(rider, platform).depth).toBe(0);
        const along = rider.x * Math.cos(platform.angle) + (rider.y - 2) * Math.sin(platform.angle);
        expect(Math.abs(along - 60)).toBeLessThan(name === 'circle' ? 1e-6 : 4);
      }
      expect([rider.x, rider.angle]).toEqual([expect.closeTo(60, 0), 0]);
    });
  });

  test('a wheel that spins takes a body along its rim, and only with carry', () => {
    const { world, platform, rider } = board({ shape: circle(100), y: 100 }, circle(5));
    platform.angle = 0.1;
    world.moveAndSlide(rider, 0, 1);
    expect([rider.x, rider.y]).toEqual([0, -5]);
    platform.angle = 0.2;
    world.moveAndSlide(rider, 0, 1, CARRY);
    expect(rider.x).toBeCloseTo(105 * Math.sin(0.1), 9);
  });

  test('a map carries a body that stands in a corner of it', () => {
    const world = new World();
    const map = world.addTilemap({
      tiles: [
        [1, 0, 1],
        [1, 1, 1],
      ],
      tileSize: 16,
    });
    const body = world.add({ shape: P, x: 20, y: 10 });
    world.moveAndSlide(body, 0, 1);
    for (const [dx, dy] of [
      [3, 0],
      [-5, 2],
      [40, -40],
      [-300, 70],
    ]) {
      map.x += dx;
      map.y += dy;
      expect(world.moveAndSlide(body, 0, 1, CARRY)).toMatchObject({
        floor: { body: map },
        crushed: null,
      });
      expect([body.x - map.x, body.y - map.y]).toEqual([20, 10]);
    }
  });

  test('the walls of a cabin do not stop its rider', () => {
    const { world, platform, rider } = board();
    const walls = [-6, 6].map((x) => world.add({ shape: box(2, 20), x, y: -10, isStatic: true }));
    world.moveAndSlide(rider, 0, 1);
    for (const body of [platform, ...walls]) body.x += 25;
    expect([world.moveAndSlide(rider, 0, 1, CARRY).wall, rider.x]).toEqual([null, 25]);
  });

  test('a lift that sinks past a one-way ledge leaves its rider on the ledge', () => {
    const { world, platform, rider } = board({ x: -30 });
    const ledge = world.add({ shape: box(40, 4), x: 22, y: 13, isStatic: true, oneWay: true });
    let moved;
    for (let frame = 0; frame < 20; frame++) {
      platform.y += 3;
      moved = world.moveAndSlide(rider, 0, 0.5, CARRY);
    }
    expect([moved.floor.body, rider.y]).toEqual([ledge, 5]);
  });

  test('a wall stops a rider, whose floor goes on without it', () => {
    const { world, platform, rider } = board();
    const wall = world.add({ shape: box(0, 20), x: 10, y: -11, isStatic: true });
    platform.x += 20;
    const moved = world.moveAndSlide(rider, 0, 1, CARRY);
    expect([rider.x, moved.wall.body, moved.floor.body, moved.crushed]).toEqual([
      6,
      wall,
      platform,
      null,
    ]);
  });

  test('only a body that ended on a floor is carried, once, and a jump from it has no floor', () => {
    const { world, platform, rider } = board();
    platform.x += 2;
    world.moveAndSlide(rider, 0, 0, CARRY);
    world.moveAndSlide(rider, 0, 0, CARRY);
    platform.x += 2;
    expect(world.moveAndSlide(rider, 0, -5, CARRY).floor).toBeNull();
    platform.x += 2;
    world.moveAndSlide(rider, 0, 0, CARRY);
    expect([rider.x, rider.y]).toEqual([4, -11]);
  });

  test('a teleport, or a new body with the id of the floor, ends the ride', () => {
    const { world, platform, rider } = board();
    rider.teleport(5, -6);
    platform.x += 2;
    world.moveAndSlide(rider, 0, 1, CARRY);
    platform.remove();
    expect(world.add({ shape: box(64, 4), x: 9, y: 2 }).id).toBe(platform.id);
    world.moveAndSlide(rider, 0, 1, CARRY);
    expect(rider.x).toBe(5);
  });
});

describe('a one-way body that faces its own way', () => {
  const WAYS = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -3],
    [1, 1],
  ];

  test.for(WAYS)('[%d, %d] blocks only from that side, whichever way is up', ([x, y]) => {
    const [dx, dy] = [x, y].map((part) => part / Math.hypot(x, y));
    for (const up of [
      [0, -1],
      [0, 0],
    ]) {
      for (const side of [1, -1]) {
        const world = new World();
        const gate = world.add({ shape: box(2, 400), angle: Math.atan2(y, x), oneWay: [x, y] });
        const body = world.add({ shape: circle(4), x: 20 * side * dx, y: 20 * side * dy });
        let hits = [];
        for (let i = 0; i < 20; i++) {
          hits = hits.concat(world.moveAndSlide(body, -2 * side * dx, -2 * side * dy, { up }).hits);
        }
        expect(body.x * dx + body.y * dy).toBeCloseTo(side > 0 ? 5 : 20, 9);
        expect(hits.at(-1)?.body).toBe(side > 0 ? gate : undefined);
      }
    }
  });

  test.for([[0, 0], [1], [1, NaN], [1, '0'], [Infinity, 0], 'up', 1, null])(
    'cannot face %o',
    (oneWay) => {
      const world = new World();
      const gate = world.add({ shape: P, oneWay: [0, 1] });
      expect(() => world.add({ shape: P, oneWay })).toThrow(/oneWay is .*such as \[0, -1\]/);
      expect(() => Object.assign(gate, { oneWay })).toThrow(/oneWay is/);
      expect([world.bodyCount, gate.oneWay]).toEqual([1, [0, 1]]);
    },
  );

  test('pushes a body that it moves into, and lets it by with dropThrough', () => {
    const world = new World();
    const gate = world.add({ shape: box(2, 40), oneWay: Float32Array.of(1, 0) });
    const body = world.add({ shape: P, x: 6 });
    world.moveAndSlide(body, 0, 0);
    gate.x += 15;
    expect([world.moveAndSlide(body, -1, 0).wall.oneWay, body.x]).toEqual([true, 20]);
    world.moveAndSlide(body, -20, 0, { dropThrough: true });
    expect([body.x, gate.oneWay]).toEqual([0, [1, 0]]);
    gate.oneWay = true;
    expect(gate.oneWay).toBe(true);
  });
});
