// Results as tables and targets: plain data, for a page or a terminal to lay out.

import { count, ratio, timeOrSkipped } from './format.js';
import { pairCount } from './timing.js';

/** @import { Row, Timing } from './timing.js' */
/**
 * @typedef {object} Table
 * @property {string} [caption]
 * @property {string[]} head
 * @property {string[][]} body
 * @property {boolean} [isProse] Its cells are sentences, not figures.
 */
/**
 * @typedef {object} Target
 * @property {string} what
 * @property {string} goal
 * @property {string} measured The worst case, and any others that miss.
 * @property {boolean} met
 */
/** @typedef {{ tables: Table[], notes?: string[], targets?: Target[], failures?: string[] }} Report */
/** @typedef {{ atLeast?: number, atMost?: number, format?: (value: number) => string }} Goal */

/**
 * Judges a goal by its worst case. Cases that were not measured are left out, and without any
 * there is no verdict.
 * @param {string} what
 * @param {[label: string, value: number][]} cases
 * @param {Goal} goal
 * @returns {Target[]} One or none.
 */
export function target(what, cases, { atLeast, atMost, format = ratio }) {
  const limit = atLeast ?? Number(atMost);
  const sign = atLeast === undefined ? -1 : 1;
  const worstFirst = cases
    .filter(([, value]) => Number.isFinite(value))
    .sort(([, a], [, b]) => sign * (a - b));
  if (worstFirst.length === 0) return [];
  const misses = worstFirst.filter(([, value]) => sign * value < sign * limit);
  const measured = (misses.length > 0 ? misses : worstFirst.slice(0, 1))
    .map(([label, value]) => (label ? `${format(value)} (${label})` : format(value)))
    .join(', ');
  const goal = `${sign > 0 ? 'at least' : 'at most'} ${format(limit)}`;
  return [{ what, goal, measured, met: misses.length === 0 }];
}

/**
 * One case of a target for each race.
 * @template {Row} R
 * @param {R[]} rows
 * @param {(row: R) => number} measure
 * @returns {[string, number][]}
 */
export const casesOf = (rows, measure) =>
  rows.map((row) => [`${row.scene} ${count(row.n)}`, measure(row)]);

/**
 * A line for each race and a column for each contender.
 * @template {Row} R
 * @param {R[]} rows
 * @param {Record<string, (row: R) => string>} [more] Further columns, by their headings.
 * @param {(timing: Timing) => string} [cell]
 * @returns {Table}
 */
export function raceTable(rows, more = {}, cell = timeOrSkipped) {
  const names = [...new Set(rows.flatMap(({ timings }) => timings.map(({ name }) => name)))];
  return {
    head: ['scene', 'n', 'pairs', ...names, ...Object.keys(more)],
    body: rows.map((row) => [
      row.scene,
      count(row.n),
      count(pairCount(row)),
      ...names.map((name) => {
        const timing = row.timings.find((entry) => entry.name === name);
        return timing ? cell(timing) : '';
      }),
      ...Object.values(more).map((column) => column(row)),
    ]),
  };
}

/** The algorithm that auto chose. @param {Row} row */
export const autoChoice = ({ timings }) =>
  timings.find(({ name }) => name === 'auto')?.choice ?? '';

/** A sentence for each contender that has no time. @param {Row[]} rows */
export const describeSkips = (rows) =>
  rows.flatMap(({ scene, n, timings }) =>
    timings
      .filter(({ skipped }) => skipped)
      .map(({ name, skipped }) => `Skipped ${name} on ${scene} at ${count(n)} (${skipped}).`),
  );

/** A sentence for each contender whose time needs one. @param {Row[]} rows */
export function describeCaveats(rows) {
  const sentences = rows.flatMap(({ scene, timings }) =>
    timings
      .filter(({ caveat }) => caveat)
      .map(({ name, caveat }) => `On ${scene}, ${name} ${caveat}.`),
  );
  return [...new Set(sentences)];
}
