// Runs one task, and reports as it goes. The page ends the worker to cancel it, or to stop a call.

import { withThreads } from '../../bench/contenders/threads.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { raceScene } from '../../bench/scene-race.js';
import { allScenes } from '../../bench/scenes/all-scenes.js';
import { jobsFor } from '../../bench/section.js';
import { article } from '../../bench/sections/article.js';
import { claims } from '../../bench/sections/claims.js';
import { runWatched } from '../../bench/watchdog.js';

/** @import { Section } from '../../bench/section.js' */
/** @import { Settings, Task } from './settings.js' */
/**
 * @typedef {object} Request
 * @property {Task} task
 * @property {Settings} settings
 * @property {import('../../bench/timing.js').RaceOptions} options
 * @property {import('../../bench/watchdog.js').Checkpoint} checkpoint
 */

/** @param {Settings} settings @returns {Section<unknown>} */
const sceneSection = ({ scene, n, threads }) => ({
  title: scene,
  method: '',
  jobs: () =>
    jobsFor([scene], [n], async (which, options) => {
      const boxes = allScenes[scene](n);
      if (!threads) return { ...which, timings: await raceScene(boxes, options) };
      return withThreads(boxes, undefined, async (enter, threads) => {
        const timings = await raceScene(boxes, options, (frames) => [enter(frames)]);
        return { ...which, threads, timings };
      });
    }),
  report: () => ({ tables: [] }),
});

/** @param {Request} request */
function perform({ task, settings, options, checkpoint }) {
  const section = { article, claims, scene: sceneSection(settings) }[task];
  const selection = { counts: ARTICLE_COUNTS.filter((n) => n <= settings.max) };
  return runWatched(section, { selection, options, checkpoint }, (message) => postMessage(message));
}

addEventListener('message', ({ data }) => perform(data).catch(reportError));
