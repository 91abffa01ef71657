// Races of whole frames: against the libraries that games use for the same work, and of sweepbox
// against itself.
import { ratio, timeOrSkipped } from '../format.js';
import { CLIFF_LOADERS, CROWD_LOADERS, LOADERS, runWorldSection } from '../worlds/index.js';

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

/** @type {(title: string, method: string, names: string[]) => import('../section.js').Section<Result[]>} */
const sectionOf = (title, method, names) => ({
  title,
  method,
  jobs: ({ quick }) =>
    names.map((name) => ({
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
});

export const worlds = sectionOf(
  'Worlds',
  'The time of a frame. Each contender plays its own copy of the scene.',
  // Only Node can force a collection and measure its heap.
  [...Object.keys(LOADERS), ...(globalThis.process ? ['churn'] : [])],
);

export const crowds = sectionOf(
  'Crowds',
  'The time to push circles apart until the sum of their squared depths is as small. It includes copying in and out.',
  Object.keys(CROWD_LOADERS),
);

export const cliffs = sectionOf(
  'Cliffs',
  'Inputs that an ordinary game may have, each beside an easier one that should cost about as much.',
  Object.keys(CLIFF_LOADERS),
);
