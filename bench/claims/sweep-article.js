// The sweep article's claims. Each verdict compares JS with JS; sweepbox's kernels are set beside
// each other where they show something more.
import { combine, exactly, over } from '../estimate.js';
import { comparison, count, ratio } from '../format.js';
import { boxScene, scenes } from '../scenes/scenes.js';
import { ArraySet, NeighboursOnly } from './active-sets.js';
import { boxesOf } from './boxes.js';
import { inTurn } from './claim.js';
import {
  countPairs,
  raceActiveSets,
  raceCells,
  raceKernels,
  raceLoop,
  raceSorts,
} from './sweep-races.js';

/** @type {Record<string, import('./claim.js').Claim>} */
export const sweepClaims = {
  S1: {
    text: '2,000 circles of mixed sizes in 200 × 200 leave about 26,000 candidates, 0.65% of brute force.',
    setUp:
      'The mixed scene. The article gives no radii, so 1 to 10 were chosen to give its count. Each figure may be off by 10%.',
    rules: {
      found: { what: 'Candidates', unit: 'count', atLeast: 23_400, atMost: 28_600 },
      share: {
        what: "Their share of brute force's tests",
        unit: 'percent',
        atLeast: 0.00585,
        atMost: 0.00715,
      },
    },
    async measure() {
      const found = countPairs(scenes.mixed(2000), new ArraySet());
      return {
        figures: { found, share: found / ((2000 * 1999) / 2) },
        remark: 'The article divides by n², not n(n − 1)/2.',
      };
    },
  },
  S2: {
    text: "Repairing the last frame's order by insertion sort is 3–4 times faster than sorting afresh, up to 5,000 objects that move less than their size.",
    setUp:
      'The sort alone, against Array.prototype.toSorted. Objects move a share of their size in each frame.',
    rules: {
      slowFew: {
        what: "The repair's speed over a fresh sort's: 500 objects, moving 5%",
        unit: 'ratio',
        atLeast: 3,
      },
      slowMany: { what: '5,000 objects, moving 5%', unit: 'ratio', atLeast: 3 },
      fastFew: { what: '500 objects, moving 90%', unit: 'ratio', atLeast: 3 },
      fastMany: { what: '5,000 objects, moving 90%', unit: 'ratio', atLeast: 3 },
    },
    async measure(options) {
      const motions = [0.05, 0.9].flatMap((speed) => [500, 5000].map((n) => ({ n, speed })));
      const [slowFew, slowMany, fastFew, fastMany] = await inTurn(motions, options, raceSorts);
      return { figures: { slowFew, slowMany, fastFew, fastMany } };
    },
  },
  S3: {
    text: 'A balanced tree as the active set is 40% faster than an array, from 5,000 dense objects.',
    setUp: 'A whole sweep of the mixed scene, with an array and with a treap of intervals.',
    rules: {
      few: { what: "The tree's speed over the array's, at 5,000", unit: 'ratio', atLeast: 1.3 },
      many: { what: 'The same at 20,000', unit: 'ratio', atLeast: 1.3 },
    },
    async measure(options) {
      const [few, many] = await inTurn([5000, 20_000], options, raceActiveSets);
      return { figures: { few, many } };
    },
  },
  S4: {
    text: 'A grid and then a sweep beats either alone, most of all with many static objects.',
    setUp:
      '10,000 boxes in one JS grid, whose cells are looped over or swept, at the best of three cell sizes. Static boxes are binned and sorted once.',
    rules: {
      moving: {
        what: 'The speed of both over the better one alone, with all moving',
        unit: 'ratio',
        atLeast: 1,
      },
      still: { what: 'The same, with 90% static', unit: 'ratio', atLeast: 1 },
      gain: {
        what: 'The second figure over the first, or over 1 if that is more',
        unit: 'ratio',
        atLeast: 1,
      },
    },
    async measure(options) {
      const scene = scenes.uniform(10_000);
      const boxes = boxesOf(scene);
      const races = [
        raceCells.bind(null, boxes, []),
        raceCells.bind(null, boxes.slice(0, 1000), boxes.slice(1000)),
        raceKernels.bind(null, scene),
      ];
      const times = await inTurn(races, options, (run, share) => run(share));
      const [moving, still, wasm] = times.map(({ grid, sweep, both }) =>
        over(combine(Math.min, [grid, sweep]), both),
      );
      return {
        figures: { moving, still, gain: over(still, combine(Math.max, [exactly(1), moving])) },
        remark: `In wasm, hybrid is ${comparison(wasm.value)} the better of grid and sweep.`,
      };
    },
  },
  S5: {
    text: 'A sweep copes better than a grid with widely varying sizes.',
    setUp:
      'The JS grid at its best cell size and the JS sweep, on 5,000 boxes of one size, and then of sizes from 2 to 1,000.',
    rules: {
      shift: {
        what: "How much varied sizes raise the sweep's speed over the grid's",
        unit: 'ratio',
        atLeast: 1.2,
      },
      onVaried: {
        what: "The sweep's speed over the grid's, on varied sizes",
        unit: 'ratio',
        atLeast: 1,
      },
    },
    async measure(options) {
      const varied = scenes.stadium(5000);
      const races = [
        raceCells.bind(null, boxesOf(scenes.uniform(5000)), []),
        raceCells.bind(null, boxesOf(varied), []),
        raceKernels.bind(null, varied),
      ];
      const times = await inTurn(races, options, (run, share) => run(share));
      const [onEqual, onVaried, wasm] = times.map(({ grid, sweep }) => over(grid, sweep));
      return {
        figures: { shift: over(onVaried, onEqual), onVaried },
        remark: `In wasm, on varied sizes, sweep is ${comparison(wasm.value)} grid.`,
      };
    },
  },
  S6: {
    text: 'Below a few dozen objects, brute force wins.',
    setUp: 'The uniform scene: the double loop against the event sweep and the grid.',
    rules: {
      at8: {
        what: "The loop's speed over the better of the two, at 8 boxes",
        unit: 'ratio',
        atLeast: 1,
      },
      at16: { what: 'The same at 16', unit: 'ratio', atLeast: 1 },
      at32: { what: 'The same at 32', unit: 'ratio', atLeast: 1 },
    },
    async measure(options) {
      const [at8, at16, at32, ...more] = await inTurn([8, 16, 32, 64, 128, 256], options, raceLoop);
      const [at64, at128, at256] = more.map(({ value }) => ratio(value));
      return {
        figures: { at8, at16, at32 },
        remark: `The loop has ${at64} their speed at 64, ${at128} at 128 and ${at256} at 256.`,
      };
    },
  },
  S7: {
    text: 'A new object needs testing only against its two neighbours in the active set.',
    setUp: 'The event sweep with that shortcut.',
    rules: {
      few: { what: 'Pairs lost among three boxes that all overlap', unit: 'count', atMost: 0 },
      many: { what: "Pairs lost on the article's own scene", unit: 'count', atMost: 0 },
    },
    async measure() {
      const three = boxScene(2, 3, (i) => [i, i, i + 5, i + 5]);
      const [few, many] = [three, scenes.mixed(2000)].map((scene) => {
        const all = countPairs(scene, new ArraySet());
        return { all, lost: all - countPairs(scene, new NeighboursOnly()) };
      });
      return {
        figures: { few: few.lost, many: many.lost },
        remark: `The two scenes have ${few.all} and ${count(many.all)} pairs.`,
      };
    },
  },
};
