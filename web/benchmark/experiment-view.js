// The grid article's experiment: the sentence, the charts and the table.
import { describeWinner, ON_CIRCLES } from '../../bench/headline.js';
import { show } from '../site/dom.js';
import { onThemeChange } from '../site/theme.js';
import { drawTable } from './figures-table.js';
import { describeRun, mainSource, sources } from './sources.js';
import { drawTestsChart } from './tests-chart.js';
import { drawTimeChart } from './time-chart.js';

function drawCharts() {
  drawTimeChart();
  drawTestsChart();
}

/** @param {import('./run.js').Run} [run] */
export function drawExperiment(run) {
  sources.browser.rows = run?.rows ?? [];
  const { rows } = mainSource();
  show({
    verdict: describeWinner(rows[rows.length - 1], ON_CIRCLES),
    'verdict-source': run?.rows.length
      ? describeRun(run)
      : `${sources.recorded.detail} Press Run to measure this browser.`,
  });
  drawCharts();
  drawTable();
}

onThemeChange(drawCharts);
show({ credit: `${sources.published.detail} Compare times only within one machine.` });
