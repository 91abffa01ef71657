import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cast, collide, cuboid, sphere } from '../../js/3d.js';
import {
  depth,
  depthAlong,
  dot,
  length,
  rotate,
  signedDistance,
  sub,
  times,
} from '../oracle/geometry-3d.js';
import { moved, normalOf, placed, pointOf, solid, turn, vector } from './solids.js';

const CLOSE = 1e-10;
const STEPS = 100;
const forAll = (...args) => fc.assert(fc.property(...args), { numRuns: 1500 });
const hitOf = (a, motion, b) => cast(placed(a), ...motion, placed(b));

/** A mover, and a motion that takes it roughly towards and past the target. */
const shot = fc.tuple(solid, vector(6), solid, vector(2)).map(([a, back, b, aside]) => {
  const mover = moved(a, back);
  return [mover, sub(times(sub(b.position, mover.position), 1.5), aside), b];
});

describe('any cast', () => {
  test('passes through nothing that fine steps of collide find', () => {
    forAll(shot, ([a, motion, b]) => {
      const hit = hitOf(a, motion, b);
      const target = placed(b);
      expect(hit?.startedInside ?? false).toBe(collide(placed(a), target)?.depth > 0);
      if (hit?.startedInside) {
        expect(hit.t).toBe(0);
        return;
      }
      let deepest = 0;
      for (let step = 0; step <= STEPS; step++) {
        const contact = collide(placed(moved(a, motion, ((hit?.t ?? 1) * step) / STEPS)), target);
        deepest = Math.max(deepest, contact?.depth ?? 0);
      }
      expect(deepest).toBeLessThan(CLOSE);
    });
  });

  test('stops touching, on both surfaces, with a normal that parts them', () => {
    forAll(shot, ([a, motion, b]) => {
      const hit = hitOf(a, motion, b);
      fc.pre(hit !== null && !hit.startedInside);
      const stopped = moved(a, motion, hit.t);
      expect(depth(stopped, b)).toBeCloseTo(0, 10);
      expect(signedDistance(pointOf(hit), b)).toBeCloseTo(0, 10);
      expect(signedDistance(pointOf(hit), stopped)).toBeCloseTo(0, 10);
      expect(length(normalOf(hit))).toBeCloseTo(1, 13);
      expect(depthAlong(normalOf(hit), stopped, b)).toBeCloseTo(0, 10);
      expect(dot(normalOf(hit), motion)).toBeLessThan(0);
    });
  });

  test.each([0, 1e7])('can slide on or back away from where it stopped, at %d', (far) => {
    forAll(shot, ([nearA, motion, nearB]) => {
      const [a, b] = [nearA, nearB].map((each) => moved(each, [far, far, -far]));
      const hit = hitOf(a, motion, b);
      fc.pre(hit !== null && !hit.startedInside);
      const stopped = moved(a, motion, hit.t);
      const slide = sub(motion, times(normalOf(hit), dot(motion, normalOf(hit))));
      expect(collide(placed(stopped), placed(b))?.depth).toBe(0);
      expect(hitOf(stopped, times(motion, -1), b)).toBeNull();
      if (far === 0) expect(hitOf(stopped, slide, b)).toBeNull();
    });
  });
});

describe('known answers', () => {
  const block = { shape: cuboid(100, 100, 100), x: 50, y: 50 };
  const movers = [sphere(1), cuboid(2, 2, 2)];

  test.each(movers)('a face', (shape) => {
    const hit = cast({ shape, x: 50, y: 200 }, 0, -100, 0, block);
    const normal = { normalX: 0, normalY: 1, normalZ: 0 };
    expect(hit).toEqual({
      body: block,
      t: 0.99,
      x: 50,
      y: 100,
      z: 0,
      ...normal,
      startedInside: false,
      part: 0,
      moverPart: 0,
    });
  });

  test.each(movers)('a motion that ends touching hits; one that ends short does not', (shape) => {
    expect(cast({ shape, x: 50, y: 111 }, 0, -10, 0, block).t).toBe(1);
    expect(cast({ shape, x: 50, y: 111 }, 0, -9.999999, 0, block)).toBeNull();
  });

  test.each(movers)('from touching, only a motion inward hits', (shape) => {
    const resting = { shape, x: 50, y: 101 };
    expect(cast(resting, 3, -1, 0, block)).toMatchObject({
      t: 0,
      normalY: 1,
      startedInside: false,
    });
    expect(cast(resting, 3, 0, 4, block)).toBeNull();
    expect(cast(resting, 0, 0, 0, block)).toBeNull();
  });

  test.each(movers)('sliding onto a turned floor does not snag', (shape) => {
    forAll(solid, fc.constantFrom(4, 5 - 1e-7, 5, 20, 1e9), ({ rotation }, distance) => {
      const [x, y, z] = rotate(rotation, [-7, 2, 0.5]);
      const floor = { shape: cuboid(4, 2, 4), rotation };
      const motion = rotate(rotation, [distance, 0, 0]);
      expect(cast({ shape, x, y, z, rotation }, ...motion, floor)).toBeNull();
    });
  });

  test.each([
    ['plate', cuboid(1, 0, 1), [0, 0, 0, 1], 0.35],
    ['line', cuboid(1, 0, 0), [0, 0, 0, 1], 0.35],
    ['line across its way', cuboid(0, 0, 1), [0, 0, 0, 1], 0.4],
    ['turned plate', cuboid(1, 0, 1), [0, Math.tan(Math.PI / 8), 0, 1], 0.4 - Math.SQRT1_2 / 10],
  ])('a %s cannot slip between two flush cuboids', (_, shape, rotation, t) => {
    for (const y of [-1, 1]) {
      const hit = cast({ shape, rotation, x: -5 }, 10, 0, 0, { shape: cuboid(2, 2, 2), y });
      expect([hit.t, hit.normalX]).toEqual([expect.closeTo(t, 12), expect.closeTo(-1, 12)]);
    }
  });

  test.each([1e-13, 5e-13, 1e-12, 2e-12, 1e-11, 1e-9])(
    'a line that lands all but flat on a plate, tilted by %d, can slide on',
    (tilt) => {
      const line = { size: [0, 0, 1.1], position: [0, 0, 0], rotation: [0, -tilt, 0, 1] };
      const motion = [2.25, 0, 0.5];
      for (const depth of [0.02, 0.05, 0.1, 0.2]) {
        const plate = { size: [0, 0.6, depth], position: [1.5, 0, 0.85], rotation: [0, 0, 0, 1] };
        const hit = hitOf(line, motion, plate);
        const slide = sub(motion, times(normalOf(hit), dot(motion, normalOf(hit))));
        expect(hitOf(moved(line, motion, hit.t), slide, plate)).toBeNull();
      }
    },
  );

  test('a cuboid that is tilted by about the tolerance stops in touch, at 1e7', () => {
    const far = [1e7, 1e7, -1e7];
    const wall = moved({ size: [1, 0.1, 1], position: [2, 1.9, 0], rotation: [0, 0, 0, 1] }, far);
    for (let step = 0; step < 2000; step++) {
      const rotation = [0, 0, step * 1e-11, 1];
      const mover = moved({ size: [1, 3, 1], position: [0, 0, 0], rotation }, far);
      const motion = [1.3, 1 + step / 4000, 0];
      const stopped = moved(mover, motion, hitOf(mover, motion, wall).t);
      expect(collide(placed(stopped), placed(wall))?.depth).toBe(0);
    }
  });

  test('a ray in the plane of a face hits its rim, unless it starts on that face', () => {
    const cube = cuboid(2, 2, 2);
    forAll(solid, fc.constantFrom(-1, 1), fc.constantFrom(-1, 0.5, 1), ({ rotation }, y, z) => {
      const rayFrom = (x) => {
        const start = placed({ radius: 0, position: rotate(rotation, [x, y, z]) });
        return cast(start, ...rotate(rotation, [8, 0, 0]), { shape: cube, rotation });
      };
      expect(rayFrom(-3).t).toBeCloseTo(0.25, 12);
      expect(rayFrom(-1)).toBeNull();
      expect(rayFrom(0)).toBeNull();
    });
  });

  test('a sphere rounds a corner that its bounds would hit', () => {
    const cube = { shape: cuboid(2, 2, 2) };
    const past = (side) => cast({ shape: sphere(1), x: -9, y: side, z: side }, 18, 0, 0, cube);
    expect(past(1.75)).toBeNull();
    expect(past(1.6).t).toBeCloseTo((8 - Math.sqrt(1 - 0.72)) / 18, 14);
  });

  test.each([sphere(0), cuboid(0, 0, 0), cuboid(0, 1, 1), cuboid(0, 0, 1)])(
    'a point hits a shape with no thickness',
    (shape) => {
      const hit = cast({ shape: sphere(0), x: -1 }, 4, 0, 0, { shape });
      expect(hit).toMatchObject({ t: 0.25, x: 0, normalX: -1 });
    },
  );

  test.each([1e9, 1e30])('a motion of %d is as exact as a short one', (distance) => {
    for (const shape of [...movers, sphere(0)]) {
      for (const target of movers) {
        const ahead = { shape: target, x: 10, rotation: turn([1, 0, 0], 0.3) };
        const travelled = cast({ shape }, distance, 0, 0, ahead).t * distance;
        expect(travelled).toBeCloseTo(movers.includes(shape) ? 8 : 9, 10);
        expect(cast({ shape, y: 3 }, distance, 0, 0, ahead)).toBeNull();
        expect(cast({ shape }, distance, distance, 0, ahead)).toBeNull();
      }
    }
  });
});

test('a plate that is cast very far misses a point that it passes just clear of', () => {
  const rotation = [0, 0.9, 0, 0.4];
  const plate = { shape: cuboid(2.5, 0, 1.5), rotation };
  const pointAt = (y) => ({ shape: cuboid(0, 0, 0), x: 0.5, y, z: 2, rotation: [3, -2, -5, 1] });
  for (const reach of [10, 3.5e9]) {
    expect(cast(plate, 1, 0, reach, pointAt(1e-9))).toBeNull();
    expect(cast(plate, 1, 0, reach, pointAt(-1e-9))).toBeNull();
    expect(cast(plate, 1, 0, reach, pointAt(0))).not.toBeNull();
  }
});
