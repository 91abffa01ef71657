import { describe, expect, test } from 'vitest';
import { box, cast } from '../../js/index.js';
import {
  add,
  depthAlong,
  dot,
  gap,
  left,
  length,
  partOf,
  signedDistance,
  sub,
  times,
} from '../oracle/geometry-2d.js';
import {
  areConvex,
  contactOf,
  FAMILIES,
  forAllPairs,
  hitOf,
  moved,
  normalOf,
  pointOf,
} from './figures.js';

/** A few times the rounding tolerance of the largest figures. */
const CLOSE = 2e-11;
const RUNS = 20;
const STEPS = 50;

/** Checks a property of (mover, motion, target), where the motion leads roughly past the target. */
function forAllShots(family, property) {
  forAllPairs(family, RUNS, family.vector(7), family.vector(3), (start, b, back, aside) => {
    const a = moved(start, back);
    property(a, add(times(sub(b.position, a.position), 2), aside), b);
  });
}

/** The same for the shots that hit from outside, with the hit. */
function forAllHits(family, property) {
  forAllShots(family, (a, motion, b) => {
    const hit = hitOf(a, motion, b);
    if (hit && !hit.startedInside) property(a, motion, b, hit);
  });
}

const widthAcross = (motion, figure) =>
  depthAlong(times(left(motion), 1 / length(motion)), figure, figure);

describe.each(Object.entries(FAMILIES))('any cast %s', (_, family) => {
  test('passes through nothing that the oracle or fine steps of collide find', () => {
    forAllShots(family, (a, motion, b) => {
      const hit = hitOf(a, motion, b);
      expect(hit?.startedInside ?? false).toBe(contactOf(a, b)?.depth > 0);
      if (hit?.startedInside) {
        expect(hit.t).toBe(0);
        expect(length(normalOf(hit))).toBeCloseTo(1, 14);
        return;
      }
      const made = times(motion, hit?.t ?? 1);
      expect(gap(a, b, made)).toBeGreaterThan(-CLOSE);
      const steps = Array.from({ length: STEPS }, (_, i) => moved(a, made, (i + 1) / STEPS));
      const overlaps = steps.filter((step) => contactOf(step, b)?.depth > CLOSE);
      expect(overlaps).toEqual([]);
    });
  });

  test('stops on both surfaces, with a unit normal that faces it', () => {
    forAllHits(family, (a, motion, b, hit) => {
      const stopped = moved(a, motion, hit.t);
      expect(hit.t).toBeGreaterThanOrEqual(0);
      expect(hit.t).toBeLessThanOrEqual(1);
      expect(Math.abs(signedDistance(pointOf(hit), b))).toBeLessThan(CLOSE);
      expect(Math.abs(signedDistance(pointOf(hit), stopped))).toBeLessThan(CLOSE);
      expect(signedDistance(pointOf(hit), partOf(b, hit.part))).toBeLessThan(CLOSE);
      expect(signedDistance(pointOf(hit), partOf(stopped, hit.moverPart))).toBeLessThan(CLOSE);
      expect(length(normalOf(hit))).toBeCloseTo(1, 14);
      expect(dot(normalOf(hit), motion)).toBeLessThan(0);
      if (areConvex(a, b)) expect(depthAlong(normalOf(hit), stopped, b)).toBeLessThan(CLOSE);
    });
  });

  test('hits only what it would go into, unless it is as thin as a ray', () => {
    forAllHits(family, (a, motion, b, hit) => {
      if (widthAcross(motion, a) < CLOSE) return;
      // A touch may leave a gap within the tolerance. A slow drift has for as long as it closes that.
      const gapBy = (t) => gap(a, b, times(motion, t));
      expect(gapBy(hit.t)).toBeLessThan(CLOSE);
      let more = 0.01;
      while (gapBy(hit.t + more) >= 0 && gapBy(hit.t + more) < gapBy(hit.t + more / 2)) more *= 2;
      const goesIn = (from) => gap(from, b, times(motion, hit.t + more)) < 0;
      // The oracle sees no overlap at a chain's very joint, but does just to each side of it.
      const beside = a.parts || b.parts ? [1e-9, -1e-9] : [0];
      expect(goesIn(a) || beside.every((by) => goesIn(moved(a, left(motion), by)))).toBe(true);
    });
  });

  test.each([0, 1e7, -1e9])('rests where it stopped, and can back away or slide, at %d', (far) => {
    forAllShots(family, (nearA, motion, nearB) => {
      const [a, b] = [nearA, nearB].map((each) => moved(each, [far, -far / 2]));
      const hit = hitOf(a, motion, b);
      if (hit?.startedInside) return;
      const made = times(motion, hit?.t ?? 1);
      expect(gap(nearA, nearB, made)).toBeGreaterThan(-CLOSE - Math.abs(far) * 4e-15);
      if (!hit) return;
      const stopped = moved(a, made);
      expect(contactOf(stopped, b)?.depth).toBe(0);
      // A ray that has run off the end of an edge hits that corner on its way back.
      const hasGrazed =
        !areConvex(a, b) &&
        widthAcross(motion, a) < CLOSE &&
        gap(nearA, nearB, times(made, 0.99)) < CLOSE;
      const back = hasGrazed ? null : hitOf(stopped, times(made, -0.5), b);
      if (!areConvex(a, b)) {
        // If it has risen from a second surface by less than the tolerance, the way back is into that.
        if (back) expect(Math.abs(dot(normalOf(back), made))).toBeLessThan(CLOSE);
        if (back) expect(Math.abs(gap(nearA, nearB, times(made, 0.5)))).toBeLessThan(CLOSE);
        return;
      }
      expect(back).toBeNull();
      expect(hitOf(stopped, times(left(normalOf(hit)), 5), b)).toBeNull();
      expect(hitOf(stopped, times(left(normalOf(hit)), -5), b)).toBeNull();
    });
  });

  test('is as exact when it goes on for a billion times as far', () => {
    forAllHits(family, (a, motion, b, hit) => {
      if (gap(a, b, motion) > -1e-3) return;
      const made = times(motion, hitOf(a, times(motion, 2 ** 30), b).t * 2 ** 30);
      expect(Math.abs(gap(a, b, made))).toBeLessThan(CLOSE);
      expect(length(made)).toBeLessThan(length(motion) * hit.t + 1e-3);
    });
  });
});

test.each([
  [1, 1],
  [5, 4],
  [-6, -4.5],
])('a box that lands on a box at x = %d hits the middle of what they share', (x, middle) => {
  const hit = cast({ shape: box(4, 2), x, y: -10 }, 0, 20, { shape: box(10, 2) });
  expect([hit.x, hit.y]).toEqual([middle, -1]);
});
