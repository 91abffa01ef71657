import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { BroadPhase } from '../../js/broad.js';
import { ParallelBroadPhase } from '../../js/parallel.js';
import { errorOf } from './helpers.js';

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The depths of all the pairs, by trying each. */
function depthsOf(centres, radii, margin = 0) {
  return radii.flatMap((radius, i) =>
    times(i, (j) => radius + radii[j] + margin - Math.hypot(...centres.map((at) => at[i] - at[j]))),
  );
}
const deepest = (...crowd) => depthsOf(...crowd).reduce((a, b) => Math.max(a, b), 0);

describe.each([2, 3])('%dD', (dim) => {
  const separate = (centres, radius, options, broad = new BroadPhase({ capacity: 5000 })) => {
    broad[dim === 2 ? 'separateCircles' : 'separateSpheres'](...centres, radius, options);
    return centres;
  };
  const alongX = (x) => [x, ...times(dim - 1, () => x.map(() => 0))];
  const dropped = (count, side, random, offset = 0) =>
    times(dim, () => times(count, () => offset + side * random()));

  test('two share a push by mass, and end up touching', () => {
    expect(separate(alongX([0, 2]), 2)[0]).toEqual([-1, 3]);
    expect(separate(alongX([0, 2]), [1, 5], { mass: [3, 1] })[0]).toEqual([-1, 5]);
    expect(separate(alongX([0, 2]), 2, { mass: [Infinity, 1] })[0]).toEqual([0, 4]);
    expect(separate(alongX([0, 2]), 2, { mass: [Infinity, Infinity] })[0]).toEqual([0, 2]);
    expect(separate(alongX([0, 2]), 2, { mass: [1e308, 5e-324] })[0][1]).toBeCloseTo(4, 12);
  });

  test("the margin is the gap to leave, and is the broad phase's unless it is given", () => {
    const broad = new BroadPhase({ capacity: 2, margin: 4 });
    expect(separate(alongX([0, 4]), 2, {}, broad)[0]).toEqual([-2, 6]);
    expect(separate(alongX([0, 4]), 2, { margin: 2 }, broad)[0]).toEqual([-1, 5]);
  });

  test('what is clear, touches or is past the count keeps its every bit', () => {
    const x = [0.1, 0.1 + 0.2, 1e9 + 0.1, 1e9 + 0.1];
    expect(separate(alongX([...x]), 0.1, { count: 3 })[0]).toEqual(x);
    expect(separate(alongX([0, 1]), 2, { iterations: 0 })[0]).toEqual([0, 1]);
    expect(separate(alongX([]), 1)[0]).toEqual([]);
  });

  test('any crowd comes apart, and keeps its centre of mass and its pins', () => {
    const crowd = fc.record({
      seed: fc.nat(),
      count: fc.integer({ min: 2, max: 120 }),
      unit: fc.constantFrom(1e-20, 1e-3, 1, 1e20),
      offset: fc.constantFrom(0, 1e9),
      spread: fc.constantFrom(0, 0.3, 1),
      sizes: fc.constantFrom(0, 1, 9),
      hasPin: fc.boolean(),
    });
    const property = ({ seed, count, unit, offset, spread, sizes, hasPin }) => {
      const random = rng(seed);
      const radii = times(count, () => unit * (1 + sizes * random() ** 3));
      const mass = radii.map((_, i) => (hasPin && i === 1 ? Infinity : 1 + 3 * random()));
      const before = dropped(count, 4 * unit * spread * count ** (1 / dim), random, offset * unit);
      const after = separate(structuredClone(before), radii, { mass, iterations: 1024 });
      separate(after, radii, { mass, iterations: 1024 });
      expect(deepest(after, radii) / unit).toBeLessThan(1e-3);
      for (const [axis, column] of after.entries()) {
        const moments = column.map((at, i) => (mass[i] * (at - before[axis][i])) / unit);
        if (hasPin) expect(column[1]).toBe(before[axis][1]);
        else expect(Math.abs(sum(moments) / sum(mass))).toBeLessThan(offset ? 1e-4 : 1e-10);
      }
    };
    fc.assert(fc.property(crowd, property), { numRuns: 60 });
  });

  test('a chain of pushes reaches a ball that was nowhere near at first', () => {
    const [x] = separate(alongX([0, 0.1, 3]), 1, { mass: [Infinity, 1, 1], iterations: 64 });
    expect(x).toEqual([0, expect.closeTo(2, 6), expect.closeTo(4, 6)]);
  });

  test('a heap on one spot spreads in all directions, even with too many pairs to list', () => {
    const centres = separate(
      times(dim, () => new Float64Array(400).fill(5)),
      1,
      { iterations: 30 },
    );
    const spreads = centres.map((column) =>
      Math.sqrt(sum(column.map((at) => (at - 5) ** 2)) / 400),
    );
    expect(Math.min(...spreads)).toBeGreaterThan(Math.max(0.75 * Math.max(...spreads), 2));
  });

  test('islands far apart, and an outlier, are each separated as finely as near the origin', () => {
    const x = [
      1e30,
      ...times(300, (i) => 1e12 * (i % 3) + 10 * Math.floor(i / 6) + (i % 6 < 3 ? 0 : 1)),
    ];
    const centres = separate(alongX(x), 1);
    expect(
      deepest(
        centres,
        x.map(() => 1),
      ),
    ).toBeLessThan(1e-3);
  });

  test('the result is the same from any array, capacity, algorithm or past call', () => {
    const start = dropped(300, 30, rng(1)).map((column) => column.map(Math.fround));
    const expected = separate(structuredClone(start), 1.5);
    const other = new BroadPhase({ capacity: 90_000, algorithm: 'bvh' });
    const { boxes } = other;
    separate(dropped(80_000, 900, rng(2)), 1, {}, other);
    const doubles = separate(
      start.map((column) => Float64Array.from(column)),
      Array(300).fill(1.5),
      {},
      other,
    );
    expect(doubles.map((column) => [...column])).toEqual(expected);
    const floats = separate(
      start.map((column) => Float32Array.from(column)),
      1.5,
    );
    expect(floats).toEqual(expected.map((column) => Float32Array.from(column)));
    expect(boxes).toHaveLength(4 * 90_000);
  });

  test.for([
    ['centre', [0, 1, NaN], [1, 1, 1], [1, 1, 1]],
    ['centre', [0, 1, 1e31], [1, 1, 1], [1, 1, 1]],
    ['radius', [0, 1, 1], [1, 1, -1], [1, 1, 1]],
    ['mass', [0, 1, 1], [1, 1, 1], [1, 1, 0]],
  ])('a bad %s is refused with nothing moved, or is skipped', ([, x, radii, mass]) => {
    const centres = alongX([...x]);
    expect(errorOf(() => separate(centres, radii, { mass }))).toMatchObject({
      code: 'INVALID_ROW',
      index: 2,
    });
    expect(centres[0]).toEqual(x);
    separate(centres, radii, { mass }, new BroadPhase({ capacity: 3, invalid: 'skip' }));
    expect(centres[0]).toEqual([-0.5, 1.5, x[2]]);
  });

  test('limits, and arrays that would lose the result, are refused with nothing moved', () => {
    const heap = times(dim, () => Array(100).fill(0));
    const codeOf = (...args) => errorOf(() => separate(...args)).code;
    expect(codeOf(heap, 1, {}, new BroadPhase({ capacity: 99 }))).toBe('CAPACITY');
    expect(codeOf(heap, 1, {}, new BroadPhase({ capacity: 100, maxPairs: 999 }))).toBe(
      'TOO_MANY_PAIRS',
    );
    for (const bad of [new Int32Array(100), Object.freeze(Array(100).fill(0)), [0]]) {
      expect(codeOf(heap.with(1, bad), 1)).toBe('INVALID_ARGUMENT');
    }
    for (const options of [
      { iterations: 1025 },
      { mass: 1 },
      { margin: -1 },
      { passes: 1 },
      { count: 0.5 },
    ]) {
      expect(codeOf(heap, 1, options)).toBe('INVALID_ARGUMENT');
    }
    expect(new Set(heap.flat())).toEqual(new Set([0]));
  });

  test('a ParallelBroadPhase does the same', async () => {
    const broad = await ParallelBroadPhase.create({ capacity: 2, threads: 2 });
    onTestFinished(() => broad.close());
    expect(separate(alongX([0, 2]), 2, {}, broad)[0]).toEqual([-1, 3]);
    const between = dim === 2 ? 'findCirclePairsBetween' : 'findSpherePairsBetween';
    expect([...(await broad[between](...alongX([0, 2]), 2, 1, 1))]).toEqual([0, 1]);
  });
});

test.for([
  ['another crowd', -1e9],
  ['rows that are skipped', NaN],
])('a crowd is pushed apart a billion units from %s', ([, otherX]) => {
  const broad = new BroadPhase({ capacity: 5000, invalid: 'skip', maxPairs: 50_000 });
  const x = Array.from({ length: 5000 }, (_, i) => (i < 2000 ? 1e9 : otherX) + 3 * (i % 50));
  const y = x.map((_, i) => 1e9 + 3 * Math.floor(i / 50));
  x[0] += 2;
  const expected = x.with(0, 1e9 + 1.5).with(1, 1e9 + 3.5);
  broad.separateCircles(x, y, 1);
  expect(x).toEqual(expected);
});

test('one array cannot be two axes, and the type of one that cannot be written is named', () => {
  const broad = new BroadPhase({ capacity: 2 });
  const x = [0, 1];
  expect(() => broad.separateCircles(x, x, 1)).toThrow('y is the same array as x');
  expect(() => broad.separateCircles(new Int32Array(2), x, 1)).toThrow('x is an Int32Array');
});
