// Time against count from all three sources, with a legend that shows and hides them.
import { crossover, describeCrossover } from '../../bench/article.js';
import {
  FIXED_ALGORITHMS,
  JS_BRUTE,
  JS_HASH,
  JS_TYPED_GRID,
} from '../../bench/contenders/contenders.js';
import { count, time } from '../../bench/format.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { msOf } from '../../bench/timing.js';
import { byId, show } from '../site/dom.js';
import { colors } from '../site/theme.js';
import { element } from './elements.js';
import { createLogChart } from './log-chart.js';
import { mainSource, methodColors, sources } from './sources.js';

/** @import { Source } from './sources.js' */

const CHALLENGERS = [JS_HASH, JS_TYPED_GRID, 'auto'];
/** These tell the story, so the chart starts with them alone. */
const STORY = [JS_BRUTE, ...CHALLENGERS];
const plot = createLogChart('time-chart');
/** The methods and sources that the visitor has turned on or off. @type {Map<string, boolean>} */
const choices = new Map();

/** @param {string} name Of a method or a source. */
const isShown = (name) =>
  choices.get(name) ?? [...STORY, mainSource().name, sources.published.name].includes(name);

/** @param {Source} source @param {string} method @returns {import('./log-chart.js').Series} */
function lineOf(source, method) {
  const isBold = source === mainSource() && STORY.includes(method);
  const isPublished = source === sources.published;
  const color = methodColors()[method] + (isBold ? '' : 'c0');
  return {
    data: source.rows
      .map(({ n, timings }) => ({ x: n, y: msOf(timings, method) }))
      .filter(({ y }) => y > 0)
      .map(({ x, y }) => ({ x, y, tip: `${source.name}: ${method}, ${time(y)} at ${count(x)}` })),
    showLine: true,
    clip: false,
    order: isBold ? 0 : 1,
    borderColor: color,
    borderWidth: isBold ? 2.75 : 1.4,
    borderDash: source.dash,
    pointStyle: isPublished ? 'rect' : 'circle',
    pointRadius: isPublished ? 3.5 : source === sources.browser ? (isBold ? 3 : 1.75) : 0,
    pointBorderWidth: 1,
    backgroundColor: isPublished ? colors.surface : color,
  };
}

/** @param {Source} source @returns {import('./log-chart.js').Mark[]} */
function crossoversOf(source) {
  return CHALLENGERS.flatMap((method) => {
    const point = isShown(method) && crossover(source.rows, method);
    if (!point) return [];
    const isArticle = source === sources.published;
    const text = `${isArticle ? 'article: ' : ''}${count(Number(point.n.toPrecision(2)))}`;
    const color = methodColors()[method];
    return { x: point.n, y: point.ms, text, color, isRinged: true, isBelow: isArticle };
  });
}

function drawLegend() {
  for (const { box, swatch } of toggles) {
    box.checked = isShown(box.name);
    swatch.style.color = methodColors()[box.name] ?? '';
  }
  byId('sources').classList.toggle('unmeasured', mainSource() !== sources.browser);
}

export function drawTimeChart() {
  const main = mainSource();
  const visible = Object.values(sources).filter(({ name }) => isShown(name));
  const methods = Object.keys(methodColors()).filter(isShown);
  const datasets = visible
    .flatMap((source) => methods.map((method) => lineOf(source, method)))
    .filter(({ data }) => data.length > 0);
  plot({
    datasets,
    x: { title: 'Circles', ticks: ARTICLE_COUNTS, format: count },
    marks: visible.filter((s) => s === main || s === sources.published).flatMap(crossoversOf),
    showsBudget: true,
  });
  byId('time-chart').ariaLabel =
    `Time against count, as ${datasets.length} lines on log-log axes. The table below has the figures.`;
  const overtakes = CHALLENGERS.map((name) => `${name} ${describeCrossover(main.rows, name)}`);
  show({
    crossovers: `Rings mark where a method overtakes the JS double loop. ${main.name}: ${overtakes.join('; ')}.`,
  });
  drawLegend();
}

/** @param {string} legendId @param {string} name @param {string} className Of its swatch. */
function addToggle(legendId, name, className) {
  const box = element('input', { type: 'checkbox', name });
  const swatch = element('i', { className });
  box.addEventListener('change', () => {
    choices.set(name, box.checked);
    drawTimeChart();
  });
  byId(legendId).append(element('label', {}, box, swatch, name));
  return { box, swatch };
}

const toggles = [
  ...STORY.map((method) => addToggle('methods', method, 'dot')),
  ...FIXED_ALGORITHMS.map((method) => addToggle('kernels', method, 'dot')),
  ...Object.entries(sources).map(([id, { name }]) => addToggle('sources', name, id)),
];
