// What the two charts share: log-log axes in the site's colours, and text beside points.
import {
  Chart,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import { time } from '../../bench/format.js';
import { byId } from '../site/dom.js';
import { colors } from '../site/theme.js';

/** @typedef {{ x: number, y: number, text: string, color: string, isRinged?: boolean, isBelow?: boolean }} Mark */
/** @typedef {{ title: string, ticks: number[], format: (value: number) => string }} Axis */
/** @typedef {{ data: { x: number, y: number, tip: string }[] } & Record<string, unknown>} Series A Chart.js dataset. */
/**
 * @typedef {object} Plot
 * @property {Series[]} datasets
 * @property {Axis} x
 * @property {Mark[]} marks
 * @property {boolean} [showsBudget]
 */

const FRAME_MS = 1000 / 60;
const LINE_HEIGHT = 14;

Chart.register(LineElement, LogarithmicScale, PointElement, ScatterController, Tooltip);
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

/** The powers of ten that enclose some values. @param {number[]} values */
export function decades(values) {
  const known = values.length > 0 ? values : [1];
  const first = Math.floor(Math.log10(Math.min(...known)));
  const last = Math.floor(Math.log10(Math.max(...known))) + 1;
  return Array.from({ length: last - first + 1 }, (_, i) => 10 ** (first + i));
}

/** @param {Axis} axis @returns {import('chart.js').ScaleOptions<'logarithmic'>} */
const scaleFor = ({ title, ticks, format }) => ({
  type: 'logarithmic',
  min: ticks[0],
  max: ticks.at(-1),
  afterBuildTicks(scale) {
    scale.ticks = ticks.map((value) => ({ value }));
  },
  title: { display: true, text: title, color: colors.muted },
  ticks: { color: colors.muted, maxRotation: 0, callback: (value) => format(Number(value)) },
  grid: { color: `${colors.rule}99`, tickLength: 4 },
  border: { color: colors.muted },
});

/** @param {CanvasRenderingContext2D} context @param {Mark} label In pixels. */
function writeOverLines(context, { text, x, y, color }) {
  Object.assign(context, { strokeStyle: colors.surface, lineWidth: 4, fillStyle: color });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

/** @param {Chart} chart */
function drawBudget({ ctx, scales, chartArea: { left, right, top } }) {
  const y = scales.y.getPixelForValue(FRAME_MS);
  ctx.fillStyle = `${colors.accent}14`;
  ctx.fillRect(left, top, right - left, y - top);
  ctx.fillStyle = colors.accent;
  ctx.fillRect(left, y, right - left, 1);
  ctx.fillText('16.7 ms: one frame', left + 8, y - 9);
}

/** Each label takes the nearest free place beside its point. @param {Chart} chart @param {Mark[]} marks */
function drawMarks({ ctx, scales, chartArea }, marks) {
  const points = marks.map(({ x, y }) => ({
    x: scales.x.getPixelForValue(x) - 5,
    y: scales.y.getPixelForValue(y),
    width: 10,
  }));
  const taken = [...points];
  /** @param {(typeof points)[number]} place */
  const isFree = ({ x, y, width }) =>
    taken.every(
      (t) => Math.abs(t.y - y) >= LINE_HEIGHT - 1 || t.x > x + width || x > t.x + t.width,
    );
  marks.forEach((mark, i) => {
    const [x, y] = [points[i].x + 5, points[i].y];
    const { width } = ctx.measureText(mark.text);
    const places = (mark.isRinged ? [-1, 1, -2, 2] : [0, 1, -1, 2, -2, 3]).flatMap((lines) =>
      [x - 10 - width, x + 10].map((start) => ({ x: start, y: y + lines * LINE_HEIGHT, width })),
    );
    const inside = places.filter(({ x }) => x >= chartArea.left && x + width <= chartArea.right);
    // Lines rise to the right, so the room beside one is above left or below right.
    if (mark.isBelow)
      inside.sort((a, b) => Number(b.x > x && b.y > y) - Number(a.x > x && a.y > y));
    const place = inside.find(isFree) ?? inside[0] ?? places[0];
    taken.push(place);
    writeOverLines(ctx, { ...mark, ...place });
    if (!mark.isRinged) return;
    Object.assign(ctx, { strokeStyle: mark.color, lineWidth: 1.5 });
    ctx.beginPath();
    ctx.arc(x, y, 6.5, 0, 2 * Math.PI);
    ctx.stroke();
  });
}

/**
 * A chart with time on its vertical axis.
 * @param {string} canvasId
 * @returns {(plot: Plot) => void} Draws it afresh.
 */
export function createLogChart(canvasId) {
  /** @type {Plot | undefined} */
  let shown;
  /** @param {(chart: Chart) => unknown} draw @returns {(chart: Chart) => void} */
  const withText = (draw) => (chart) => {
    chart.ctx.save();
    const font = `600 11.5px ${Chart.defaults.font.family}`;
    Object.assign(chart.ctx, {
      font,
      textAlign: 'left',
      textBaseline: 'middle',
      lineJoin: 'round',
    });
    draw(chart);
    chart.ctx.restore();
  };
  const chart = new Chart(byId(canvasId, HTMLCanvasElement), {
    type: 'scatter',
    data: { datasets: /** @type {Plot['datasets']} */ ([]) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'nearest', intersect: false },
      plugins: { tooltip: { callbacks: { label: ({ raw }) => Object(raw).tip } } },
      scales: { x: { type: 'logarithmic' }, y: { type: 'logarithmic' } },
    },
    plugins: [
      {
        id: 'marks',
        beforeDatasetsDraw: withText((chart) => shown?.showsBudget && drawBudget(chart)),
        afterDatasetsDraw: withText((chart) => drawMarks(chart, shown?.marks ?? [])),
      },
    ],
  });
  return (plot) => {
    shown = plot;
    const times = plot.datasets.flatMap(({ data }) => data.map(({ y }) => y));
    const ticks = decades(plot.showsBudget ? [...times, FRAME_MS] : times);
    const y = scaleFor({ title: 'Time of a search', ticks, format: time });
    chart.data.datasets = plot.datasets;
    chart.options.scales = { x: scaleFor(plot.x), y };
    chart.update();
  };
}
