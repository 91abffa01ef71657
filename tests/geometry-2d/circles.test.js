import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circle, collide, World } from '../../js/index.js';

const unit = fc.double({ min: 0, max: 1, noNaN: true });

// JS answers for most pairs of circles, and C for a world's, so this holds the two together.
test('collide of two circles gives the very bits of their contact in a world', () => {
  const world = new World();
  const [a, b] = [0, 1].map(() => world.add({ shape: circle(1) }));
  let contacts = 0;
  const property = (size, offset, [first, second], scale, turn, reaches) => {
    const distance = size * (first * scale + second) * reaches;
    const x = offset * size;
    Object.assign(b, { shape: circle(size * second), x, y: -x });
    Object.assign(a, {
      shape: circle(size * first),
      scale,
      x: x + distance * Math.cos(7 * turn),
      y: -x + distance * Math.sin(7 * turn),
    });
    world.step();
    contacts += world.contacts.length;
    expect(collide(a, b)).toEqual(world.contacts[0] ?? null);
  };
  const nearTouch = fc.integer({ min: 20, max: 52 }).map((bits) => 2 ** -bits);
  fc.assert(
    fc.property(
      fc.constantFrom(1e-20, 1e-3, 1, 30, 1e6),
      fc.constantFrom(0, 1, 1e3, 1e8),
      fc.tuple(unit, unit),
      fc.constantFrom(1, 0.3, 7),
      unit,
      fc.oneof(
        unit,
        fc.constantFrom(0, 1, 1.5),
        nearTouch.map((gap) => 1 + gap),
        nearTouch.map((depth) => 1 - depth),
      ),
      property,
    ),
    { numRuns: 5000 },
  );
  expect(contacts).toBeGreaterThan(2500);
});
