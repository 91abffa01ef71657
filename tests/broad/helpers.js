import { expect } from 'vitest';
import { BroadPhase, SweepboxError } from '../../js/broad.js';
import { boxPairs, differences, pairSet } from '../oracle/pairs.js';

export const ALGORITHMS = ['auto', 'brute', 'grid', 'sweep', 'hybrid', 'bvh', 'interval-tree'];

export function expectPairs(flat, expected, label) {
  expect(differences(pairSet(flat), expected), label).toEqual([]);
}

/** A BroadPhase that holds exactly these flat rows. */
export function holding(boxes, options = {}) {
  const capacity = boxes.length / (2 * (options.dimensions ?? 2));
  const broad = new BroadPhase({ capacity, ...options });
  broad.boxes.set(boxes);
  return broad;
}

export function withEachAlgorithm(broad, search, expected, algorithms = ALGORITHMS) {
  for (const algorithm of algorithms) {
    broad.algorithm = algorithm;
    expectPairs(search(), expected, algorithm);
  }
}

/** Checks every algorithm against the oracle, and returns how many pairs there are. */
export function checkBoxes(boxes, { split, algorithms, ...options } = {}) {
  const broad = holding(boxes, options);
  const expected = boxPairs(broad.boxes, options.dimensions ?? 2, {
    margin: options.margin,
    split,
  });
  const search = () =>
    split === undefined
      ? broad.findPairs(broad.capacity)
      : broad.findPairsBetween(split, broad.capacity - split);
  withEachAlgorithm(broad, search, expected, algorithms);
  return expected.length;
}

export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(SweepboxError);
    return error;
  }
  expect.unreachable('It did not throw.');
}
