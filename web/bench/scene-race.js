// Every algorithm and the npm peers on one scene of boxes.
import { ALGORITHMS, boxKernel, checkedThrough, FIXED_ALGORITHMS } from './contenders.js';
import { movingFrames, unrelatedFrames } from './frames.js';
import { hardDescriptions, hardScenes } from './hard-scenes.js';
import { BOX_INTERSECT, FLATBUSH, peers, RBUSH } from './peers.js';
import { descriptions, scenes } from './scenes.js';
import { fastest, msOf, race } from './timing.js';

/** @import { Row } from './article.js' */
/** @import { Scene } from './scenes.js' */
/** @import { Contender, RaceOptions } from './timing.js' */

/** @type {Record<string, (n: number) => Scene>} */
export const allScenes = { ...scenes, ...hardScenes };
/** @type {Record<string, string>} */
export const allDescriptions = { ...descriptions, ...hardDescriptions };

export const PEERS = [FLATBUSH, BOX_INTERSECT, RBUSH];

/**
 * With no help from the previous frame.
 * @param {{ scene: string, n: number }} which
 * @param {RaceOptions} [options]
 * @param {(frames: Scene[]) => Contender[]} [guests] Further contenders.
 * @returns {Promise<Row>}
 */
export async function raceScene({ scene, n }, options, guests = () => []) {
  const frames = unrelatedFrames(allScenes[scene](n));
  const kernels = ALGORITHMS.map((algorithm) => boxKernel(algorithm, frames));
  const contenders = [...kernels, ...guests(frames), ...(await peers(frames.slice(0, 1)))];
  return { scene, n, timings: await race(contenders, options) };
}

/**
 * With each frame following from the last.
 * @param {{ scene: string, n: number, speed: number }} which
 * @param {RaceOptions} [options]
 * @returns {Promise<Row>}
 */
export async function raceMoving({ scene, n, speed }, options) {
  const frames = movingFrames(allScenes[scene](n), speed);
  const kernels = ALGORITHMS.map((algorithm) => boxKernel(algorithm, frames));
  const contenders = [...kernels, ...(await peers(frames))].map((c) => checkedThrough(c, frames));
  return { scene, n, timings: await race(contenders, options) };
}

/** How many times as fast auto is as the faster of Flatbush and box-intersect. @param {Row} row */
export const leadOverPeers = ({ timings }) =>
  fastest(timings, [FLATBUSH, BOX_INTERSECT]).ms / msOf(timings, 'auto');

/** Auto's time over that of the best fixed algorithm. @param {Row} row */
export const autoOverBest = ({ timings }) =>
  msOf(timings, 'auto') / fastest(timings, FIXED_ALGORITHMS).ms;
