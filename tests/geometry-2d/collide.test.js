import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, circle, collide, compound, polygon, segment } from '../../js/index.js';
import {
  depthAlong,
  gap,
  length,
  partOf,
  rotate,
  shortestPush,
  signedDistance,
  sub,
  times,
} from '../oracle/geometry-2d.js';
import {
  areConvex,
  contactOf,
  FAMILIES,
  fine,
  forAllPairs,
  moved,
  normalOf,
  pointOf,
} from './figures.js';

/** A few times the rounding tolerance of the largest figures. */
const CLOSE = 2e-11;
const RUNS = 30;
const NUDGES = Array.from({ length: 24 }, (_, turn) => rotate([1e-7, 0], (turn * Math.PI) / 12));

describe.each(Object.entries(FAMILIES))('any two shapes %s', (_, family) => {
  const forAll = (...rest) => forAllPairs(family, RUNS, ...rest);

  test('are apart, touch or overlap as the oracle says', () => {
    forAll((a, b) => {
      const [contact, expected] = [contactOf(a, b), -gap(a, b)];
      if (!contact) {
        expect(expected).toBeLessThan(-1e-16);
        return;
      }
      expect(expected).toBeGreaterThan(-CLOSE);
      expect(contact.depth).toBeGreaterThanOrEqual(0);
      if (expected > CLOSE) expect(contact.depth).toBeGreaterThan(0);
      expect(contact.depth).toBeGreaterThan(expected - CLOSE);
      if (expected < 1e-14 && !(a.parts || b.parts)) expect(contact.depth).toBe(0);
      // Parts that only touch may still hold a line between them, and then no nudge frees it.
      if (expected < 1e-14 && contact.depth > 0) {
        for (const nudge of NUDGES) expect(gap(moved(a, nudge), b)).toBeLessThan(CLOSE);
      }
      if (areConvex(a, b)) expect(contact.depth).toBeLessThan(expected + CLOSE);
    });
  });

  test('meet at a point in both of the parts named, with a unit normal', () => {
    forAll((a, b) => {
      const contact = contactOf(a, b);
      if (!contact) return;
      expect(length(normalOf(contact))).toBeCloseTo(1, 14);
      expect(signedDistance(pointOf(contact), partOf(a, contact.partA))).toBeLessThan(CLOSE);
      expect(signedDistance(pointOf(contact), partOf(b, contact.partB))).toBeLessThan(CLOSE);
      if (!areConvex(a, b)) return;
      expect(Math.abs(depthAlong(normalOf(contact), a, b) - contact.depth)).toBeLessThan(CLOSE);
    });
  });

  test('give the opposite way out when swapped', () => {
    forAll((a, b) => {
      const [forward, backward] = [contactOf(a, b), contactOf(b, a)];
      expect(Math.abs((backward?.depth ?? 0) - (forward?.depth ?? 0))).toBeLessThan(CLOSE);
      if (!forward || !backward) return;
      // Two normals may tie, so either will do if it leads out.
      const opposite = times(normalOf(backward), -1);
      if (length(sub(opposite, normalOf(forward))) < CLOSE) return;
      expect(Math.abs(gap(moved(a, opposite, forward.depth), b))).toBeLessThan(CLOSE);
    });
  });

  test.each([0, 1e7, -1e9])('only touch after the push, at %d', (far) => {
    const rounding = CLOSE + Math.abs(far) * 4e-15;
    forAll((nearA, nearB) => {
      const [a, b] = [nearA, nearB].map((each) => moved(each, [far, -far / 2]));
      const contact = contactOf(a, b);
      if (!contact) {
        expect(gap(nearA, nearB)).toBeGreaterThan(0);
        return;
      }
      const pushed = (from) => moved(from, normalOf(contact), contact.depth);
      expect(Math.abs(gap(pushed(nearA), nearB))).toBeLessThan(rounding);
      expect(contactOf(pushed(a), b)?.depth).toBe(0);
      if (areConvex(a, b)) expect(contact.depth + gap(nearA, nearB)).toBeLessThan(rounding);
    });
  });

  test.each([-80, 80])('meet alike when every length is times 2 ** %d', (power) => {
    const factor = 2 ** power;
    const zoomed = (figure) => ({
      ...figure,
      position: times(figure.position, factor),
      scale: figure.scale * factor,
    });
    const summary = (contact, unit) => contact && [contact.depth / unit, ...normalOf(contact)];
    forAll((a, b) => {
      expect(summary(contactOf(zoomed(a), zoomed(b)), factor)).toEqual(summary(contactOf(a, b), 1));
    });
  });
});

test.each(['concave', 'polyline', 'compound'])(
  'no shorter push frees a convex shape from a %s',
  (kind) => {
    const { figures } = FAMILIES['in general position'];
    const { concave, polyline, compound: _, ...convex } = figures;
    const property = (a, b) => {
      const depth = contactOf(a, b)?.depth ?? 0;
      for (let turn = 0; turn < 48 && depth > 0; turn++) {
        const way = rotate([depth, 0], (turn * Math.PI) / 24);
        for (const share of [0.3, 0.7, 0.999]) expect(gap(moved(a, way, share), b)).toBeLessThan(0);
      }
    };
    for (const figure of Object.values(convex)) {
      fc.assert(fc.property(figure, figures[kind], property), { numRuns: RUNS });
    }
  },
);

test.each([
  ['circle', [[0, 0]], 400],
  [
    'capsule',
    [
      [-1, 0.5],
      [2, 0],
    ],
    40,
  ],
])('a %s leaves a jagged outline by its nearest nook', (kind, points, numRuns) => {
  const outline = fc.array(fine(3, 30), { minLength: 20, maxLength: 20 }).map((radii) => ({
    kind: 'polygon',
    points: radii.map((radius, i) => rotate([radius, 0], (i * Math.PI) / 10)),
    position: [0, 0],
    isConcave: true,
  }));
  const position = fc.tuple(fine(-16, 16), fine(-16, 16));
  const property = (b, pose) => {
    const a = { kind, points: [...points], ...pose };
    fc.pre(gap(a, b) < -1e-6);
    expect(contactOf(a, b).depth).toBeCloseTo(shortestPush(a, b), 7);
  };
  const pose = fc.record({ position, radius: fine(2, 8), angle: fine(-3, 3) });
  fc.assert(fc.property(outline, pose, property), { numRuns });
});

test('a diamond that has sunk between two spikes comes to rest on both', () => {
  const diamond = { shape: polygon([0, 0, 20, 20, 0, 40, -20, 20]), y: -5 };
  const spikes = { shape: polygon([-2, -20, 4, -20, 3, 0, 1, -15, -1, 0]) };
  // Its sides are at 45 degrees, so its tip then lies at (1, -2).
  const contact = collide(diamond, spikes);
  expect(length(sub(times(normalOf(contact), contact.depth), [1, 3]))).toBeLessThan(CLOSE);
});

test.each([
  ['boxes', [box(10, 2), box(2, 10)], [0.5, 0.25], [1, 1]],
  ['circles', [-3, 3].map((x) => ({ shape: circle(5), x })), [0.5, 1], [0, 4]],
])('a point leaves two %s that overlap by the nook between them', (_, parts, [x, y], nook) => {
  const contact = collide({ shape: circle(0), x, y }, { shape: compound(parts) });
  const push = times(normalOf(contact), contact.depth);
  expect(length(sub(push, sub(nook, [x, y])))).toBeLessThan(CLOSE);
});

describe('rare ties with a concave shape', () => {
  const cup = { shape: polygon([-3, -2, 3, -2, 3, 3, 1, 3, 1, 0, -1, 0, -1, 3, -3, 3]) };
  const INSETS = Array.from({ length: 40 }, (_, i) => i * 2e-13);

  test('a line meets it however little it lies beneath an edge', () => {
    const line = segment(0, 0, 0, 2);
    for (const inset of INSETS) expect(collide({ shape: line, x: 3 - inset }, cup)).not.toBeNull();
  });

  test('a line that follows an edge on past an inner corner is inside', () => {
    const line = segment(0, -0.5, 0, 0.5);
    for (const inset of INSETS) {
      expect(collide({ shape: line, x: 1 + inset }, cup).depth).toBeGreaterThan(0);
    }
  });

  test('another with the same place and reach has one depth either way round', () => {
    const hook = { shape: polygon([-3, -2, -3, 3, 0, 3, 0, 2, -2, 2, -2, -1, 2, -1, 2, -2]) };
    for (const angle of [0, Math.PI / 2, 1]) {
      const turned = { ...hook, angle };
      expect(collide(turned, cup).depth).toBe(collide(cup, turned).depth);
    }
  });
});
