// The grid article's experiment: the sentence, the charts and the table.
import { describeWinner } from '../../bench/article.js';
import { count, timeOrSkipped } from '../../bench/format.js';
import { describeSkips } from '../../bench/report.js';
import { byId, show, showIf } from '../site/dom.js';
import { onThemeChange } from '../site/theme.js';
import { element, fillTable } from './elements.js';
import { mainSource, sources } from './sources.js';
import { drawTestsChart } from './tests-chart.js';
import { drawTimeChart } from './time-chart.js';

/** @import { Row, Timing } from '../../bench/timing.js' */

const sourceChooser = byId('table-source', HTMLSelectElement);
const figureChooser = byId('table-figure', HTMLSelectElement);

/** A row's cells, with the least figure in bold. @param {Row} row */
function cellsOf({ n, timings }) {
  const showsTests = figureChooser.value === 'tests';
  /** @param {Timing} timing */
  const figure = ({ ms, tests }) => (showsTests ? tests : ms) ?? Number.POSITIVE_INFINITY;
  const least = Math.min(...timings.map(figure));
  const cells = timings.map((timing) => {
    const text = showsTests ? count(timing.tests) : timeOrSkipped(timing);
    return figure(timing) === least ? element('b', {}, text) : text;
  });
  return [count(n), ...cells];
}

function drawTable() {
  const { rows } = Object.values(sources)[sourceChooser.selectedIndex];
  const head = ['Circles', ...rows[0].timings.map(({ name }) => name)];
  fillTable(byId('table'), head, rows.map(cellsOf));
  showIf('skips', describeSkips(rows).join(' '));
}

function drawCharts() {
  drawTimeChart();
  drawTestsChart();
}

/** @param {Row[]} rows This browser's, so far. */
export function drawExperiment(rows) {
  sources.browser.rows = rows;
  const main = mainSource();
  const invitation = main === sources.browser ? '' : ' Press Run to measure this browser.';
  show({
    verdict: describeWinner(main.rows[main.rows.length - 1]),
    'verdict-source': main.detail + invitation,
  });
  sourceChooser.options[0].disabled = rows.length === 0;
  if (rows.length <= 1) sourceChooser.value = main.name;
  drawCharts();
  drawTable();
}

sourceChooser.append(...Object.values(sources).map(({ name }) => new Option(name)));
sourceChooser.addEventListener('change', drawTable);
figureChooser.addEventListener('change', drawTable);
onThemeChange(drawCharts);
show({
  credit: `${sources.published.detail} Compare times only within one source.`,
});
