// Outlines with spikes, slits and slivers, which can lie along the cuts inside another outline.
import { describe, expect, test } from 'vitest';
import { box, cast, circle, collide, polygon, segment } from '../../js/index.js';

const QUARTER = Math.PI / 2;

/** An outline that rounding has left a little off its grid, so that its spikes are slivers. */
function roughOutline(coordinates) {
  const [cos, sin] = [Math.cos(Math.PI), Math.sin(Math.PI)];
  const xs = coordinates.filter((_, i) => i % 2 === 0);
  const ys = coordinates.filter((_, i) => i % 2 === 1);
  return polygon(xs.map((x, i) => [sin * ys[i] - cos * x, -sin * x - cos * ys[i]]));
}

const pushed = (a, { normalX, normalY, depth }) => ({
  ...a,
  x: a.x + normalX * depth,
  y: a.y + normalY * depth,
});

function expectClose(actual, expected) {
  for (const [key, value] of Object.entries(expected))
    expect(actual[key], key).toBeCloseTo(value, 9);
}

describe('collide', () => {
  test('pushes a spike out of the cut that it lies along', () => {
    const spiky = [4, 1, 1, 1, 1, -2, 1, 1, -2, -2, -4, 1, -1, 4, 1, 3, -2, -2, 2, 3, 2, 1];
    const plain = [4, 3, 4, 2, 2, 1, 4, -2, 2, -4, -2, -4, 1, 3, 3, 4, 4, 4];
    const a = { shape: polygon(spiky), x: 8, y: 9, angle: QUARTER };
    const b = { shape: polygon(plain), x: 8, y: 9, angle: QUARTER, scale: 0.5 };
    const contact = collide(a, b);
    expectClose(pushed(a, contact), { x: 7, y: 9 - 11 / 7 });
    expect(collide(pushed(a, contact), b).depth).toBe(0);
  });

  test.each([
    [
      'a spike of the larger shape that comes in by a corner',
      { shape: roughOutline([1, -1, 1, 4, -3, 4, -3, -4, -3, -1, 1, -1, 0, -1, 1, 1]), x: 6, y: 2 },
      { shape: polygon([-3, -1, -1, -3, -4, -1, -1, -3, 1, -4, 3, -1, 1, -1, 1, -3]), x: 2, y: 2 },
    ],
    [
      'a sliver that comes in by a corner',
      {
        shape: roughOutline([-4, 4, -4, -2, 1, -4, -2, -4, -4, -4, -4, 1]),
        x: 6,
        y: 5,
        scale: 0.5,
      },
      { shape: roughOutline([-2, 3, 4, 4, 4, -1, 2, -2, 1, 2, 1, -1, -2, -1, -4, 2]), x: 6, y: 6 },
    ],
    [
      'a buried shape with a sliver on the surface',
      {
        shape: roughOutline([
          4, 4, 4, 2, 2, -3, 4, -3, 2, -4, -2, -3, -3, 1, -3, 2, 2, -3, 4, 2, 2, 2, -2, 4,
        ]),
        x: 11,
        y: 0,
      },
      { shape: polygon([3, -4, 3, 3, -4, 3, -2, 3, -4, -2, -4, -4]), x: 6, y: 2, scale: 3 },
    ],
  ])('finds the depth of %s', (_, a, b) => {
    const contact = collide(a, b);
    expect(contact.depth).toBeGreaterThan(1 - 1e-12);
    expect(collide(pushed(a, contact), b).depth).toBe(0);
  });

  test('gives a point in both shapes where a part has edges in line', () => {
    const spiky = [-1, 0, -3, -2, 0, -3, -2, -1];
    const cut = [0, -1, 0, -4, -4, 1, -1, 0, 0, 2, 1, 2, 4, 4, 3, 1, 2, -1, 4, -4, 1, -2];
    const a = { shape: roughOutline(spiky), x: 10, y: 4, angle: QUARTER / 2, scale: 3 };
    const b = { shape: roughOutline(cut), x: 8, y: 4 };
    const { x, y, depth } = collide(a, b);
    expect(depth).toBeCloseTo(3 * Math.SQRT1_2 - 2, 9);
    for (const each of [a, b]) expect(collide({ shape: circle(1e-9), x, y }, each)).not.toBeNull();
  });

  test('finds no contact beyond the tip of a sliver', () => {
    const shape = roughOutline([1, 1, 1, -3, -4, 3, 3, 3, 0, 2, 4, -2]);
    const line = { shape: segment(-2, 2, 4, -4), x: 11, y: 0, angle: 2.5, scale: 3 };
    for (let step = 0; step < 200; step++) {
      const a = { shape, x: 5 + step / 50, y: 3 - step / 50, angle: QUARTER / 2, scale: 0.3 };
      expect(collide(a, line)).toBeNull();
    }
  });

  test('clears two outlines that have a billion overlapping pairs of parts', () => {
    const star = polygon(
      Array.from({ length: 65_536 }, (_, i) => {
        const [radius, angle] = [i % 2 ? 50 : 100, (i / 32_768) * Math.PI];
        return [radius * Math.cos(angle), radius * Math.sin(angle)];
      }),
    );
    const a = { shape: star, x: 30, y: 11, angle: 0.3 };
    const { x, y } = pushed(a, collide(a, { shape: star }));
    expect(Math.hypot(x, y)).toBeGreaterThan(200 - 1e-9);
    expect(Math.hypot(x, y)).toBeLessThan(200 * Math.SQRT2 + 1e-9);
  });
});

describe('cast', () => {
  test('takes a slit of no width to be closed', () => {
    const slit = { shape: polygon([0, 0, 9, 0, 9, 4, 3, 4, 9, 4, 9, 9, 0, 9]) };
    expect(cast({ shape: circle(0), x: 8, y: 4 }, -20, 0, slit).startedInside).toBe(true);
    expectClose(cast({ shape: circle(0), x: 11, y: 4 }, -20, 0, slit), { t: 0.1, normalX: 1 });
  });

  test.each([
    ['head on', [12, 2, -10, 0], { t: 0.2, x: 10, normalX: 1 }],
    ['at its root', [4, 0.5, 0, 3], { t: 0.5, y: 2, normalY: -1 }],
  ])('stops a ray that meets a spike %s', (_, [x, y, dx, dy], expected) => {
    const spiked = { shape: polygon([0, 0, 4, 0, 4, 2, 10, 2, 4, 2, 4, 4, 0, 4]) };
    expectClose(cast({ shape: circle(0), x, y }, dx, dy, spiked), expected);
  });

  test('hits the tip of a sliver head on', () => {
    const spiky = { shape: roughOutline([4, 3, 2, -2, -3, 0, -4, 0, 2, 0, 2, 2, -2, 1]) };
    const hit = cast({ shape: circle(3), x: -8, y: -1 }, 2, 0, spiky);
    expectClose(hit, { t: 2 - Math.SQRT2, x: -4, y: 0 });
  });

  test('hits the tip of a spike that continues an edge', () => {
    const spiky = { shape: roughOutline([-4, -1, -3, -2, 4, 2, 0, 4, 2, 3]) };
    const hit = cast({ shape: box(2, 2), x: -5, y: 6 }, 8, -4, spiky);
    expectClose(hit, { t: 0.5, x: 0, y: 4 });
  });

  test('hits a spike that is in line with a cut in the mover', () => {
    const notched = { shape: polygon([-2, -2, 2, -2, 2, 2, 0, 1, -2, 2]) };
    const spiky = { shape: polygon([-9, 9, 0, 9, 0, 5, 0, 9, 9, 9, 0, 12]) };
    expectClose(cast(notched, 0, 5, spiky), { t: 0.8, x: 0, y: 5 });
  });

  test('does not let a line in by a slit that is across it', () => {
    const slit = { shape: roughOutline([2, 0, -1, 0, -2, 0, -1, -2, -1, 0, 0, -3, 0, -1]) };
    expectClose(cast(slit, 0, 1, { shape: segment(-4, 0, 0, 0) }), { t: 0, normalY: -1 });
  });

  test('does not let a line in by an edge that goes on as a spike', () => {
    const spiky = { shape: roughOutline([2, 0, -3, 0, -1, 0, -1, -2, 0, -1]) };
    expectClose(cast(spiky, 0, 1, { shape: segment(-4, 0, 0, 0) }), { t: 0, normalY: -1 });
  });

  test('does not draw a spike through a line that starts at its root', () => {
    const spiky = { shape: polygon([0, 0, 0, 1, 0, 0, -3, -1, 1, -3, 1, 0]) };
    expectClose(cast(spiky, 0, -5, { shape: segment(-2, 0, 2, 0) }), { t: 0, x: 0, y: 0 });
  });

  test('does not let a line through the root of a spike', () => {
    const spiky = { shape: roughOutline([2, 2, 0, 0, -1, 0, -4, 2, -4, -4, -4, 3, -4, 2]) };
    const hit = cast(spiky, 20, 0, { shape: segment(6, 2, 8, 2) });
    expectClose(hit, { t: 0.5, x: 6, y: 2 });
  });
});
