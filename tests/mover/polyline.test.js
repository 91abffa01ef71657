// A mover on a line of many joints goes as it does on one long line.
import { describe, expect, test } from 'vitest';
import { box, capsule, compound, polyline, World } from '../../js/index.js';
import { SHAPES } from './levels.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe.each([0, 1e7])('at %d', (origin) => {
  describe.each([0, 2])('with a radius of %d', (radius) => {
    test.each([0, 0.3, -0.6])(
      'no joint of a floor that is tilted by %d catches any shape',
      (angle) => {
        const jointed = polyline(
          times(301, (i) => [2 * i - 300 + (i % 3) / 2, 0]),
          { radius },
        );
        for (const [name, { shape }] of Object.entries(SHAPES)) {
          const [found, expected] = [jointed, capsule(-300, 0, 300, 0, radius)].map((floor) => {
            const world = new World();
            world.add({ shape: floor, x: origin, y: origin, angle, isStatic: true });
            const body = world.add({ shape, x: origin, y: origin - 20 });
            return times(240, (frame) => {
              const run =
                [1, -2, 0.75, 37][Math.floor(frame / 60)] * (frame > 180 && frame % 2 ? -1 : 1);
              const { floor: under, wall } = world.moveAndSlide(body, run, 3);
              return [body.x - origin, body.y - origin, under?.normalX ?? 9, wall ? 1 : 0];
            }).flat();
          });
          expect(found, name).toEqual(expected.map((value) => expect.closeTo(value, 4)));
        }
      },
    );
  });
});

test('a mover stays inside a closed polyline that crosses itself, and is told which line it is on', () => {
  const world = new World();
  const points = [
    [-50, -40],
    [50, 40],
    [50, -40],
    [-50, 40],
  ];
  world.add({ shape: polyline(points, { closed: true }), isStatic: true });
  for (const [i, { shape }] of Object.values(SHAPES).entries()) {
    const body = world.add({ shape, x: -35, group: 1 });
    const parts = new Set();
    for (let frame = 0; frame < 500; frame++) {
      const { hits } = world.moveAndSlide(
        body,
        90 * Math.cos(frame * 2.4 + i),
        90 * Math.sin(frame * 2.4 + i),
        { up: [0, 0] },
      );
      for (const { part } of hits) parts.add(part);
      expect(body.x >= -50 - 1e-9 && Math.abs(body.y) <= -0.8 * body.x).toBe(true);
    }
    expect([...parts].sort()).toEqual([0, 2, 3]);
  }
});

test.each([
  ['a box', box(4, 4)],
  [
    'a stack of flush boxes',
    compound([-1.5, -0.5, 0.5, 1.5].map((y) => ({ shape: box(4, 1), y }))),
  ],
  ['a wide head on a thin body', compound([box(1, 4), { shape: box(8, 1), y: -1.5 }])],
])('a one-way polyline holds %s by its feet alone', (_, shape) => {
  const world = new World();
  world.add({ shape: polyline([-20, 0, 0, 0, 20, 0]), isStatic: true, oneWay: true });
  const body = world.add({ shape, y: 10 });
  for (const height of [1.5, 0, -1, -1.75]) {
    world.moveAndSlide(body, 0, height - body.y);
    world.moveAndSlide(body, 0, 20);
    expect(body.y).toBeCloseTo(height + 20, 9);
  }
  world.moveAndSlide(body, 0, -40);
  expect([world.moveAndSlide(body, 0, 40).floor.oneWay, body.y]).toEqual([
    true,
    expect.closeTo(-2, 9),
  ]);
});
