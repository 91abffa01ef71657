import { expect, test } from 'vitest';
import { scenes } from '../../bench/scenes/scenes.js';
import { BroadPhase } from '../../js/broad.js';
import { boxPairs } from '../oracle/pairs.js';
import { ALGORITHMS, checkBoxes, errorOf, expectPairs, holding } from './helpers.js';

test.each([
  [{}, 'INVALID_ARGUMENT', 'capacity is undefined'],
  [{ capacity: 1.5 }, 'INVALID_ARGUMENT', 'capacity is 1.5'],
  [{ capacity: 4_194_305 }, 'CAPACITY', '4194305'],
  [{ capacity: 1, dimensions: 4 }, 'INVALID_ARGUMENT', 'dimensions is 4'],
  [{ capacity: 1, algorithm: 'quadtree' }, 'INVALID_ARGUMENT', '"interval-tree"'],
  [{ capacity: 1, cellSize: 0 }, 'INVALID_ARGUMENT', 'cellSize is 0'],
  [{ capacity: 1, margin: -1 }, 'INVALID_ARGUMENT', 'margin is -1'],
  [{ capacity: 1, invalid: true }, 'INVALID_ARGUMENT', 'invalid is true'],
  [{ capacity: 1, maxPairs: -1 }, 'INVALID_ARGUMENT', 'maxPairs is -1'],
  [{ capacity: 1, cellsize: 3 }, 'INVALID_ARGUMENT', 'no option "cellsize"'],
])('options %j', (options, code, words) => {
  const error = errorOf(() => new BroadPhase(options));
  expect(error.code).toBe(code);
  expect(error.message).toContain(words);
});

test.each([
  ['CAPACITY', (broad) => broad.findPairs(3)],
  ['CAPACITY', (broad) => broad.findPairs(2 ** 32)],
  ['CAPACITY', (broad) => broad.findPairsBetween(2, 1)],
  ['CAPACITY', (broad) => broad.findCirclePairs([1, 2, 3], [1, 2, 3], 1)],
  ['CAPACITY', (broad) => broad.reserve(1e9)],
  ['INVALID_ARGUMENT', (broad) => broad.findPairs()],
  ['INVALID_ARGUMENT', (broad) => broad.findPairsBetween(1, -1)],
  ['INVALID_ARGUMENT', (broad) => broad.findCirclePairs([1, 2], [1], 1)],
  ['INVALID_ARGUMENT', (broad) => broad.findCirclePairs([1, 2], [1, 2], '1')],
  ['INVALID_ARGUMENT', (broad) => broad.findSpherePairs([1, 2], [1, 2], 1)],
  ['INVALID_ARGUMENT', (broad) => Object.assign(broad, { algorithm: 'fast' })],
  ['INVALID_ROW', (broad) => broad.findCirclePairs([1, 2], [1, 2], -1)],
  ['INVALID_ROW', (broad) => broad.findCirclePairs([1, null], [1, 2], 1)],
  ['INVALID_ROW', (broad) => broad.findCirclePairs([1, 1e39], [1, 2], 1)],
])('%s from %s leaves it usable', (code, misuse) => {
  const broad = holding([0, 0, 2, 2, 1, 1, 3, 3]);
  expect(errorOf(() => misuse(broad)).code).toBe(code);
  expect([...broad.findPairs(2)]).toEqual([0, 1]);
});

test.each(['uniform', 'cubes'])('one bad row in %s is named, or changes no other pair', (name) => {
  const { boxes, dim: dimensions } = scenes[name](503);
  for (const row of [0, 250, 499, 502]) {
    for (let k = 0; k < 2 * dimensions; k++) {
      for (const bad of [NaN, k < dimensions ? Infinity : -Infinity]) {
        const spoilt = boxes.with(row * 2 * dimensions + k, bad);
        const broad = holding(spoilt, { dimensions });
        const error = errorOf(() => broad.findPairs(503));
        expect(error).toMatchObject({ code: 'INVALID_ROW', index: row });
        expect(error.message).toContain(String(bad));
        expect(errorOf(() => broad.findPairsBetween(100, 403)).index).toBe(row);
        if (k === 1) checkBoxes(spoilt, { dimensions, invalid: 'skip' });
        if (k === 2) checkBoxes(spoilt, { dimensions, invalid: 'skip', split: 251 });
      }
    }
  }
});

test('skipped rows are counted, call by call', () => {
  const broad = holding([0, 0, 1, 1, NaN, 0, 0, 0, 2, 0, 1, 1, 0, 0, 1, 1], { invalid: 'skip' });
  expect([...broad.findPairs(4)]).toEqual([0, 3]);
  expect(broad.stats).toEqual({ algorithm: 'brute', tests: 1, pairs: 1, skipped: 2 });
  broad.findCirclePairs([0, 0, 0], [0, 0, 0], [1, -1, 1]);
  expect(broad.stats).toMatchObject({ pairs: 1, skipped: 1 });
});

test('a bad circle is named in a crowd', () => {
  const broad = new BroadPhase({ capacity: 301 });
  const good = Float32Array.from({ length: 301 }, (_, i) => i);
  for (const index of [0, 150, 300]) {
    for (const columns of [
      [good.with(index, NaN), good, good, 1],
      [good, good.with(index, Infinity), good, 1],
      [good, good, good.with(index, -Infinity), 1],
      [good, good, good, good.with(index, -1)],
      [good, good, good, good.with(index, Infinity)],
    ]) {
      const error = errorOf(() => broad.findSpherePairs(...columns));
      expect(error).toMatchObject({ code: 'INVALID_ROW', index });
    }
  }
});

test.each([0, 1, 45, 19_900])('maxPairs %i allows exactly that many', (maxPairs) => {
  const rows = (1 + Math.sqrt(1 + 8 * maxPairs)) / 2;
  const broad = new BroadPhase({ capacity: rows + 1, maxPairs });
  expect(errorOf(() => broad.findPairs(rows + 1)).code).toBe('TOO_MANY_PAIRS');
  expectPairs(broad.findPairs(rows), boxPairs(new Float32Array(4 * rows), 2));
});

test.each(ALGORITHMS)('%s refuses a million coincident boxes with no tests', (algorithm) => {
  const broad = new BroadPhase({ capacity: 1e6, algorithm });
  expect(errorOf(() => broad.findPairs(1e6)).code).toBe('TOO_MANY_PAIRS');
  expect(broad.stats.tests).toBe(0);
});

test('a crowd of a million is refused long before all are compared', () => {
  const broad = new BroadPhase({ capacity: 1e6, maxPairs: 1e5 });
  broad.boxes.set([1, 1, 2, 2], 4 * 700_000);
  const zeros = new Float32Array(1e6);
  for (const algorithm of ALGORITHMS) {
    broad.algorithm = algorithm;
    for (const search of [
      () => broad.findPairs(1e6),
      () => broad.findPairsBetween(5e5, 5e5),
      () => broad.findCirclePairs(zeros, zeros, 1),
    ]) {
      expect(errorOf(search).code, algorithm).toBe('TOO_MANY_PAIRS');
      expect(broad.stats.tests, algorithm).toBeLessThan(1e7);
    }
    expect([...broad.findPairs(2)]).toEqual([0, 1]);
  }
});

test.for(['1', null, undefined, true, [1], 1n])('%o in a row is never a dead row', (stranger) => {
  for (const invalid of ['throw', 'skip']) {
    const broad = new BroadPhase({ capacity: 3, invalid });
    const [good, bad] = [
      [0, 1, 2],
      [0, stranger, 2],
    ];
    const calls = {
      x: () => broad.findCirclePairs(bad, good, 1),
      y: () => broad.findCirclePairsBetween(good, bad, 1, 1, 2),
      z: () => broad.separateSpheres([...good], [...good], bad, 1),
      radius: () => broad.findSpherePairs(good, good, good, bad),
      mass: () => broad.separateCircles([...good], [...good], 1, { mass: bad.with(0, 1) }),
    };
    for (const [name, call] of Object.entries(calls)) {
      const message = expect.stringMatching(new RegExp(`^Row 1 has (?!NaN).* for its ${name};`));
      expect(call).toThrow(expect.objectContaining({ code: 'INVALID_ROW', index: 1, message }));
    }
  }
});
