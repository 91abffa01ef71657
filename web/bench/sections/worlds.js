// Whole worlds against the libraries that games use for the same work.
import { ratio, timeOrSkipped } from '../format.js';
import { target } from '../report.js';
import { race } from '../timing.js';
import { races } from '../worlds/index.js';
import { startChecked } from '../worlds/race.js';

/** @import { Timing } from '../timing.js' */
/** @typedef {{ scene: string, timings: Timing[] }} WorldRow */

/** Each contender's time over the first's. @param {Timing[]} timings */
const ratiosOf = (timings) => timings.map(({ ms }) => (ms ?? Number.NaN) / Number(timings[0].ms));

/** @param {WorldRow} row */
function targetsOf({ scene, timings }) {
  const ratios = ratiosOf(timings);
  return races[scene].contenders.flatMap(({ name, lead, allowance }, i) => {
    if (!lead && !allowance) return [];
    const what = `${scene}: ${name} over ${timings[0].name}`;
    return target(what, [['', ratios[i]]], { atLeast: lead, atMost: allowance });
  });
}

/** @type {import('../section.js').Section<WorldRow>} */
export const worlds = {
  title: 'Worlds',
  method: 'The time of a frame. Each contender plays its own copy of the scene.',
  jobs: () =>
    Object.entries(races).map(([scene, entry]) => ({
      name: scene,
      async run(options) {
        const frames = startChecked(entry);
        const contenders = entry.contenders.map(({ name }, i) => ({ name, run: frames[i] }));
        return { scene, timings: await race(contenders, { ...options, only: undefined }) };
      },
    })),
  report: (rows) => ({
    tables: rows.map(({ scene, timings }) => ({
      caption: `${scene}: ${races[scene].title}. ${races[scene].method}`,
      head: ['contender', 'time', 'over the first'],
      body: timings.map((t, i) => [t.name, timeOrSkipped(t), ratio(ratiosOf(timings)[i])]),
    })),
    targets: rows.flatMap(targetsOf),
  }),
};
