import { expect, test } from 'vitest';
import { cast, collide, cuboid, SweepboxError, sphere } from '../../js/3d.js';

const ball = { shape: sphere(1) };
const NOT_NUMBERS = [Number.NaN, Infinity, -Infinity, 1e31, '1', null, 1n, {}, Symbol('s')];

function expectRefusal(call, code, message) {
  expect(call).toThrow(SweepboxError);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  expect(collide(ball, ball).depth).toBe(2);
}

test.each([...NOT_NUMBERS, -1, undefined])('a size of %s', (size) => {
  expectRefusal(() => sphere(size), 'INVALID_SHAPE', /radius/);
  expectRefusal(() => cuboid(size, 1, 1), 'INVALID_SHAPE', /width/);
  expectRefusal(() => cuboid(1, size, 1), 'INVALID_SHAPE', /height/);
  expectRefusal(() => cuboid(1, 1, size), 'INVALID_SHAPE', /depth/);
});

test.each(NOT_NUMBERS)('a place or motion of %s', (value) => {
  for (const key of ['x', 'y', 'z', 'scale', 'rotation']) {
    expectRefusal(() => collide(ball, { ...ball, [key]: value }), 'INVALID_ARGUMENT', `b.${key}`);
  }
  expectRefusal(() => cast(ball, 0, 0, value, ball), 'INVALID_ARGUMENT', /^dz/);
});

test.each([
  [undefined, /placed shape/],
  [ball.shape, /no place/],
  [{ x: 1 }, /a\.shape is undefined/],
  [{ shape: { radius: 1 } }, /sphere\(\)/],
  [{ shape: Object.create(ball.shape) }, /sphere\(\)/],
  [{ ...ball, scale: 0 }, /above 0/],
  [{ ...ball, rotation: [0, 0, 1] }, /\[x, y, z, w\]/],
  [{ ...ball, rotation: [0, 0, 0, 0] }, /not all 0/],
  [{ ...ball, rotation: [0, Number.NaN, 0, 1] }, /\[0, NaN, 0, 1\]/],
])('a placed shape that is not one: %#', (value, message) => {
  expectRefusal(() => collide(value, ball), 'INVALID_ARGUMENT', message);
});

test('a shape cannot be constructed or changed', () => {
  expectRefusal(() => new ball.shape.constructor({}, {}), 'INVALID_ARGUMENT', /constructed/);
  expect(Object.isFrozen(ball.shape)).toBe(true);
  expect(Reflect.ownKeys(ball.shape)).toEqual([]);
});

test.each([1e-320, 1e-120, 3, 1e300])('a quaternion of length near %d is normalised', (part) => {
  const bar = { shape: cuboid(10, 1, 1), rotation: Float64Array.of(0, 0, part, part) };
  expect(collide({ ...ball, y: 5.75 }, bar).depth).toBeCloseTo(0.25, 12);
});

test('a getter may make a call of its own', () => {
  const busy = {
    ...ball,
    get x() {
      for (let i = 0; i < 3000; i++) collide({ shape: sphere(i) }, { shape: cuboid(i, i, i) });
      return 1.5;
    },
  };
  expect(collide(ball, busy).depth).toBe(0.5);
});
