// The sections that race every algorithm against the npm peers.

import { ratio } from '../format.js';
import {
  autoChoice,
  casesOf,
  describeCaveats,
  describeSkips,
  raceTable,
  target,
} from '../report.js';
import { autoOverBest, leadOverPeers, raceBetween, raceMoving, raceScene } from '../scene-race.js';
import { allScenes } from '../scenes/all-scenes.js';
import { hardCounts, hardScenes } from '../scenes/hard-scenes.js';
import { boxScene, rng, scenes, side, suite as suiteScenes } from '../scenes/scenes.js';
import { jobsFor } from '../section.js';
import { geometricMean } from '../timing.js';

/** @import { Report } from '../report.js' */
/** @import { Scene } from '../scenes/scenes.js' */
/** @import { Section } from '../section.js' */
/** @import { RaceOptions, Row } from '../timing.js' */

const OVER_PEERS = 'over the faster of Flatbush and box-intersect';
const FEWEST_FOR_TARGET = 3000;

/**
 * @param {Row[]} rows
 * @param {import('../report.js').Target[]} targets Beside that of auto against the best.
 * @returns {Report}
 */
const reportOn = (rows, targets) => ({
  tables: [
    raceTable(rows, {
      chose: autoChoice,
      'peer ÷ auto': (row) => ratio(leadOverPeers(row)),
      'auto ÷ best': (row) => ratio(autoOverBest(row)),
    }),
  ],
  notes: [[...describeSkips(rows), ...describeCaveats(rows)].join('\n')],
  targets: [
    ...targets,
    ...target("auto's time over the best fixed one's", casesOf(rows, autoOverBest), {
      atMost: 1.2,
    }),
  ],
});

/** @param {Row[]} rows */
function reportOnOtherScenes(rows) {
  const large = rows.filter(({ n }) => n >= FEWEST_FOR_TARGET);
  const leads = casesOf(large, leadOverPeers);
  return reportOn(rows, target(`Each scene, ${OVER_PEERS}`, leads, { atLeast: 10 }));
}

/** @type {(which: { scene: string, n: number }, options: RaceOptions) => Promise<Row>} */
const raceNamed = async ({ scene, n }, options) => ({
  scene,
  n,
  timings: await raceScene(allScenes[scene](n), options),
});

/** @type {Section<Row>} */
export const suite = {
  title: 'The suite',
  method: 'Copying in and validation included. Rows are reversed between frames.',
  jobs: ({ counts }) =>
    suiteScenes.flatMap(([name, n]) => jobsFor([name], counts ?? [n], raceNamed)),
  report(rows) {
    const isWhole = rows.length === suiteScenes.length;
    const mean = isWhole ? geometricMean(rows.map(leadOverPeers)) : Number.NaN;
    return reportOn(rows, [
      ...target(`Each scene, ${OVER_PEERS}`, casesOf(rows, leadOverPeers), { atLeast: 15 }),
      ...target('The geometric mean of that', [['', mean]], { atLeast: 35 }),
    ]);
  },
};

/** @type {Section<Row>} */
export const hard = {
  title: 'Hard scenes',
  method: 'As the suite, on scenes that each break one assumption.',
  jobs: ({ counts = hardCounts }) => jobsFor(Object.keys(hardScenes), counts, raceNamed),
  report: reportOnOtherScenes,
};

/** @type {Section<Row>} */
export const files = {
  title: 'Your boxes',
  method: 'As the suite, on the files given.',
  jobs: ({ files = {} }) =>
    Object.entries(files).flatMap(([name, boxes]) =>
      jobsFor([name], [boxes.n], async (which, options) => ({
        ...which,
        timings: await raceScene(boxes, options),
      })),
    ),
  report: reportOnOtherScenes,
};

/** @type {Section<Row>} */
export const moving = {
  title: 'Moving scenes',
  method: 'Each frame follows from the last. A box moves the given share of its size in a frame.',
  jobs: ({ counts = [10_000] }) =>
    [0.02, 0.5].flatMap((speed) =>
      jobsFor(['uniform', 'clusters', 'needles', 'cubes'], counts, async (which, options) => ({
        scene: `${which.scene} (${speed})`,
        n: which.n,
        timings: await raceMoving(allScenes[which.scene](which.n), speed, options),
      })),
    ),
  report: reportOnOtherScenes,
};

/** Half the boxes lie on one spot, and the rest are spread out. @param {number} n */
function crowd(n, r = rng(41)) {
  return boxScene(2, n, (i) => {
    const spread = i < n / 2 ? 1 : side(n);
    const [x, y] = [r() * spread, r() * spread];
    return [x, y, x + 20, y + 20];
  });
}

/** @type {Record<string, [make: (n: number) => Scene, shareInFirstSet: number]>} */
const TWO_SETS = {
  uniform: [scenes.uniform, 0.5],
  clusters: [scenes.clusters, 0.5],
  stadium: [scenes.stadium, 0.5],
  cubes: [scenes.cubes, 0.5],
  few: [scenes.uniform, 0.01],
  crowd: [crowd, 0.5],
};

/** @type {Section<Row>} */
export const between = {
  title: 'Two sets',
  method:
    "findPairsBetween beside box-intersect's two-set mode, whose 3D answer is wrong and is not " +
    "compared. The sets are halves, but the first is 1% in 'few', and on one spot in 'crowd'.",
  jobs: ({ counts = [20_000] }) =>
    jobsFor(Object.keys(TWO_SETS), counts, async ({ scene, n }, options) => {
      const [make, share] = TWO_SETS[scene];
      return { scene, n, timings: await raceBetween(make(n), Math.ceil(n * share), options) };
    }),
  report: reportOnOtherScenes,
};
