// A sprite that turns round beside a thin wall must come out of it on its own side.
import { describe, expect, test } from 'vitest';
import {
  box,
  capsule,
  circle,
  collide,
  compound,
  polygon,
  polyline,
  segment,
  World,
} from '../../js/index.js';
import { createRandom } from '../world/spaces.js';

/** Each reaches 40 to the left of its position, and at most 5 to the right. */
const ARMED = {
  'a knight': compound([
    { shape: capsule(-4, 0, -39, 3, 1) },
    box(10, 20),
    { shape: circle(4), y: -13 },
  ]),
  'a knight with a hammer that is larger than it': compound([
    { shape: box(18, 18), x: -31 },
    { shape: box(20, 1), x: -13 },
    box(10, 20),
  ]),
  'an outline with an arm': polygon([
    5, 10, -5, 10, -5, 1, -40, 1, -40, -1, -5, -1, -5, -10, 5, -10,
  ]),
  'a chain with a line that can lie along the wall': polyline([
    5, 10, 5, -5, -5, -5, -5, 5, -40, 0,
  ]),
};
/** A flip takes the centres of these across the wall. */
const LOPSIDED = {
  'a wedge': polygon([5, 10, -40, 0, 5, -10]),
  'an offset hitbox': compound([{ shape: box(10, 20), x: -35 }]),
};

/** The centres of these can lie on a wall of no width. */
const BARE = {
  'a line beside its position': segment(5, -10, 5, 10),
  'an L that flips about its upright': polyline([0, -10, 0, 10, -20, 10]),
  'an L whose upright swings across': polyline([-3, -10, -3, 10, -20, 10]),
};

const upright = (x) => Array.from({ length: 81 }, (_, i) => [x, 5 * i - 200]);
/** Each has its near side at `x`, and its thickness towards `sign`. */
const WALLS = {
  segment: (world, x) => world.add({ shape: segment(x, -200, x, 200), isStatic: true }),
  polyline: (world, x) => world.add({ shape: polyline(upright(x)), isStatic: true }),
  box: (world, x, sign) => world.add({ shape: box(1, 400), x: x + sign / 2, isStatic: true }),
  tiles: (world, x, sign) =>
    world.addTilemap({ tiles: Array(100).fill([1]), tileSize: 4, x: x + 2 * sign - 2, y: -200 }),
};

describe.each(Object.entries(WALLS))('beside a wall of %s', (_, addWall) => {
  function standing(shape, x = -5) {
    const world = new World();
    addWall(world, 0, 1);
    world.add({ shape: box(600, 10), y: 15, isStatic: true });
    return [world, world.add({ shape, x })];
  }
  const atTheWall = [expect.closeTo(-40, 9), expect.closeTo(0, 9)];

  test.each(Object.entries(ARMED))('%s that flips is drawn back out', (_, shape) => {
    for (const x of [-5, -8, -20]) {
      for (const isMover of [false, true]) {
        const [world, body] = standing(shape, x);
        body.flipX = true;
        if (isMover) expect(world.moveAndSlide(body, 1, 1).crushed).toBeNull();
        else world.separate();
        expect([body.x, body.y]).toEqual(atTheWall);
      }
    }
  });

  test.each(Object.entries(LOPSIDED))('%s that has made a move keeps its side', (_, shape) => {
    const changes = [
      { flipX: true },
      { angle: Math.PI },
      { shape: compound([{ shape, flipX: true }]) },
    ];
    for (const change of changes) {
      const [world, body] = standing(shape);
      world.moveAndSlide(body, 0, 1);
      Object.assign(body, change);
      for (const each of [World.fromBytes(world.toBytes()), world]) {
        const own = each.body(body.id);
        expect(each.moveAndSlide(own, 1, 1).crushed).toBeNull();
        expect([own.x, own.y]).toEqual(atTheWall);
      }
    }
  });

  test.each([
    ['a line', segment(-5, -10, -5, 10), -5],
    ['an L that flips about its upright', BARE['an L that flips about its upright'], -20],
    ['an L whose upright swings across', BARE['an L whose upright swings across'], -20],
  ])('%s that lies against it keeps its side in a flip', (_, shape, x) => {
    const [world, body] = standing(shape, -30);
    world.moveAndSlide(body, 50, 1);
    body.flipX = true;
    expect(world.moveAndSlide(body, 1, 1).crushed).toBeNull();
    expect([body.x, body.y]).toEqual([expect.closeTo(x, 8), expect.closeTo(0, 8)]);
  });

  test('a teleport, or a nudge that crosses the wall by itself, is not undone', () => {
    const shape = compound([{ shape: box(10, 20), x: -2 }]);
    for (const put of [(body) => body.teleport(10, 0), (body) => Object.assign(body, { x: 10 })]) {
      const [world, body] = standing(shape, -7);
      world.moveAndSlide(body, 0, 1);
      body.flipX = true;
      put(body);
      world.moveAndSlide(body, 0, 1);
      expect(body.x).toBe(10);
    }
  });

  test('a nudge towards the wall as it flips away takes it through nothing', () => {
    const [world, body] = standing(compound([{ shape: box(10, 20), x: 10 }]), -16);
    world.moveAndSlide(body, 0, 1);
    Object.assign(body, { x: -8, flipX: true });
    world.moveAndSlide(body, 0, 1);
    expect(body.x).toBe(-8);
  });

  test.each(Object.entries({ ...ARMED, ...LOPSIDED, ...BARE }))(
    '%s that runs, jumps and flips for a minute stays in its room',
    (_, shape) => {
      const random = createRandom(5);
      const world = new World();
      addWall(world, -50, -1);
      addWall(world, 50, 1);
      const floor = world.add({ shape: segment(-200, 10, 200, 10), isStatic: true });
      const body = world.add({ shape });
      let [run, fall] = [0, 0];
      for (let frame = 0; frame < 3600; frame++) {
        if (random() < 0.05) run = 12 * random() - 6;
        if (frame > 0 && random() < 0.1) body.flipX = !body.flipX;
        fall += 0.4;
        const moved = world.moveAndSlide(body, run, fall);
        if (moved.floor) fall = random() < 0.1 ? -6 : 0;
        expect(moved.crushed).toBeNull();
        expect(Math.max(-body.bounds.minX, body.bounds.maxX)).toBeLessThan(50 + 1e-9);
        expect(collide(body, floor)?.depth ?? 0).toBe(0);
      }
    },
  );
});

test('a rod that flips into the corner of two lines is drawn back out of both', () => {
  const world = new World();
  for (const ends of [
    [-12, 12, 12, 12],
    [-12, -12, -12, 12],
  ])
    world.add({ shape: segment(...ends), isStatic: true });
  const shape = capsule(-1.98, -1.67, 0.22, 0.07, 0.1);
  const rod = world.add({ shape, x: -9.45, y: 11.56, angle: -0.39, scale: 1.7, flipX: true });
  world.moveAndSlide(rod, 0, 0);
  rod.flipX = false;
  expect(world.moveAndSlide(rod, 0, 0).crushed).toBeNull();
  expect(rod.bounds.minX).toBeCloseTo(-12, 9);
  expect(rod.bounds.maxY).toBeLessThan(12 + 1e-9);
});

test.each([0, 1e7])('a limb that flips through a joint of a wall is drawn back, at %d', (far) => {
  const world = new World();
  world.add({ shape: polyline(upright(0)), x: far, isStatic: true });
  world.add({ shape: segment(-200, 10, 200, 10), x: far, isStatic: true });
  const body = world.add({ shape: polyline([0, 5, 0, 0, -15, 5]), x: far - 10 });
  world.moveAndSlide(body, 50, 20);
  world.moveAndSlide(body, 50, 20);
  body.flipX = true;
  expect(world.moveAndSlide(body, 1, 1).crushed).toBeNull();
  expect([body.x - far, body.y]).toEqual([expect.closeTo(-15, 6), expect.closeTo(5, 6)]);
});
