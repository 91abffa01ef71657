// A field of static boxes, as dense at every count: they cover about 6% of it.
import { box, World } from 'sweepbox';
import { rng } from './scenes.js';

/** @typedef {{ x: number, y: number, width: number, height: number }} Block `x, y` is the centre. */

/** @param {number} count */
export const fieldSide = (count) => 56 * Math.sqrt(count);

/**
 * @param {number} count
 * @returns {Block[]}
 */
export function createBlocks(count) {
  const random = rng(5);
  const side = fieldSide(count);
  return Array.from({ length: count }, () => ({
    x: side * random(),
    y: side * random(),
    width: 4 + 20 * random(),
    height: 4 + 20 * random(),
  }));
}

/**
 * A world of the blocks, each with its index as `data`.
 * @param {Block[]} blocks
 */
export function worldOf(blocks) {
  const world = new World();
  blocks.forEach(({ x, y, width, height }, data) => {
    world.add({ shape: box(width, height), x, y, isStatic: true, data });
  });
  return world;
}

/**
 * The squared distance from a point to a block.
 * @param {Block} block
 * @param {number} x
 * @param {number} y
 */
export function squaredDistance(block, x, y) {
  const dx = Math.max(0, Math.abs(x - block.x) - block.width / 2);
  const dy = Math.max(0, Math.abs(y - block.y) - block.height / 2);
  return dx * dx + dy * dy;
}
