import { describe, expect, test } from 'vitest';
import { hardScenes } from '../../bench/scenes/hard-scenes.js';
import { scenes, suite } from '../../bench/scenes/scenes.js';
import { ALGORITHMS, checkBoxes, holding } from './helpers.js';

describe('every algorithm finds the oracle’s pairs', () => {
  test.each(suite)('%s at %i', (name, count, pairs) => {
    const { boxes, dim } = scenes[name](count);
    const algorithms = ALGORITHMS.filter((algorithm) => algorithm !== 'brute' || count <= 20_000);
    expect(checkBoxes(boxes, { dimensions: dim, algorithms })).toBe(pairs);
  });

  test.each(Object.entries({ ...scenes, ...hardScenes }))('%s, in each way', (_, scene) => {
    const { boxes, dim: dimensions } = scene(3001);
    expect(checkBoxes(boxes, { dimensions })).toBeGreaterThan(0);
    for (const split of [5, 1500, 2900]) checkBoxes(boxes, { dimensions, split });
    const margin = Math.min(boxes.at(-dimensions) - boxes.at(-2 * dimensions), 3);
    checkBoxes(boxes, { dimensions, margin });
    for (const cellSize of [1e-30, 3.6, 1e30]) {
      checkBoxes(boxes, { dimensions, cellSize, algorithms: ['grid'] });
    }
  });

  test.each(Object.entries(hardScenes))('%s at 8,500, where cuts nest', (_, scene) => {
    const { boxes, dim } = scene(8500);
    checkBoxes(boxes, { dimensions: dim, algorithms: ['auto'] });
    checkBoxes(boxes, { dimensions: dim, algorithms: ['auto'], split: 5000 });
  });
});

test('the counts that Pierre Terdiman published', () => {
  const broad = holding(scenes.pruning(100_000).boxes, { dimensions: 3 });
  for (const algorithm of ALGORITHMS.filter((name) => name !== 'brute')) {
    broad.algorithm = algorithm;
    expect(broad.findPairs(10_000).length / 2, algorithm).toBe(11_811);
    expect(broad.findPairs(100_000).length / 2, algorithm).toBe(1_144_045);
  }
});

describe('auto never goes quadratic', () => {
  test.each(Object.entries({ ...scenes, ...hardScenes }))('%s', (_, scene) => {
    const { boxes, dim, n } = scene(20_000);
    const broad = holding(boxes, { dimensions: dim });
    broad.findPairs(n);
    expect(broad.stats.tests).toBeLessThan(200 * n + 20 * broad.stats.pairs);
  });

  test('on a crowd within one of two sets', () => {
    const { boxes, n } = scenes.uniform(40_000);
    const broad = holding(boxes);
    for (let row = 0; row < n / 2; row++) broad.boxes.set([500, 500, 501, 501], 4 * row);
    broad.findPairsBetween(n / 2, n / 2);
    expect(broad.stats.tests).toBeLessThan(200 * n + 20 * broad.stats.pairs);
  });
});

test('boxes beyond those that auto samples do not pile up in its sweep', () => {
  for (let n = 4000; n <= 16_000; n += 1000) {
    const broad = holding(scenes.needles(n).boxes);
    broad.findPairs(n);
    expect(broad.stats.tests / n, `${n} needles`).toBeLessThan(3);
  }
});
