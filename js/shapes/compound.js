// `compound`, in either dimension: it writes the recipe that sweepbox/shapes.h describes.
import {
  CAPACITY,
  FLIP_X,
  MAX_COMPOUND_DEPTH,
  MAX_COMPOUND_NUMBERS,
  MAX_COMPOUND_PARTS,
  MAX_EXTENT,
  SHAPE_KIND,
} from '../generated/layout-common.js';
import { describe } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';
import { PART_NUMBERS, partAt } from './arguments.js';
import { createShape, isShape, makeShape, shapeData, takeBlock } from './shape.js';
import { sharedStage } from './space.js';

/** @import { Shape } from './shape.js' */
/** @import { Pose, Space } from './space.js' */

/** @type {(shape: Shape) => number} How many compounds lie within one another in a shape. */
function depthOf(shape) {
  if (shape.kind !== 'compound') return 0;
  return 1 + shape.parts.reduce((most, part) => Math.max(most, depthOf(part.shape)), 0);
}

/** @type {(has: string, most: number) => SweepboxError} */
function tooLarge(has, most) {
  return new SweepboxError(
    'CAPACITY',
    `A compound has ${has}; the most is ${most}. Simplify it, or split it between bodies.`,
  );
}

/** @type {(space: Space, parts: unknown) => Pose[]} */
function readParts(space, parts) {
  if (!Array.isArray(parts) || parts.length === 0) {
    throw new SweepboxError(
      'INVALID_SHAPE',
      `A compound's parts are ${describe(parts)}; they must be an array of one or more placed ` +
        'shapes, as in [{ shape, x, y }].',
    );
  }
  if (parts.length > MAX_COMPOUND_PARTS)
    throw tooLarge(`${parts.length} parts`, MAX_COMPOUND_PARTS);
  return Array.from(parts, (part, i) =>
    space.readPose(`parts[${i}]`, isShape(part) ? { shape: part } : part),
  );
}

/** @type {(space: Space, parts: unknown) => any} */
export function compoundIn(space, parts) {
  const { dim } = space;
  const poses = readParts(space, parts);
  let count = 0;
  for (const { shape } of poses) count += PART_NUMBERS[dim] + shapeData(shape).numbers.length;
  if (count > MAX_COMPOUND_NUMBERS) throw tooLarge(`${count} numbers in all`, MAX_COMPOUND_NUMBERS);
  if (poses.some(({ shape }) => depthOf(shape) === MAX_COMPOUND_DEPTH)) {
    throw tooLarge(`${MAX_COMPOUND_DEPTH + 1} levels of compounds`, MAX_COMPOUND_DEPTH);
  }

  const stage = sharedStage(space);
  const numbers = new Float64Array(count);
  let at = 0;
  const given = poses.map((pose, i) => {
    stage.place(stage.at.placed, `parts[${i}]`, pose);
    const { shape, x, y, z, orientation, scale, flips } = /** @type {any} */ (pose);
    const own = shapeData(shape);
    const placing = dim === 2 ? [x, y, orientation] : [x, y, z, ...orientation];
    numbers.set([...placing, scale, flips / FLIP_X, SHAPE_KIND[own.kind], own.numbers.length], at);
    const part = partAt(dim, numbers, at, shape);
    numbers.set(own.numbers, at + PART_NUMBERS[dim]);
    at += PART_NUMBERS[dim] + own.numbers.length;
    return part;
  });
  const status = createShape(stage, SHAPE_KIND.compound, numbers);
  if (status === CAPACITY) throw noMemory('for a compound');
  if (status) {
    throw new SweepboxError(
      'INVALID_SHAPE',
      `A compound's part reaches beyond ±${MAX_EXTENT}; move it nearer, or scale it down.`,
    );
  }
  const args = { kind: 'compound', parts: Object.freeze(given) };
  return makeShape(dim, 'compound', numbers, takeBlock(stage), args);
}
