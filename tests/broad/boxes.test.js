import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rng, scenes } from '../../bench/scenes/scenes.js';
import { BroadPhase } from '../../js/broad.js';
import { boxPairs } from '../oracle/pairs.js';
import { ALGORITHMS, checkBoxes, expectPairs, holding } from './helpers.js';

const EXTREMES = [-Infinity, -3e38, -1e-45, -0, 0, 1e-45, 3e38, Infinity];

const flatRows = (dim, bound, size) =>
  fc
    .array(fc.array(fc.tuple(bound, bound), { minLength: dim, maxLength: dim }), size)
    .map((rows) =>
      rows.flatMap((ends) =>
        [Math.min, Math.max].flatMap((pick) => ends.map((two) => pick(...two))),
      ),
    );

describe.each([2, 3])('in %iD', (dimensions) => {
  const cube = (min, max) => [...Array(dimensions).fill(min), ...Array(dimensions).fill(max)];

  test('0 to 9 coincident boxes, with others after them that must be ignored', () => {
    const broad = holding(Array(16).fill(cube(0, 1)).flat(), { dimensions });
    for (const algorithm of ALGORITHMS) {
      broad.algorithm = algorithm;
      for (let count = 0; count <= 9; count++) {
        const rows = broad.boxes.subarray(0, count * 2 * dimensions);
        expectPairs(broad.findPairs(count), boxPairs(rows, dimensions));
        expect(broad.stats.pairs).toBe((count * Math.abs(count - 1)) / 2);
      }
    }
  });

  test('touching on any axis counts, and the least gap does not', () => {
    for (let axis = 0; axis < dimensions; axis++) {
      const chain = (step) =>
        Array.from({ length: 300 }, (_, i) =>
          cube(0, 1)
            .with(axis, i + step * i)
            .with(dimensions + axis, i + 1),
        ).flat();
      expect(checkBoxes(chain(0), { dimensions })).toBe(299);
      expect(checkBoxes(chain(2 ** -23), { dimensions })).toBe(0);
    }
  });

  test('points, both zeros and extreme bounds', () => {
    const all = EXTREMES.flatMap((min, i) => EXTREMES.slice(i).flatMap((max) => cube(min, max)));
    checkBoxes([...all, ...all, ...all], { dimensions });
    expect(checkBoxes([...cube(0, -0), ...cube(-0, 0), ...cube(-1, -0)], { dimensions })).toBe(3);
  });

  test('a crowd that shares a point, or all but one of it does', () => {
    const random = rng(3);
    const crowd = Array.from({ length: 700 }, () => cube(-random(), random())).flat();
    expect(checkBoxes(crowd, { dimensions })).toBe(244_650);
    expect(checkBoxes(crowd, { dimensions, split: 99 })).toBe(99 * 601);
    for (let axis = 0; axis < dimensions; axis++) {
      checkBoxes([...crowd, ...cube(0, 1).with(axis, 0.01)], { dimensions });
      checkBoxes([...cube(-1, 0).with(dimensions + axis, -0.01), ...crowd], {
        dimensions,
        split: 99,
      });
    }
  });

  test('any boxes', () => {
    const bound = fc.oneof(
      { arbitrary: fc.integer({ min: -6, max: 6 }), weight: 6 },
      fc.constantFrom(...EXTREMES),
      fc.float({ noNaN: true }),
    );
    const options = fc.record({
      margin: fc.constantFrom(0, 0, 0.1, 1, 1e30),
      cellSize: fc.double({ min: 1e-300, max: 1e300, noNaN: true }),
    });
    const rows = flatRows(dimensions, bound, { maxLength: 150, size: 'max' });
    fc.assert(
      fc.property(rows, options, fc.nat(), (boxes, { margin, cellSize }, pick) => {
        const split = pick % (boxes.length / (2 * dimensions) + 1);
        checkBoxes(boxes, { dimensions, margin, cellSize });
        checkBoxes(boxes, { dimensions, margin, cellSize, split });
      }),
      { numRuns: 60 },
    );
  });

  test('crowds on a lattice, of any shape and with any strays', () => {
    const power = fc.integer({ min: 0, max: 9 }).map((bits) => 2 ** bits);
    const crowd = fc.record({
      count: fc.integer({ min: 1, max: 900 }),
      offset: fc.constantFrom(0, 0, 100, -1e6, 3e38),
      spread: fc.tuple(power, power, power),
      size: fc.tuple(power, power, power),
    });
    fc.assert(
      fc.property(fc.array(crowd, { minLength: 1, maxLength: 4 }), fc.nat(), (crowds, seed) => {
        const random = rng(seed);
        const boxes = crowds.flatMap(({ count, offset, spread, size }) =>
          Array.from({ length: count }, () => {
            const min = spread.slice(-dimensions).map((s) => offset + Math.floor(random() * s * 4));
            return [...min, ...min.map((v, k) => v + Math.floor(random() ** 4 * size[k]))];
          }).flat(),
        );
        checkBoxes(boxes, { dimensions });
        checkBoxes(boxes, { dimensions, split: crowds[0].count });
      }),
      { numRuns: 25 },
    );
  });
});

test('an edge at 3.6 against a cell boundary at 3.6000001', () => {
  const row = (i) => [i * 3.6, 0, (i + 1) * 3.6, 3.6];
  const boxes = Array.from({ length: 200 }, (_, i) => row(i)).flat();
  expect(checkBoxes(boxes, { cellSize: 3.6000001 })).toBe(199);
});

test.each(ALGORITHMS)('%s: 3,000 coincident boxes leave an earlier view valid', (algorithm) => {
  const broad = new BroadPhase({ capacity: 3000, algorithm });
  const { boxes } = broad;
  boxes.fill(7);
  const pairs = broad.findPairs(3000);
  expect(pairs.length).toBe(2 * 4_498_500);
  const seen = new Uint8Array(3000 * 3000);
  for (let i = 0; i < pairs.length; i += 2) {
    if (pairs[i] < pairs[i + 1]) seen[pairs[i] * 3000 + pairs[i + 1]] = 1;
  }
  expect(seen.reduce((sum, flag) => sum + flag, 0)).toBe(4_498_500);
  expect(boxes).toEqual(new Float32Array(12_000).fill(7));
  expect(broad.boxes).toBe(boxes);
});

test('the sweep is right whatever happened since the last frame', () => {
  const broad = holding(scenes.uniform(2000).boxes, { algorithm: 'sweep' });
  const random = rng(5);
  const frames = [
    [2000, 0],
    [2000, 3],
    [2000, 3],
    [2000, 900],
    [1500, 1],
    [2000, 1],
  ];
  for (const [count, jump] of frames) {
    for (let i = 0; i < 8000; i += 4) {
      const [dx, dy] = [random() * jump, random() * jump * 3];
      for (let k = 0; k < 4; k++) broad.boxes[i + k] += k & 1 ? dy : dx;
    }
    expectPairs(broad.findPairs(count), boxPairs(broad.boxes.subarray(0, 4 * count), 2));
  }
});

test('reserve keeps the rows, the settings and the figures, and clears the new rows', () => {
  const broad = holding([0, 0, 1, 1, 1.5, 0, 2, 1], { margin: 0.5, algorithm: 'bvh' });
  broad.findPairs(2);
  broad.reserve(1);
  expect(broad.capacity).toBe(2);
  broad.reserve(100_000);
  expect(broad.capacity).toBe(100_000);
  expect(broad.stats).toMatchObject({ algorithm: 'bvh', pairs: 1 });
  expect(broad.boxes.subarray(8).every((value) => value === 0)).toBe(true);
  expect([...broad.findPairs(2)]).toEqual([0, 1]);
});

test('a million rows in 2D take at most 160 bytes each', () => {
  expect(new BroadPhase({ capacity: 1e6 }).boxes.buffer.byteLength).toBeLessThanOrEqual(160e6);
});

test.each([2, 3])('two sets of small boxes in %dD, which a grid joins', (dimensions) => {
  const scene = fc.record({
    seed: fc.nat(),
    counts: fc.tuple(fc.integer({ min: 30, max: 900 }), fc.integer({ min: 30, max: 900 })),
    unit: fc.constantFrom(1e-42, 0.1, 1, 1e35),
    offset: fc.constantFrom(0, 0, 2 ** 24),
    sides: fc.tuple(...Array(3).fill(fc.constantFrom(0, 30, 100, 100, 1000))),
    sizes: fc.tuple(fc.constantFrom(0, 3, 8), fc.constantFrom(0, 3, 8)),
    stray: fc.constantFrom(undefined, 3e38, -Infinity),
  });
  const property = ({ seed, counts, unit, offset, sides, sizes, stray }) => {
    const random = rng(seed);
    const rows = Array.from({ length: counts[0] + counts[1] }, (_, row) => {
      const min = sides
        .slice(-dimensions)
        .map((side) => offset + Math.floor(side * random()) * unit);
      if (stray && row % 200 === 7) min[row % dimensions] = stray;
      return [
        ...min,
        ...min.map((at) => at + Math.round(sizes[+(row < counts[0])] * random()) * unit),
      ];
    });
    checkBoxes(rows.flat(), { dimensions, split: counts[0], algorithms: ['auto'] });
  };
  fc.assert(fc.property(scene, property), { numRuns: 200 });
});
