// The grid article's table, measured here with the wasm kernels beside it.
import { describeCrossover, raceArticle } from '../article.js';
import {
  ALGORITHMS,
  JS_BASELINES,
  JS_BRUTE,
  JS_HASH,
  JS_TYPED_GRID,
} from '../contenders/contenders.js';
import { count, ratio, time } from '../format.js';
import { describeWinner, ON_CIRCLES } from '../headline.js';
import { ARTICLE_COUNTS, published } from '../published.js';
import { autoChoice, casesOf, describeSkips, raceTable, target } from '../report.js';
import { autoOverBest } from '../scene-race.js';
import { jobsFor } from '../section.js';
import { fastest, msOf } from '../timing.js';

/** @import { Row } from '../timing.js' */

/** @param {Row[]} rows */
function targets(rows) {
  /** @type {(least: number, most: number, rivals: string[]) => [string, number][]} */
  const leads = (least, most, rivals) =>
    casesOf(
      rows.filter(({ n }) => least <= n && n <= most),
      (row) => leadOver(row, rivals),
    );
  return [
    target('16 and 32 circles, over the JS double loop', leads(16, 32, [JS_BRUTE]), { atLeast: 1 }),
    target('64 to 8,192, over the fastest JS', leads(64, 8192, JS_BASELINES), { atLeast: 2 }),
    target('8,192, over the JS typed grid', leads(8192, 8192, [JS_TYPED_GRID]), { atLeast: 3 }),
    target("auto's time over the best fixed one's", casesOf(rows, autoOverBest), { atMost: 1.2 }),
  ].flat();
}

/** @param {Row} row @param {string[]} rivals */
const leadOver = ({ timings }, rivals) => fastest(timings, rivals).ms / msOf(timings, 'auto');

/** @type {import('../report.js').Table} */
const publishedTable = {
  caption: `Published by ${published.author}, on another machine (${published.environment})`,
  head: ['n', 'double loop', 'hash', 'double loop tests', 'hash tests', 'hash ÷ double loop'],
  body: published.rows.map(({ n, bruteMs, gridMs, bruteTests, gridTests }) => [
    count(n),
    time(bruteMs),
    time(gridMs),
    count(bruteTests),
    count(gridTests),
    ratio(gridMs / bruteMs),
  ]),
};

/** @type {import('../section.js').Section<Row>} */
export const article = {
  title: "The grid article's experiment",
  method: 'Circles of radius 10 in 2000 × 2000. The kernels copy in from plain typed arrays.',
  jobs: ({ counts = ARTICLE_COUNTS }) => jobsFor(['article'], counts, raceArticle),
  report: (rows) => ({
    tables: [
      publishedTable,
      {
        caption: 'Time on this machine',
        ...raceTable(rows, {
          chose: autoChoice,
          'JS ÷ auto': (row) => ratio(leadOver(row, JS_BASELINES)),
          'auto ÷ best': (row) => ratio(autoOverBest(row)),
        }),
      },
      { caption: 'Tests', ...raceTable(rows, {}, ({ tests }) => count(tests)) },
      {
        caption: 'Crossovers',
        head: ['method', 'beats the JS double loop'],
        body: [JS_HASH, JS_TYPED_GRID, ...ALGORITHMS].map((name) => [
          name,
          describeCrossover(rows, name),
        ]),
      },
    ],
    notes: [describeWinner(rows[rows.length - 1], ON_CIRCLES), describeSkips(rows).join('\n')],
    targets: targets(rows),
  }),
};
