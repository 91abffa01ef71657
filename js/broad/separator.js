// Pushes balls apart in a second instance, which is made on first use. Its memory can then grow
// without detaching a broad phase's `boxes`, and no one who only searches pays for it.
import broadModule from '../generated/broad.js';
import { ROUND_CROWD } from '../generated/layout-broad.js';
import { MAX_COORDINATE, TOO_MANY_PAIRS } from '../generated/layout-common.js';
import {
  checkCount,
  checkIterations,
  checkOptions,
  invalidArgument,
  isList,
} from '../runtime/check.js';
import {
  checkColumn,
  checkDistinct,
  checkOutput,
  getColumn,
  putColumn,
} from '../runtime/columns.js';
import { compile, Instance } from '../runtime/wasm.js';
import { invalidCrowdRow, overCapacity, tooManyPairs, wrongType } from './errors.js';

/** @import { Kernel } from './kernel.js' */

/**
 * @typedef {object} SeparateOptions
 * @property {number} [count] Default `x.length`.
 * @property {number} [iterations] The most passes to make: 4 by default, and at most 1,024.
 * @property {ArrayLike<number>} [mass] Each above 0. `Infinity` is never moved.
 * @property {number} [margin] The gap to leave. By default, the broad phase's own.
 */

const OPTIONS = ['count', 'iterations', 'mass', 'margin'];
const AXES = ['x', 'y', 'z'];
const NO_OPTIONS = {};
/** The columns are the axes, and then these. */
const [RADII, MASSES, COLUMNS] = [3, 4, 5];
const ALIGNMENT = 16;

/** @param {number} bytes */
const aligned = (bytes) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** @type {(centres: any[], radius: unknown, mass: unknown, count: number) => void} */
function checkColumns(centres, radius, mass, count) {
  for (let axis = 0; axis < centres.length; axis++) {
    checkColumn(AXES[axis], centres[axis], count);
    checkOutput(AXES[axis], centres[axis], count);
  }
  checkDistinct(centres[0], centres[1], centres[2]);
  if (isList(radius)) checkColumn('radius', radius, count);
  else if (typeof radius !== 'number')
    throw invalidArgument('radius', radius, 'a number or an array');
  if (mass !== undefined) checkColumn('mass', mass, count);
}

/** @type {(instance: Instance, address: number, name: string, values: any, count: number) => void} */
function putNumbers(instance, address, name, values, count) {
  const stranger = putColumn(instance, address, values, count);
  if (stranger >= 0) throw wrongType(name, stranger, values[stranger]);
}

/** @type {WeakRef<Instance> | undefined} */
let shared;

/** It keeps nothing between calls, so all broad phases share one, for as long as any is alive. */
function sharedInstance() {
  const instance = shared?.deref() ?? new Instance(compile(broadModule), { take_pairs: () => 0 });
  shared = new WeakRef(instance);
  return instance;
}

export class Separator {
  /** @type {Instance | undefined} */
  #instance;

  /** @type {(kernel: Kernel, centres: any[], radius: any, options?: SeparateOptions) => void} */
  separate({ settings, capacity }, centres, radius, options = NO_OPTIONS) {
    const dim = centres.length;
    checkOptions(dim === 2 ? 'separateCircles' : 'separateSpheres', options, OPTIONS);
    if (!isList(centres[0])) throw invalidArgument('x', centres[0], 'an array of numbers');
    const { count = centres[0].length, iterations = 4, mass, margin = settings.margin } = options;
    checkIterations(iterations);
    if (checkCount('count', count) > capacity) throw overCapacity(count, capacity);
    if (typeof margin !== 'number' || !(margin >= 0 && margin <= MAX_COORDINATE)) {
      throw invalidArgument('margin', margin, `a number from 0 to ${MAX_COORDINATE}`);
    }
    checkColumns(centres, radius, mass, count);

    this.#instance ??= sharedInstance();
    const instance = this.#instance;
    const { exports } = instance;
    const culprit = aligned(exports.free_memory());
    const crowd = culprit + ALIGNMENT;
    const first = aligned(crowd + ROUND_CROWD.BYTES);
    const stride = aligned(count * Float64Array.BYTES_PER_ELEMENT);
    const block = first + COLUMNS * stride;
    const end = block + exports.sb_separation_bytes(dim, count);
    if (end > instance.u8.length) instance.growTo(end);
    for (let axis = 0; axis < dim; axis++)
      putNumbers(instance, first + axis * stride, AXES[axis], centres[axis], count);
    const hasRadii = typeof radius !== 'number';
    if (hasRadii) putNumbers(instance, first + RADII * stride, 'radius', radius, count);
    if (mass) putNumbers(instance, first + MASSES * stride, 'mass', mass, count);

    const { u8, u32, f64 } = instance;
    for (let axis = 0; axis < AXES.length; axis++) {
      u32[((crowd + ROUND_CROWD.centre) >>> 2) + axis] = axis < dim ? first + axis * stride : 0;
    }
    u32[(crowd + ROUND_CROWD.radii) >>> 2] = hasRadii ? first + RADII * stride : 0;
    f64[(crowd + ROUND_CROWD.radius) >>> 3] = hasRadii ? 0 : radius;
    u32[(crowd + ROUND_CROWD.masses) >>> 2] = mass ? first + MASSES * stride : 0;
    f64[(crowd + ROUND_CROWD.margin) >>> 3] = margin;
    u32[(crowd + ROUND_CROWD.count) >>> 2] = count;
    u32[(crowd + ROUND_CROWD.iterations) >>> 2] = iterations;
    // In C a limit of 0 means no limit.
    u32[(crowd + ROUND_CROWD.max_pairs) >>> 2] = settings.maxPairs || 1;
    u8[crowd + ROUND_CROWD.skip_invalid] = Number(settings.invalid === 'skip');
    const status = exports.sb_separate_rounds(block, crowd, culprit);
    if (status === TOO_MANY_PAIRS)
      throw tooManyPairs(settings.maxPairs, 'pairs that overlap or nearly do');
    if (status) {
      const row = u32[culprit >>> 2];
      const centre = centres.map((values) => values[row]);
      throw invalidCrowdRow(row, centre, hasRadii ? radius[row] : radius, mass ? mass[row] : 1);
    }
    for (let axis = 0; axis < dim; axis++)
      getColumn(instance, first + axis * stride, centres[axis], count);
  }
}
