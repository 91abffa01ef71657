// Sequences of scenes, for contenders to cycle through.
import { rng } from './scenes.js';

/** @import { Scene } from './scenes.js' */

/** @param {Float32Array} rows @param {number} width */
function reverseRows(rows, width) {
  const reversed = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at += width) {
    for (let k = 0; k < width; k++) reversed[rows.length - width - at + k] = rows[at + k];
  }
  return reversed;
}

/**
 * A scene, then the same with its rows reversed: equal work, but what a contender remembers of one
 * frame is of no use in the next.
 * @template {Scene} S
 * @param {S} scene
 * @param {number} [countA] This many first rows are a set of their own, and stay first.
 * @returns {S[]}
 */
export function unrelatedFrames(scene, countA = 0) {
  const width = 2 * scene.dim;
  const boxes = new Float32Array(scene.boxes.length);
  boxes.set(reverseRows(scene.boxes.subarray(0, countA * width), width));
  boxes.set(reverseRows(scene.boxes.subarray(countA * width), width), countA * width);
  return [scene, { ...scene, boxes, circles: scene.circles && reverseRows(scene.circles, 3) }];
}

/**
 * Boxes that travel out in straight lines and back, so that the last frame leads to the first.
 * @param {Scene} scene
 * @param {number} speed How far a box moves in a frame, as a share of its shortest side.
 * @param {number} [movingShare] The rest stand still.
 * @returns {Scene[]}
 */
export function movingFrames({ dim, n, boxes }, speed, movingShare = 1) {
  const r = rng(40);
  const steps = new Float32Array(boxes.length);
  for (let at = 0; at < boxes.length; at += 2 * dim) {
    if (r() >= movingShare) continue;
    const direction = Array.from({ length: dim }, () => r() - 0.5);
    const size = Math.min(...direction.map((_, k) => boxes[at + dim + k] - boxes[at + k]));
    const step = direction.map((v) => (v / Math.hypot(...direction)) * size * speed);
    steps.set([...step, ...step], at);
  }
  return [0, 1, 2, 3, 4, 3, 2, 1].map((time) => ({
    dim,
    n,
    boxes: boxes.map((v, i) => v + steps[i] * time),
  }));
}

/**
 * Returns the items in turn, for ever.
 * @template T
 * @param {T[]} items
 * @returns {() => T}
 */
export function cycle(items) {
  let at = -1;
  return () => {
    at = at + 1 === items.length ? 0 : at + 1;
    return items[at];
  };
}
