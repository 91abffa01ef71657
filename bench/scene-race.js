// Every algorithm and the npm peers on one scene of boxes.
import {
  ALGORITHMS,
  BOX_INTERSECT,
  boxKernel,
  checkedThrough,
  FIXED_ALGORITHMS,
  FLATBUSH,
} from './contenders/contenders.js';
import { boxIntersect, peers } from './contenders/peers.js';
import { movingFrames, unrelatedFrames } from './scenes/frames.js';
import { fastest, msOf, race } from './timing.js';

/** @import { Scene } from './scenes/scenes.js' */
/** @import { Contender, RaceOptions, Row } from './timing.js' */

/**
 * With no help from the previous frame.
 * @param {Scene} scene
 * @param {RaceOptions} options
 * @param {(frames: Scene[]) => Contender[]} [guests] Further contenders.
 */
export async function raceScene(scene, options, guests = () => []) {
  const frames = unrelatedFrames(scene);
  const kernels = ALGORITHMS.map((algorithm) => boxKernel(algorithm, frames));
  return race([...kernels, ...guests(frames), ...(await peers([scene]))], options);
}

/**
 * With each frame following from the last.
 * @param {Scene} scene
 * @param {number} speed
 * @param {RaceOptions} options
 */
export async function raceMoving(scene, speed, options) {
  const frames = movingFrames(scene, speed);
  const kernels = ALGORITHMS.map((algorithm) => boxKernel(algorithm, frames));
  const contenders = [...kernels, ...(await peers(frames))].map((c) => checkedThrough(c, frames));
  return race(contenders, options);
}

/**
 * Only the pairs between a scene's first rows and the rest.
 * @param {Scene} scene
 * @param {number} countA
 * @param {RaceOptions} options
 */
export async function raceBetween(scene, countA, options) {
  const frames = unrelatedFrames(scene, countA);
  const kernels = ALGORITHMS.map((algorithm) => boxKernel(algorithm, frames, countA));
  const peer = await boxIntersect([scene], countA);
  // In 3D, version 1.0.2 gives some pairs with the two sets' indices swapped.
  return race([...kernels, scene.dim === 3 ? { ...peer, answer: undefined } : peer], options);
}

/** How many times as fast auto is as the faster of Flatbush and box-intersect. @param {Row} row */
export const leadOverPeers = ({ timings }) =>
  fastest(timings, [FLATBUSH, BOX_INTERSECT]).ms / msOf(timings, 'auto');

/** Auto's time over that of the best fixed algorithm. @param {Row} row */
export const autoOverBest = ({ timings }) =>
  msOf(timings, 'auto') / fastest(timings, FIXED_ALGORITHMS).ms;
