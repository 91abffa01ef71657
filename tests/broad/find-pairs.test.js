import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenes } from '../../bench/scenes/scenes.js';
import { findPairs } from '../../js/broad.js';
import { boxPairs } from '../oracle/pairs.js';
import { errorOf, expectPairs } from './helpers.js';

test('it is exact for doubles', () => {
  const point = [0.1, 0.1, 0.1, 0.1];
  expect(findPairs([point, point])).toEqual(Uint32Array.of(0, 1));
  expect(findPairs([0, 0, 1, 1, 1.00000001, 0, 2, 1])).toEqual(new Uint32Array());
  expect(findPairs([])).toEqual(new Uint32Array());
});

test('any doubles, as rows or flat', () => {
  const near = fc.integer({ min: -4, max: 4 }).map((steps) => 1 + steps * Number.EPSILON);
  const bound = fc.oneof(near, near, fc.double({ noNaN: true }));
  const ends = fc.tuple(bound, bound).map((two) => two.sort((a, b) => (a > b) - (a < b)));
  const boxes = fc.array(fc.tuple(ends, ends, ends), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(boxes, fc.constantFrom(2, 3), (axesOfRows, dimensions) => {
      const rows = axesOfRows.map((axes) =>
        [0, 1].flatMap((end) => axes.slice(0, dimensions).map((two) => two[end])),
      );
      const expected = boxPairs(rows.flat(), dimensions);
      expectPairs(findPairs(rows), expected);
      expectPairs(findPairs(rows.map((row) => Float64Array.from(row))), expected);
      expectPairs(findPairs(Float64Array.from(rows.flat()), { dimensions }), expected);
    }),
  );
});

test('a scene so far away that float32 makes one point of it', () => {
  const boxes = Float64Array.from(scenes.uniform(10_000).boxes, (bound) => bound + 1e13);
  expectPairs(findPairs(boxes), boxPairs(boxes, 2));
});

test('the result is the caller’s to keep', () => {
  const first = findPairs([0, 0, 1, 1, 5, 5, 6, 6, 1, 1, 2, 2]);
  findPairs(scenes.uniform(5000).boxes);
  expect([...first]).toEqual([0, 2]);
});

test.each([
  [[0, 0, 1, 1, 0, 0, 1], 'INVALID_ARGUMENT', undefined],
  ['0,0,1,1', 'INVALID_ARGUMENT', undefined],
  [[0, 0, 1, 1, 1.00000001, 0, 1, 1], 'INVALID_ROW', 1],
  [[0, 0, 1, 1, 0, 0, '1', 1], 'INVALID_ROW', 1],
  [[[0, 0, 1, 1], { minX: 0 }], 'INVALID_ROW', 1],
  [[[0, 0, 1]], 'INVALID_ROW', 0],
  [[[0, NaN, 1, 1]], 'INVALID_ROW', 0],
])('%j is refused', (rows, code, index) => {
  expect(errorOf(() => findPairs(rows))).toMatchObject({ code, index });
});
