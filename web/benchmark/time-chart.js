// Time against count from all three sources, with a legend that shows and hides them.
import { crossover, describeCrossover } from '../../bench/article.js';
import { JS_HASH, JS_TYPED_GRID } from '../../bench/contenders/contenders.js';
import { count, time } from '../../bench/format.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { msOf } from '../../bench/timing.js';
import { byId, show } from '../site/dom.js';
import { colors } from '../site/theme.js';
import { element } from './elements.js';
import { createLogChart } from './log-chart.js';
import { HEADLINE, mainSource, methodColors, sources } from './sources.js';

/** @import { Source } from './sources.js' */

const CHALLENGERS = [JS_HASH, JS_TYPED_GRID, 'auto'];
const plot = createLogChart('time-chart');
/** The names of methods and of sources. @type {Set<string>} */
const hidden = new Set();

/** @param {Source} source @param {string} method @returns {import('./log-chart.js').Series} */
function lineOf(source, method) {
  const isBold = source === mainSource() && HEADLINE.includes(method);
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
    const point = hidden.has(method) ? null : crossover(source.rows, method);
    if (!point) return [];
    const whose = source === sources.published ? 'article: ' : '';
    const text = `${whose}${count(Number(point.n.toPrecision(2)))}`;
    return { x: point.n, y: point.ms, text, color: methodColors()[method], isRinged: true };
  });
}

export function drawTimeChart() {
  const main = mainSource();
  const visible = Object.values(sources).filter(({ name }) => !hidden.has(name));
  const methods = Object.keys(methodColors()).filter((method) => !hidden.has(method));
  plot({
    datasets: visible.flatMap((source) =>
      methods
        .filter((method) => source === main || HEADLINE.includes(method))
        .map((method) => lineOf(source, method)),
    ),
    x: { title: 'Circles', ticks: ARTICLE_COUNTS, format: count },
    marks: visible.filter((s) => s === main || s === sources.published).flatMap(crossoversOf),
    showsBudget: true,
  });
  const overtakes = CHALLENGERS.map((name) => `${name} ${describeCrossover(main.rows, name)}`);
  show({
    crossovers: `Rings mark where a method overtakes the JS double loop: ${overtakes.join('; ')}.`,
  });
  for (const [method, color] of Object.entries(methodColors())) {
    byId('methods')
      .querySelector(`[name="${method}"] ~ i`)
      ?.setAttribute('style', `color:${color}`);
  }
}

/** @param {string} name @param {string} className Of its swatch. */
function toggle(name, className) {
  const box = element('input', { type: 'checkbox', name, checked: true });
  const swatch = element('i', { className });
  box.addEventListener('change', () => {
    if (box.checked) hidden.delete(name);
    else hidden.add(name);
    drawTimeChart();
  });
  return element('label', {}, box, swatch, name);
}

byId('methods').append(...Object.keys(methodColors()).map((method) => toggle(method, 'dot')));
byId('sources').append(...Object.entries(sources).map(([id, { name }]) => toggle(name, id)));
