// What one call accepts, over the map and its files together. Each amount is counted before the work
// that it stands for, since a small file can ask for a great deal.
import { SweepboxError } from '../runtime/error.js';

const MAX_DEPTH = 100;
const LIMITS = {
  characters: 2 ** 26,
  'XML elements, or JSON objects and arrays': 2 ** 21,
  'external files': 2 ** 12,
  tilesets: 2 ** 13,
  layers: 2 ** 12,
  chunks: 2 ** 18,
  'stored tiles': 2 ** 26,
  'tilemap cells': 2 ** 26,
  'cells under oversized tiles': 2 ** 24,
  objects: 2 ** 18,
  vertices: 2 ** 22,
  'property values': 2 ** 22,
};

/** @type {(what: string, most: number) => SweepboxError} */
export function tooMany(what, most) {
  return new SweepboxError(
    'CAPACITY',
    `There are too many ${what}; the most is ${most}. Split the map into several.`,
  );
}

/** @param {number} depth */
export function checkDepth(depth) {
  if (depth <= MAX_DEPTH) return;
  throw new SweepboxError(
    'CAPACITY',
    `It is nested more than ${MAX_DEPTH} deep. Use fewer levels of groups or of properties.`,
  );
}

export class Budget {
  #left = { ...LIMITS };

  /** @type {(what: keyof typeof LIMITS, amount?: number) => void} */
  spend(what, amount = 1) {
    this.#left[what] -= amount;
    if (this.#left[what] < 0) throw tooMany(what, LIMITS[what]);
  }
}
