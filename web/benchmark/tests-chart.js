// Each method's time against its tests, at one count.
import { JS_BRUTE, JS_HASH } from '../../bench/contenders/contenders.js';
import { comparison, count, time } from '../../bench/format.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { byId, show } from '../site/dom.js';
import { optionsFor } from './elements.js';
import { createLogChart, decades } from './log-chart.js';
import { mainSource, methodColors } from './sources.js';

const plot = createLogChart('tests-chart');
const chooser = byId('tests-count', HTMLSelectElement);
const compact = new Intl.NumberFormat('en', { notation: 'compact' });
/** The count to show once it has been measured. The article makes its point at 128. */
let wanted = 128;

/** @param {import('../../bench/timing.js').Row} row */
function describe({ n, timings }) {
  const [loop, hash] = [JS_BRUTE, JS_HASH].map((name) => timings.find((t) => t.name === name));
  if (!loop?.ms || !hash?.ms) return `at ${count(n)} circles, a JS method was skipped.`;
  return (
    `at ${count(n)} circles the JS hash does ${count(hash.tests)} tests to the double loop's ` +
    `${count(loop.tests)}, and is ${comparison(loop.ms / hash.ms)} it.`
  );
}

export function drawTestsChart() {
  const { name, rows } = mainSource();
  const row = rows.findLast(({ n }) => n <= wanted) ?? rows[0];
  for (const option of chooser.options) {
    option.disabled = !rows.some(({ n }) => String(n) === option.value);
  }
  chooser.value = String(row.n);
  const marks = row.timings
    .filter(({ ms }) => ms)
    .map(({ name, ms, tests = 0 }) => ({
      // A logarithmic axis has no zero.
      x: Math.max(1, tests),
      y: Number(ms),
      text: name,
      color: methodColors()[name],
      tip: `${name}: ${count(tests)} tests in ${time(ms)}`,
    }));
  plot({
    datasets: marks.map((mark) => ({
      data: [mark],
      clip: false,
      pointRadius: 5,
      pointHoverRadius: 6,
      backgroundColor: mark.color,
      borderWidth: 0,
    })),
    x: { title: 'Tests', ticks: decades(marks.map(({ x }) => x)), format: compact.format },
    marks,
  });
  show({ 'tests-caption': `${name}: ${describe(row)}` });
}

chooser.append(...optionsFor(ARTICLE_COUNTS));
chooser.addEventListener('change', () => {
  wanted = Number(chooser.value);
  drawTestsChart();
});
