// A complete run as JSON or CSV. Every figure says whose it is.

import { publishedRows } from '../../bench/article.js';
import { MARGIN } from '../../bench/estimate.js';
import { published } from '../../bench/published.js';
import { pairCount } from '../../bench/timing.js';
import { linkTo, settingsOf } from './settings.js';

/** @import { Finding } from '../../bench/sections/claims.js' */
/** @import { Row } from '../../bench/timing.js' */
/** @typedef {ReturnType<typeof recordOf>} RunRecord */

/** The page sets these beside the experiment's figures, so an export does too. */
const ARTICLE = {
  source: `Published by ${published.author}, on another machine (${published.environment})`,
  rows: publishedRows,
};

/**
 * @param {import('./run.js').Run} run
 * @param {{ userAgent: string, cores: number }} browser
 * @param {string} address Of the page.
 */
export const recordOf = ({ task, date, settings, timing, rows }, browser, address) => ({
  source: "Measured in this browser by sweepbox's benchmark page",
  date: date.toISOString(),
  browser,
  link: new URL(linkTo(task, settings), address).href,
  settings: settingsOf(task, settings),
  timing: task === 'claims' ? { ...timing, limitMs: undefined, margin: MARGIN } : timing,
  /** @type {(Row | Finding)[]} */
  rows,
  article: task === 'article' ? ARTICLE : undefined,
});

/** @param {RunRecord} record */
export const toJson = (record) => `${JSON.stringify(record, null, 2)}\n`;

/** @param {unknown} value */
function csvCell(value) {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet would take text that starts like this for a formula.
  const text = /^[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Row} row */
function timesIn(row) {
  const pairs = pairCount(row);
  const race = { scene: row.scene, n: row.n, pairs: Number.isNaN(pairs) ? undefined : pairs };
  return row.timings.map(({ name, ms, spread, tests, choice, samples, skipped, caveat }) => ({
    ...race,
    ...{ method: name, ms, lowMs: spread?.[0], highMs: spread?.[1] },
    ...{ tests, ran: choice, samples, skipped, caveat },
  }));
}

/** @param {Finding} finding */
const partsIn = ({ id, claim, verdict, setUp, remark, parts }) =>
  parts.map(({ what, unit, atLeast, atMost, value, low, high, verdict: partVerdict }) => ({
    ...{ id, claim, verdict, part: what, unit, atLeast, atMost },
    ...{ value, low, high, partVerdict, setUp, remark },
  }));

/** @type {(rows: RunRecord['rows'], context: object) => Record<string, unknown>[]} */
const linesOf = (rows, context) =>
  rows
    .flatMap((row) => /** @type {object[]} */ ('timings' in row ? timesIn(row) : partsIn(row)))
    .map((line) => ({ ...line, ...context }));

/** A line for each time, or each part of a claim. @param {RunRecord} record */
export function toCsv({ source, date, browser, link, settings, timing, rows, article }) {
  const used = Object.entries({ ...settings, ...timing }).filter(
    ([, value]) => value !== undefined,
  );
  const context = {
    ...{ source, date, browser: browser.userAgent, cores: browser.cores },
    ...{ settings: used.map((pair) => pair.join('=')).join(' '), link },
  };
  const lines = linesOf(rows, context);
  if (article) lines.push(...linesOf(article.rows, { source: article.source }));
  const head = Object.keys(lines[0]);
  const table = [head, ...lines.map((line) => head.map((column) => line[column]))];
  return table.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('');
}
