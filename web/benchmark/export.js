// A complete run as JSON or CSV.
import { pairCount } from '../../bench/timing.js';

/**
 * @typedef {object} Run
 * @property {string} date
 * @property {{ userAgent: string, cores: number }} browser
 * @property {import('./settings.js').Settings} settings
 * @property {object} timing How the batches were timed.
 * @property {(import('../../bench/timing.js').Row | import('../../bench/sections/claims.js').Finding)[]} rows
 */

/** @param {Run} run */
export const toJson = (run) => `${JSON.stringify(run, null, 2)}\n`;

/** @param {unknown} value */
function csvCell(value) {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet would take text that starts like this for a formula.
  const text = /^[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Run['rows'][number]} row @returns {object[]} */
function recordsOf(row) {
  if (!('timings' in row)) return [row];
  const race = { scene: row.scene, n: row.n, pairs: pairCount(row) };
  return row.timings.map(({ name, ms, tests, choice, samples, skipped }) => ({
    ...race,
    ...{ method: name, ms, tests, ran: choice, samples, skipped },
  }));
}

/** A line for each time or claim, each with the browser and the settings. @param {Run} run */
export function toCsv({ date, browser, settings, timing, rows }) {
  const pairs = Object.entries({ ...settings, ...timing }).map((pair) => pair.join('='));
  const context = {
    date,
    browser: browser.userAgent,
    cores: browser.cores,
    settings: pairs.join(' '),
  };
  const records = rows.flatMap(recordsOf).map((record) => ({ ...record, ...context }));
  const lines = [Object.keys(records[0]), ...records.map(Object.values)];
  return lines.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('');
}
