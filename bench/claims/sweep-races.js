// The races that the sweep article's claims rest on.
import { boxKernel, checkedThrough } from '../contenders/contenders.js';
import { PairList } from '../contenders/pair-list.js';
import { combine, over, speedOver, timeOf } from '../estimate.js';
import { cycle, movingFrames, unrelatedFrames } from '../scenes/frames.js';
import { scenes } from '../scenes/scenes.js';
import { race } from '../timing.js';
import { ArraySet, TreeSet } from './active-sets.js';
import { allPairs, boxesOf, searcher } from './boxes.js';
import { cellSearch, loopOverCell, sweepCell } from './cells.js';
import { eventSweep, repairing, sortingAfresh } from './event-sweep.js';

/** @import { Scene } from '../scenes/scenes.js' */
/** @import { RaceOptions } from '../timing.js' */
/** @import { ActiveSet } from './active-sets.js' */
/** @import { Box } from './boxes.js' */

// Each method is given the best of these.
const GRID_CELLS = [20, 40, 80];
const SWEPT_CELLS = [80, 160, 320];

/** @param {import('../timing.js').Timing[]} timings */
const bestOf = (timings) => combine(Math.min, timings.map(timeOf));

/** @param {Scene} scene @param {ActiveSet} active */
export function countPairs(scene, active) {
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
export async function raceCells(movers, statics, options) {
  /** @type {(name: string, size: number, searchCell: typeof sweepCell) => ReturnType<typeof searcher>} */
  const enter = (name, size, searchCell) =>
    searcher(`${name} ${size}`, cellSearch(size, searchCell, statics), [movers]);
  const methods = [
    GRID_CELLS.map((size) => enter('grid', size, loopOverCell)),
    [enter('sweep', Number.POSITIVE_INFINITY, sweepCell)],
    SWEPT_CELLS.map((size) => enter('both', size, sweepCell)),
  ];
  const timings = await race(methods.flat(), options);
  const [grid, sweep, both] = methods.map(({ length }) => bestOf(timings.splice(0, length)));
  return { grid, sweep, both };
}

/**
 * The times of sweepbox's kernels of the same three methods.
 * @param {Scene} scene
 * @param {RaceOptions} options
 */
export async function raceKernels(scene, options) {
  const names = /** @type {const} */ (['grid', 'sweep', 'hybrid']);
  const kernels = names.map((name) => boxKernel(name, unrelatedFrames(scene)));
  const [grid, sweep, both] = (await race(kernels, options)).map(timeOf);
  return { grid, sweep, both };
}

/**
 * How many times as fast repairing is as sorting afresh, for the sort alone.
 * @param {{ n: number, speed: number }} motion
 * @param {RaceOptions} options
 */
export async function raceSorts({ n, speed }, options) {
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
  return speedOver(repaired, afresh);
}

/**
 * How many times as fast a whole sweep is with a tree as with an array.
 * @param {number} n
 * @param {RaceOptions} options
 */
export async function raceActiveSets(n, options) {
  const boxes = boxesOf(scenes.mixed(n));
  const contenders = Object.entries({ array: new ArraySet(), tree: new TreeSet() }).map(
    ([name, active]) => searcher(name, eventSweep(sortingAfresh(boxes), active), [boxes]),
  );
  const [array, tree] = await race(contenders, options);
  return speedOver(tree, array);
}

/**
 * How many times as fast the double loop is as the better of a sweep and a grid.
 * @param {number} n
 * @param {RaceOptions} options
 */
export async function raceLoop(n, options) {
  const boxes = boxesOf(scenes.uniform(n));
  const sweep = eventSweep(sortingAfresh(boxes), new ArraySet());
  const searches = { loop: allPairs, sweep, grid: cellSearch(GRID_CELLS[2], loopOverCell) };
  const contenders = Object.entries(searches).map(([name, find]) => searcher(name, find, [boxes]));
  const [loop, ...others] = await race(contenders, options);
  return over(bestOf(others), timeOf(loop));
}
