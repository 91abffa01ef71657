// Boxes as plain objects, as the sweep article's code has them.

import { PairList } from '../contenders/pair-list.js';
import { cycle } from '../scenes/frames.js';
import { digest } from '../timing.js';

/** @import { Scene } from '../scenes/scenes.js' */
/** @typedef {{ id: number, minX: number, minY: number, maxX: number, maxY: number }} Box */
/** @typedef {(boxes: Box[], pairs: PairList) => void} Search */

/** @param {Scene} scene In 2D. @returns {Box[]} */
export const boxesOf = ({ n, boxes }) =>
  Array.from({ length: n }, (_, id) => {
    const [minX, minY, maxX, maxY] = boxes.subarray(4 * id, 4 * id + 4);
    return { id, minX, minY, maxX, maxY };
  });

/** @param {Box} a @param {Box} b */
export const meetInY = (a, b) => a.minY <= b.maxY && b.minY <= a.maxY;

/** @param {Box} a @param {Box} b */
export const meet = (a, b) => a.minX <= b.maxX && b.minX <= a.maxX && meetInY(a, b);

/** @type {Search} */
export function allPairs(boxes, pairs) {
  for (let i = 0; i < boxes.length; i++) {
    for (let j = i + 1; j < boxes.length; j++) {
      if (meet(boxes[i], boxes[j])) pairs.add(boxes[i].id, boxes[j].id);
    }
  }
}

/**
 * @param {string} name
 * @param {Search} search
 * @param {Box[][]} frames
 * @returns {import('../timing.js').Contender}
 */
export function searcher(name, search, frames) {
  const next = cycle(frames);
  const pairs = new PairList();
  const run = () => {
    search(next(), pairs);
    return pairs.take();
  };
  return { name, run, answer: digest };
}
