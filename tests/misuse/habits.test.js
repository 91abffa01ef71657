// Calls that other libraries have taught, which would otherwise give a wrong answer in silence.
import * as flat from 'sweepbox';
import * as solid from 'sweepbox/3d';
import { expect, test } from 'vitest';
import { refusal } from './harness.js';

test.each([
  ['circle', () => flat.circle(100, 100, 5)],
  ['box', () => flat.box(0, 0, 32, 32)],
  ['box', () => flat.box(0, 0, 32)],
  ['ellipse', () => flat.ellipse(0, 0, 4, 2)],
  ['sphere', () => solid.sphere(0, 0, 0, 5)],
  ['cuboid', () => solid.cuboid(0, 0, 0, 2, 2, 2)],
])('a %s that is given a position says where that belongs', (_, make) => {
  expect(refusal(make, 'INVALID_SHAPE').message).toMatch('position belongs to the body');
});

test('a factory may be mapped over sizes', () => {
  for (const make of [flat.circle, solid.sphere]) {
    const shapes = [...[3, 4].map(make), ...Array.from([5], make)];
    expect(shapes.map(({ radius }) => radius)).toEqual([3, 4, 5]);
  }
});

test.each([
  ['rotation', '`angle`', flat, flat.box(1, 1), 1.57, { angle: 0 }],
  ['rotation', '`angle`', flat, flat.circle(1), 1.57, { angle: 0 }],
  ['position', '`x`', flat, flat.box(1, 1), { x: 1, y: 2 }, { x: 0 }],
  ['position', '`x`', flat, flat.circle(1), [1, 2], { x: 0 }],
  ['position', '`x`', solid, solid.sphere(1), [1, 2, 3], { x: 0 }],
  ['angle', '`rotation`', solid, solid.cuboid(1, 1, 1), 1, { rotation: [0, 0, 0, 1] }],
  [
    'quaternion',
    '`rotation`',
    solid,
    solid.cuboid(1, 1, 1),
    [0, 1, 0, 0],
    { rotation: [0, 0, 0, 1] },
  ],
])('a placed shape with %s is told of %s', (key, ours, entry, shape, value, own) => {
  const [placed, other] = [
    { shape, [key]: value },
    { shape, x: 0.5 },
  ];
  const calls = [
    () => entry.collide(placed, other),
    () => entry.collide(other, placed),
    () => entry.distance(placed, other),
    () => entry.compound([placed]),
    () => new entry.World().queryShape(placed),
  ];
  for (const call of calls) {
    expect(refusal(call, 'INVALID_ARGUMENT').message).toMatch(
      new RegExp(`has \`${key}\`.*give ${ours}`),
    );
  }
  // A sprite may have both.
  expect(entry.collide({ ...placed, ...own }, other)).not.toBeNull();
});
