// Runs one task, and reports as it goes. The page cancels it by ending the worker.

import { withThreads } from '../../bench/contenders/threads.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { raceScene } from '../../bench/scene-race.js';
import { allScenes } from '../../bench/scenes/all-scenes.js';
import { jobsFor, runSection } from '../../bench/section.js';
import { article } from '../../bench/sections/article.js';
import { claims } from '../../bench/sections/claims.js';
import { timerStep } from '../../bench/timing.js';

/** @import { Section } from '../../bench/section.js' */
/** @import { Settings, Task } from './settings.js' */
/**
 * @typedef {{ type: 'progress', fraction: number, label: string }
 *   | { type: 'row', row: unknown }
 *   | { type: 'done', failures: string[], timing: object }} Message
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

/** @param {Message} message */
const send = (message) => postMessage(message);

/** @param {Task} task @param {Settings} settings */
async function perform(task, settings) {
  /** @type {Section<any>} */
  const section = { article, claims, scene: sceneSection(settings) }[task];
  const timerStepMs = timerStep();
  const options = {
    warmups: 5,
    samples: settings.samples,
    batchMs: Math.max(10, 12 * timerStepMs),
    budgetMs: 100 * settings.samples,
    limitMs: settings.limit,
  };
  const counts = ARTICLE_COUNTS.filter((n) => n <= settings.max);
  const { failures } = await runSection(section, { counts }, options, {
    onProgress: (fraction, label) => send({ type: 'progress', fraction, label }),
    onRow: (row) => send({ type: 'row', row }),
  });
  send({ type: 'done', failures, timing: { ...options, timerStepMs } });
}

addEventListener('message', ({ data }) => perform(data.task, data.settings).catch(reportError));
