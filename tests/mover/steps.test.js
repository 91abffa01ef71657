import { describe, expect, test } from 'vitest';
import { box, circle, polygon, World } from '../../js/index.js';
import { createLevel, SETTINGS, SHAPES } from './levels.js';

/** A floor at y = 0, a body on it at x = 0, and static boxes by their [left, top, right, bottom]. */
function createCourse(shape, boxes) {
  const world = new World();
  for (const [left, top, right, bottom] of [[-500, 0, 500, 10], ...boxes]) {
    const place = { x: (left + right) / 2, y: (top + bottom) / 2 };
    world.add({ shape: box(right - left, bottom - top), ...place, isStatic: true });
  }
  return { world, body: world.add({ shape, y: -6 }) };
}

const walk = ({ world, body }, frames, dx, options) =>
  Array.from({ length: frames }, () => world.moveAndSlide(body, dx, 0.5, options));

describe.for(Object.keys(SHAPES))('a %s', (name) => {
  const { shape } = SHAPES[name];

  test.for([0.25, 2, 40])('walks up a ledge of just its step height at %d a frame', (speed) => {
    const course = createCourse(shape, [[20, -4, 500, 0]]);
    const moves = walk(course, 40 / speed, speed, { stepHeight: 4 });
    expect(course.body.y).toBeCloseTo(-10, 9);
    expect(course.body.x).toBeGreaterThan(38.5);
    expect(course.body.x).toBeLessThan(40 + 1e-9);
    expect(moves.filter(({ floor, wall }) => wall || !floor)).toEqual([]);
  });

  test('is stopped by a higher ledge', () => {
    const course = createCourse(shape, [[20, -4.01, 500, 0]]);
    expect(walk(course, 40, 1, { stepHeight: 4 }).at(-1).wall).not.toBeNull();
    expect(course.body.y).toBeCloseTo(-6, 9);
  });

  test('is stopped by a ledge that has no room above it', () => {
    const course = createCourse(shape, [
      [20, -4, 500, 0],
      [0, -30, 500, -15],
    ]);
    walk(course, 60, 1, { stepHeight: 4 });
    expect(course.body.x).toBeLessThan(20);
  });

  test.for([1, 100])('climbs a flight of stairs at %d a frame', (speed) => {
    const stairs = Array.from({ length: 8 }, (_, i) => [20 + 7 * i, -4 * i - 4, 500, -4 * i]);
    const course = createCourse(shape, stairs);
    walk(course, 100 / speed, speed, { stepHeight: 4 });
    expect(course.body.y).toBeCloseTo(-38, 9);
  });

  test.for([0.25, 1, 2.5])(
    'has a floor all the way down a flight of stairs at %d a frame',
    (speed) => {
      const stairs = Array.from({ length: 8 }, (_, i) => [-500, -4 * i - 4, 100 - 12 * i, -4 * i]);
      const course = createCourse(shape, stairs);
      course.body.y = -38;
      const moves = walk(course, 120 / speed, speed, { stepHeight: 4, snap: 5 });
      expect(course.body.x).toBeGreaterThan(110);
      expect(course.body.y).toBeCloseTo(-6, 9);
      expect(moves.filter(({ floor }) => !floor)).toEqual([]);
    },
  );

  test.for([
    ['a ledge higher than its step', box(40, 5.5), -2.75],
    ['a steep slope', polygon([-20, 0, 20, 0, 30, 40, -20, 40]), -40],
  ])('is not held up by the side of %s', ([, ledge, y]) => {
    const [stepping, plain] = [4, 0].map((stepHeight) => {
      const course = createCourse(shape, []);
      course.body.y = course.world.add({ shape: ledge, y, isStatic: true }).bounds.minY - 6;
      return walk(course, 60, 0.5, { stepHeight, snap: 1 }).map(({ floor }) => floor !== null);
    });
    expect(stepping).toContain(false);
    expect(stepping).toEqual(plain);
  });

  test('climbs no steep slope, even one made of short pieces', () => {
    const course = createCourse(shape, []);
    for (let i = 0; i < 20; i++) {
      const piece = polygon([0, 0, 1, -3, 50, -3, 50, 0]);
      course.world.add({ shape: piece, x: 20 + i, y: -3 * i, isStatic: true });
    }
    walk(course, 60, 1, { stepHeight: 4 });
    expect(course.body.y).toBeCloseTo(-6, 9);
  });

  test('walks over a thin rail, a pebble and a bevelled kerb', () => {
    const course = createCourse(shape, [[20, -3, 20, 0]]);
    course.world.add({ shape: circle(3), x: 50, isStatic: true });
    course.world.add({ shape: polygon([0, 0, 1, -4, 99, -4, 99, 0]), x: 80, isStatic: true });
    walk(course, 110, 1, { stepHeight: 4 });
    expect(course.body.x).toBeGreaterThan(95);
  });
});

test('a body takes no step without the option, in the air or on its way up', () => {
  for (const [y, dy, options] of [
    [-6, 1, {}],
    [-7, 0, { stepHeight: 4 }],
    [-6, -0.1, { stepHeight: 4 }],
    [-6, 0, { stepHeight: 4, up: [0, 0] }],
  ]) {
    const { world, body } = createCourse(SHAPES.box.shape, [[20, -4, 500, 0]]);
    body.y = y;
    expect([world.moveAndSlide(body, 30, dy, options).wall.x, body.x]).toEqual([20, 15]);
  }
});

test.for(SETTINGS)('half tiles are steps both ways, and whole ones are walls: %o', (settings) => {
  for (const name of ['box', 'capsule']) {
    const level = createLevel(['#      #', '#_#  _##', '########'], settings);
    const body = level.add(name, 60, 26);
    const run = (dx) => {
      for (let i = 0; i < 60; i++) level.move(body, dx, 2, { stepHeight: 8 });
      return level.local(body);
    };
    expect(run(2)).toEqual([107, 10].map((at) => expect.closeTo(at, 6)));
    expect(run(-2)).toEqual([53, 26].map((at) => expect.closeTo(at, 6)));
  }
});

test('a body climbs a whole flight of steep stairs in one long move', () => {
  const world = new World();
  for (let i = 0; i <= 12; i++) {
    world.add({
      shape: box(200, 3),
      x: 100 + (i ? 4 + 2 * i : -50),
      y: 1.5 - 3 * i,
      isStatic: true,
    });
  }
  const body = world.add({ shape: box(4, 4), y: -2 });
  const { floor } = world.moveAndSlide(body, 40, 1, { stepHeight: 3 });
  expect([body.x, body.y]).toEqual([expect.closeTo(40, 9), expect.closeTo(-38, 9)]);
  expect(floor).not.toBeNull();
});
