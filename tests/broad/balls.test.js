import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rng, scenes } from '../../bench/scenes/scenes.js';
import { BroadPhase } from '../../js/broad.js';
import { roundPairs } from '../oracle/pairs.js';
import { expectPairs, withEachAlgorithm } from './helpers.js';

function checkBalls(centres, radius, options = {}) {
  const broad = new BroadPhase({ capacity: centres[0].length, ...options });
  const expected = roundPairs(centres, radius, options.margin);
  const search = () =>
    centres.length === 2
      ? broad.findCirclePairs(...centres, radius)
      : broad.findSpherePairs(...centres, radius);
  withEachAlgorithm(broad, search, expected);

  const split = Math.floor(broad.capacity / 3);
  const between = centres.length === 2 ? 'findCirclePairsBetween' : 'findSpherePairsBetween';
  withEachAlgorithm(
    broad,
    () => broad[between](...centres, radius, split, broad.capacity - split),
    expected.filter((code) => Math.floor(code / 2 ** 22) < split && code % 2 ** 22 >= split),
  );
  return expected.length;
}

const columns = (dim, count, value) =>
  Array.from({ length: dim }, (_, axis) => Array.from({ length: count }, (_, i) => value(i, axis)));

test.each(Object.keys(scenes).filter((name) => scenes[name](1).circles))(
  'circles of %s',
  (name) => {
    const { circles } = scenes[name](2001);
    const [x, y, radius] = columns(3, 2001, (i, k) => circles[3 * i + k]);
    expect(checkBalls([x, y], Float32Array.from(radius))).toBeGreaterThan(0);
    checkBalls([Float64Array.from(x), Float32Array.from(y)], 7, { margin: 1.1, cellSize: 90 });
  },
);

describe.each([2, 3])('in %iD', (dim) => {
  test('every count from 0 to 140, all in one place', () => {
    for (let count = 0; count <= 140; count += count < 10 ? 1 : 13) {
      const pairs = checkBalls(
        columns(dim, count, () => 5),
        0,
      );
      expect(pairs).toBe((count * Math.abs(count - 1)) / 2);
    }
  });

  test.each([8, 40, 2000])('%i balls within a rounding error of touching', (count) => {
    const random = rng(count);
    for (const isMixed of [false, true]) {
      const radii = Array.from({ length: count }, () => Math.fround(isMixed ? 9 + random() : 9.7));
      const rows = [];
      for (let i = 0; i < count; i += 2) {
        const at = [random(), random(), random()].map((v) => v * 30 * count ** (1 / dim));
        const way = [random(), random(), random()].slice(-dim).map((v) => v - 0.5);
        const stretch = (radii[i] + radii[i + 1] + 0.3) / Math.hypot(...way);
        rows.push(
          at,
          way.map((v, k) => at[k] + v * stretch),
        );
      }
      const centres = columns(dim, count, (i, axis) => rows[i][axis]);
      checkBalls(centres, isMixed ? radii : 9.7, { margin: 0.3 });
    }
  });

  test.each([1e29, 9e29, 1e31, 3e38])('a few balls %d apart', (span) => {
    for (const count of [4, 5, 60]) {
      const centres = columns(dim, count, (i) => (i % 2) * span);
      expect(checkBalls(centres, 1)).toBeGreaterThan(0);
    }
  });

  test('any crowd, at any scale', () => {
    const crowd = fc.record({
      count: fc.integer({ min: 0, max: 500 }),
      unit: fc.constantFrom(1e-42, 1e-22, 0.1, 1, 1, 1e17, 1e36),
      offset: fc.constantFrom(0, 0, 2 ** 24),
      spread: fc.tuple(...Array(3).fill(fc.constantFrom(1, 8, 60, 300))),
      sizes: fc.constantFrom(0, 2, 30),
      margin: fc.constantFrom(0, 0, 1, 0.7),
      stray: fc.constantFrom(undefined, undefined, 3e38, -3e38, 1e9, NaN, Infinity),
    });
    fc.assert(
      fc.property(
        crowd,
        fc.nat(),
        ({ count, unit, offset, spread, sizes, margin, stray }, seed) => {
          const random = rng(seed);
          const place = (_, axis) => offset + Math.floor(random() * spread[axis]) * unit;
          const centres = columns(dim, count, place);
          if (stray !== undefined && count > 0) centres[seed % dim][seed % count] = stray;
          const size = () => ((1 + Math.floor(random() ** 3 * sizes)) * unit) / 2;
          const radius = sizes ? columns(1, count, size)[0] : size();
          checkBalls(centres, radius, { margin: margin * unit, invalid: 'skip' });
        },
      ),
      { numRuns: 150 },
    );
  });
});

test('count takes the first rows, and boxes is left alone', () => {
  const broad = new BroadPhase({ capacity: 100, dimensions: 3 });
  broad.boxes.fill(3);
  const x = Int16Array.from({ length: 400 }, (_, i) => i);
  for (const length of [60, 100, 400]) {
    const pairs = broad.findCirclePairs(x.subarray(0, length), new Uint8Array(length), 0.5, 60);
    expectPairs(pairs, roundPairs([x.subarray(0, 60), new Uint8Array(60)], 0.5));
  }
  expect(broad.boxes.every((value) => value === 3)).toBe(true);
});
