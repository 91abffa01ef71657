// Where the experiment's figures come from, and how each source and method is drawn.
import { publishedRows } from '../../bench/article.js';
import { JS_BRUTE, JS_HASH, JS_TYPED_GRID } from '../../bench/contenders/contenders.js';
import { published } from '../../bench/published.js';
import recorded from '../../bench/results/article.json' with { type: 'json' };
import { colors } from '../site/theme.js';
import { describeSettings } from './settings.js';

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} heading Of its columns.
 * @property {string} detail
 * @property {number[]} dash
 * @property {import('../../bench/timing.js').Row[]} rows
 */

/** @type {Record<'browser' | 'recorded' | 'published', Source>} */
export const sources = {
  browser: {
    name: 'This browser',
    heading: 'Here',
    detail: 'Measured in this browser.',
    dash: [],
    rows: [],
  },
  recorded: {
    name: 'Recorded in Node',
    heading: 'Node',
    detail: `Recorded by this project on ${recorded.environment}.`,
    dash: [8, 4],
    rows: recorded.rows,
  },
  published: {
    name: 'The article (another machine)',
    heading: 'Article',
    detail: `The article's figures were published by ${published.author} in ${published.source}, on another machine (${published.environment}).`,
    dash: [2, 4],
    rows: publishedRows,
  },
};

/** The source that the page speaks of. Until a run has begun, that is the recorded one. */
export const mainSource = () =>
  sources.browser.rows.length > 0 ? sources.browser : sources.recorded;

/** Says whose a run's figures are. @param {import('./run.js').Run} run */
export function describeRun({ task, settings, state }) {
  const rest = state === 'cancelled' || state === 'failed' ? ' The run is incomplete.' : '';
  return `Measured in this browser, for ${describeSettings(task, settings)}.${rest}`;
}

/** Each method's colour in the present theme. @returns {Record<string, string>} */
export const methodColors = () => ({
  [JS_BRUTE]: colors.ink,
  [JS_HASH]: colors.gold,
  [JS_TYPED_GRID]: colors.green,
  auto: colors.accent,
  brute: colors.muted,
  grid: colors.blue,
  sweep: colors.teal,
  hybrid: colors.violet,
  bvh: '#cf5fa3',
  'interval-tree': '#a5806b',
});
