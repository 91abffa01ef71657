// The experiment's table, with the article's figures beside those of the same methods here.
import {
  FIXED_ALGORITHMS,
  JS_BRUTE,
  JS_HASH,
  JS_TYPED_GRID,
} from '../../bench/contenders/contenders.js';
import { isLevel } from '../../bench/estimate.js';
import { count, timeOrSkipped } from '../../bench/format.js';
import { ranked } from '../../bench/headline.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { describeSkips } from '../../bench/report.js';
import { byId, show, showIf } from '../site/dom.js';
import { element } from './elements.js';
import { cueScrolling } from './scroll-cue.js';
import { mainSource, sources } from './sources.js';

/** @import { Timing } from '../../bench/timing.js' */
/** @import { Source } from './sources.js' */
/** @typedef {{ heading: string, source: Source, method: string }} Column */

const chooser = byId('table-figure', HTMLSelectElement);

/**
 * The columns under each top heading. Auto comes first, where a narrow screen still shows it.
 * @param {Source} source
 * @returns {Record<string, Column[]>}
 */
function groupsFor(source) {
  /** @param {string} method */
  const kernel = (method) => ({ heading: method, source, method });
  /** @param {string} method @param {Source[]} from */
  const bySource = (method, ...from) =>
    from.map((source) => ({ heading: source.heading, source, method }));
  return {
    Wasm: [kernel('auto')],
    [JS_BRUTE]: bySource(JS_BRUTE, source, sources.published),
    [JS_HASH]: bySource(JS_HASH, source, sources.published),
    [JS_TYPED_GRID]: bySource(JS_TYPED_GRID, source),
    'Wasm, with the algorithm fixed': FIXED_ALGORITHMS.map(kernel),
  };
}

/** @param {Timing} timing @param {Timing[]} timings Of its race. */
function isBest(timing, timings) {
  if (chooser.value === 'time') return !timing.skipped && isLevel(timing, ranked(timings)[0]);
  return timing.tests === Math.min(...timings.flatMap(({ tests }) => tests ?? []));
}

/** @param {Column} column @param {number} n */
function figureAt({ source, method }, n) {
  const timings = source.rows.find((row) => row.n === n)?.timings ?? [];
  const timing = timings.find(({ name }) => name === method);
  if (!timing) return '–';
  const text = chooser.value === 'time' ? timeOrSkipped(timing) : count(timing.tests);
  return source !== sources.published && isBest(timing, timings) ? element('b', {}, text) : text;
}

export function drawTable() {
  const main = mainSource();
  const groups = Object.entries(groupsFor(main));
  const columns = groups.flatMap(([, group]) =>
    group.map((column, at) => {
      const classes = [at === 0 && 'first', column.source !== main && 'quoted'];
      return { ...column, className: classes.filter(Boolean).join(' ') };
    }),
  );
  const head = [
    [
      element('th', { scope: 'col', rowSpan: 2, className: 'count' }, 'Circles'),
      ...groups.map(([name, { length }]) =>
        element('th', { colSpan: length, className: 'first group' }, name),
      ),
    ],
    columns.map(({ heading, className }) => element('th', { scope: 'col', className }, heading)),
  ];
  const body = ARTICLE_COUNTS.map((n) => [
    element('th', { scope: 'row', className: 'count' }, count(n)),
    ...columns.map((column) => element('td', { className: column.className }, figureAt(column, n))),
  ]);
  /** @param {HTMLElement[]} cells */
  const line = (cells) => element('tr', {}, ...cells);
  byId('table').replaceChildren(
    element('thead', {}, ...head.map(line)),
    element('tbody', {}, ...body.map(line)),
  );

  const bold =
    chooser.value === 'time' ? 'the fastest, and any too close to it to call' : 'the fewest';
  show({ 'table-key': `${main.detail} The shaded columns are the article's. Bold marks ${bold}.` });
  showIf('skips', describeSkips(main.rows).join(' '));
}

chooser.addEventListener('change', drawTable);
cueScrolling(byId('table-scroll'), byId('table-cue', HTMLButtonElement));
