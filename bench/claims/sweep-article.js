// The sweep article's claims. Each verdict compares JS with JS; sweepbox's kernels are set beside
// each other where they show something more.
import { boxKernel, checkedThrough } from '../contenders/contenders.js';
import { PairList } from '../contenders/pair-list.js';
import { comparison, count, percent, ratio } from '../format.js';
import { cycle, movingFrames, unrelatedFrames } from '../scenes/frames.js';
import { boxScene, scenes } from '../scenes/scenes.js';
import { fastest, msOf, race } from '../timing.js';
import { ArraySet, NeighboursOnly, TreeSet } from './active-sets.js';
import { allPairs, boxesOf, searcher } from './boxes.js';
import { cellSearch, loopOverCell, sweepCell } from './cells.js';
import { inTurn, judge } from './claim.js';
import { eventSweep, repairing, sortingAfresh } from './event-sweep.js';

/** @import { Scene } from '../scenes/scenes.js' */
/** @import { RaceOptions } from '../timing.js' */
/** @import { ActiveSet } from './active-sets.js' */
/** @import { Box } from './boxes.js' */

// Each method is given the best of these.
const GRID_CELLS = [20, 40, 80];
const SWEPT_CELLS = [80, 160, 320];

/** @param {Scene} scene @param {ActiveSet} active */
function countPairs(scene, active) {
  const boxes = boxesOf(scene);
  const pairs = new PairList();
  eventSweep(sortingAfresh(boxes), active)(boxes, pairs);
  return pairs.take().length / 2;
}

/**
 * The times of a grid, a sweep and the two together, in JS.
 * @param {Box[]} movers
 * @param {Box[]} statics
 * @param {RaceOptions} options
 */
async function raceCells(movers, statics, options) {
  /** @type {(name: string, size: number, searchCell: typeof sweepCell) => ReturnType<typeof searcher>} */
  const enter = (name, size, searchCell) =>
    searcher(`${name} ${size}`, cellSearch(size, searchCell, statics), [movers]);
  const methods = [
    GRID_CELLS.map((size) => enter('grid', size, loopOverCell)),
    [enter('sweep', Number.POSITIVE_INFINITY, sweepCell)],
    SWEPT_CELLS.map((size) => enter('both', size, sweepCell)),
  ];
  const timings = await race(methods.flat(), options);
  const names = methods.map((contenders) => contenders.map(({ name }) => name));
  const [grid, sweep, both] = names.map((sizes) => fastest(timings, sizes).ms);
  return { grid, sweep, both };
}

/**
 * The times of sweepbox's kernels of the same three methods.
 * @param {Scene} scene
 * @param {RaceOptions} options
 */
async function raceKernels(scene, options) {
  const names = /** @type {const} */ (['grid', 'sweep', 'hybrid']);
  const kernels = names.map((name) => boxKernel(name, unrelatedFrames(scene)));
  const [grid, sweep, both] = (await race(kernels, options)).map(({ ms }) => Number(ms));
  return { grid, sweep, both };
}

/**
 * How many times as fast repairing is as sorting afresh, for the sort alone.
 * @param {{ n: number, speed: number }} motion
 * @param {RaceOptions} options
 */
async function raceSorts({ n, speed }, options) {
  const scenesInTurn = movingFrames(scenes.mixed(n), speed);
  const frames = scenesInTurn.map(boxesOf);
  const contenders = Object.entries({ sortingAfresh, repairing }).map(([name, create]) => {
    const sort = create(frames[0]);
    const next = cycle(frames);
    /** @param {ReturnType<typeof sort>} ends */
    const answer = (ends) => ends.reduce((sum, { at }, place) => sum + at * place, 0);
    return checkedThrough({ name, run: () => sort(next()), answer }, scenesInTurn);
  });
  const [afresh, repaired] = await race(contenders, options);
  return Number(afresh.ms) / Number(repaired.ms);
}

/**
 * How many times as fast a whole sweep is with a tree as with an array.
 * @param {number} n
 * @param {RaceOptions} options
 */
async function raceActiveSets(n, options) {
  const boxes = boxesOf(scenes.mixed(n));
  const contenders = Object.entries({ array: new ArraySet(), tree: new TreeSet() }).map(
    ([name, active]) => searcher(name, eventSweep(sortingAfresh(boxes), active), [boxes]),
  );
  const timings = await race(contenders, options);
  return msOf(timings, 'array') / msOf(timings, 'tree');
}

/**
 * Whether the double loop beats both a sweep and a grid.
 * @param {number} n
 * @param {RaceOptions} options
 */
async function bruteForceWins(n, options) {
  const boxes = boxesOf(scenes.uniform(n));
  const sweep = eventSweep(sortingAfresh(boxes), new ArraySet());
  const searches = { loop: allPairs, sweep, grid: cellSearch(GRID_CELLS[2], loopOverCell) };
  const contenders = Object.entries(searches).map(([name, find]) => searcher(name, find, [boxes]));
  return fastest(await race(contenders, options), Object.keys(searches)).name === 'loop';
}

/** @type {Record<string, import('./claim.js').Claim>} */
export const sweepClaims = {
  S1: {
    text: '2,000 circles of mixed sizes in 200 × 200 leave about 26,000 candidates, 0.65% of brute force.',
    async measure() {
      const found = countPairs(scenes.mixed(2000), new ArraySet());
      const share = found / ((2000 * 1999) / 2);
      return {
        measured:
          `Radii of 1 to 10 (the article gives none) leave ${count(found)}. That is ` +
          `${percent(share)} of brute force's tests: the article divides by n², not n(n − 1)/2.`,
        verdict: judge(Math.abs(found / 26_000 - 1) < 0.1, Math.abs(share / 0.0065 - 1) < 0.1),
      };
    },
  },
  S2: {
    text: "Repairing the last frame's order by insertion sort is 3–4 times faster than sorting afresh, up to 5,000 objects that move less than their size.",
    async measure(options) {
      const motions = [0.05, 0.9].flatMap((speed) => [500, 5000].map((n) => ({ n, speed })));
      const leads = await inTurn(motions, options, raceSorts);
      const [slowFew, slowMany, fastFew, fastMany] = leads.map(ratio);
      return {
        measured:
          `Moving 5% of their size a frame, the repair has ${slowFew} the speed of a fresh sort ` +
          `at 500 objects and ${slowMany} at 5,000. Moving 90%, it has ${fastFew} and ${fastMany}.`,
        verdict: judge(...leads.map((lead) => lead >= 3)),
      };
    },
  },
  S3: {
    text: 'A balanced tree as the active set is 40% faster than an array, from 5,000 dense objects.',
    async measure(options) {
      const leads = await inTurn([5000, 20_000], options, raceActiveSets);
      return {
        measured:
          `A sweep with the tree is ${comparison(leads[0])} one with the array at 5,000, and ` +
          `${comparison(leads[1])} it at 20,000.`,
        verdict: judge(...leads.map((lead) => lead >= 1.3)),
      };
    },
  },
  S4: {
    text: 'A grid and then a sweep beats either alone, most of all with many static objects.',
    async measure(options) {
      const scene = scenes.uniform(10_000);
      const boxes = boxesOf(scene);
      const races = [
        raceCells.bind(null, boxes, []),
        raceCells.bind(null, boxes.slice(0, 1000), boxes.slice(1000)),
        raceKernels.bind(null, scene),
      ];
      const times = await inTurn(races, options, (run, share) => run(share));
      const [moving, still, wasm] = times.map((ms) => Math.min(ms.grid, ms.sweep) / ms.both);
      return {
        measured:
          `On 10,000 boxes, the two together are ${comparison(moving)} the better one alone, and ` +
          `${comparison(still)} it when 90% are static. In wasm, hybrid is ${comparison(wasm)} ` +
          'the better of grid and sweep.',
        verdict: judge(moving > 1, still > 1, still > Math.max(1, moving)),
      };
    },
  },
  S5: {
    text: 'A sweep copes better than a grid with widely varying sizes.',
    async measure(options) {
      const varied = scenes.stadium(5000);
      const races = [
        raceCells.bind(null, boxesOf(scenes.uniform(5000)), []),
        raceCells.bind(null, boxesOf(varied), []),
        raceKernels.bind(null, varied),
      ];
      const times = await inTurn(races, options, (run, share) => run(share));
      const [onEqual, onVaried, wasm] = times.map(({ grid, sweep }) => grid / sweep);
      return {
        measured:
          `On 5,000 boxes of one size, the sweep is ${comparison(onEqual)} a grid with its best ` +
          `cell. With sizes from 2 to 1,000 it is ${comparison(onVaried)} the grid. In wasm, sweep ` +
          `is then ${comparison(wasm)} grid.`,
        verdict: judge(onVaried > 1.2 * onEqual, onVaried > 1),
      };
    },
  },
  S6: {
    text: 'Below a few dozen objects, brute force wins.',
    async measure(options) {
      const counts = [8, 16, 32, 64, 128, 256];
      const wins = await inTurn(counts, options, bruteForceWins);
      const won = counts.filter((_, i) => wins[i]);
      return {
        measured:
          `Of ${counts.join(', ')} boxes, the double loop beats both the sweep and the grid at ` +
          `${won.join(', ') || 'none'}.`,
        verdict: judge(...wins.slice(0, 3)),
      };
    },
  },
  S7: {
    text: 'A new object needs testing only against its two neighbours in the active set.',
    async measure() {
      const three = boxScene(2, 3, (i) => [i, i, i + 5, i + 5]);
      const [few, many] = [three, scenes.mixed(2000)].map((scene) => ({
        found: countPairs(scene, new NeighboursOnly()),
        all: countPairs(scene, new ArraySet()),
      }));
      return {
        measured:
          `It finds ${few.found} of the ${few.all} pairs among three boxes that all overlap, and ` +
          `${count(many.found)} of ${count(many.all)} on the article's own scene.`,
        verdict: judge(few.found === few.all, many.found === many.all),
      };
    },
  },
};
