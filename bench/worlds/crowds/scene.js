// Crowds of circles to push apart, and the measure of how well that has been done.
import Flatbush from 'flatbush';
import { rng } from '../../scenes/scenes.js';

/**
 * @typedef {object} Crowd
 * @property {number} count
 * @property {number} side
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {Float64Array} radii
 * @property {Float64Array} masses Each is its radius squared, which is d3-force's rule.
 */

/**
 * Circles dropped at random, whose areas add up to a share of a square's.
 * @type {(count: number, least: number, most: number, cover: number) => Crowd}
 */
export function createCrowd(count, least, most, cover) {
  const random = rng(31);
  const radii = Float64Array.from({ length: count }, () => least + (most - least) * random());
  const masses = radii.map((radius) => radius ** 2);
  const side = Math.sqrt((Math.PI * masses.reduce((sum, mass) => sum + mass)) / cover);
  const [x, y] = [0, 1].map(() => radii.map(() => side * random()));
  return { count, side, x, y, radii, masses };
}

/**
 * The sum of the squared depths.
 * @type {(crowd: Crowd, x: ArrayLike<number>, y: ArrayLike<number>) => number}
 */
export function overlapOf({ count, radii }, x, y) {
  const index = new Flatbush(count);
  /** @type {(i: number) => [number, number, number, number]} */
  const boundsOf = (i) => [x[i] - radii[i], y[i] - radii[i], x[i] + radii[i], y[i] + radii[i]];
  for (let i = 0; i < count; i++) index.add(...boundsOf(i));
  index.finish();
  let sum = 0;
  for (let i = 0; i < count; i++) {
    for (const j of index.search(...boundsOf(i))) {
      const depth = radii[i] + radii[j] - Math.hypot(x[i] - x[j], y[i] - y[j]);
      if (i < j && depth > 0) sum += depth ** 2;
    }
  }
  return sum;
}
