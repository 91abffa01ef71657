// Whole worlds against the libraries that games use for the same work.
import { ratio, timeOrSkipped } from '../format.js';
import { runWorldSection, WORLD_SECTIONS } from '../worlds/index.js';

/** @import { Result } from '../worlds/race.js' */

/** @param {Result} result @returns {import('../report.js').Table} */
const tableOf = ({ title, method, timings }) => ({
  caption: `${title}. ${method}`,
  head: ['contender', 'time', 'over the first'],
  body: timings.map((timing) => [
    timing.name,
    timeOrSkipped(timing),
    ratio((timing.ms ?? Number.NaN) / Number(timings[0].ms)),
  ]),
});

/** @type {import('../section.js').Section<Result[]>} */
export const worlds = {
  title: 'Worlds',
  method: 'The time of a frame. Each contender plays its own copy of the scene.',
  jobs: ({ quick }) =>
    WORLD_SECTIONS.map((name) => ({
      name,
      async run({ referee, clock }) {
        const results = [];
        const options = { quick, referee, clock };
        for await (const result of runWorldSection(name, options)) results.push(result);
        return results;
      },
    })),
  readings: (results) => results.flatMap(({ readings = [] }) => readings),
  report: (rows) => ({
    tables: rows.flat().map(tableOf),
    targets: rows
      .flat()
      .flatMap(({ title, targets }) =>
        targets.map(({ text, measured, met }) => ({ what: title, goal: text, measured, met })),
      ),
  }),
};
