// One scene: its picture, and a bar for each contender.

import { describeWinner } from '../../bench/article.js';
import { ALGORITHMS, PEERS, THREADED } from '../../bench/contenders/contenders.js';
import { count, ratio, timeOrSkipped } from '../../bench/format.js';
import { autoChoice, describeSkips } from '../../bench/report.js';
import { allDescriptions, allScenes } from '../../bench/scenes/all-scenes.js';
import { msOf, pairCount } from '../../bench/timing.js';
import { byId, show, showIf } from '../site/dom.js';
import { element, fillTable } from './elements.js';
import { drawScene } from './scene-picture.js';

/** @typedef {import('../../bench/timing.js').Row & { threads?: number }} SceneRow */

const HEAD = ['Method', 'Speed', 'Time', '÷ auto'];

/** @param {import('./settings.js').Settings} settings */
export function drawPicture({ scene, n }) {
  drawScene(allScenes[scene](n));
  show({ 'scene-caption': `${allDescriptions[scene]} Each object is drawn as its box.` });
}

/** @param {string} name @param {number} share Of the full width. */
function bar(name, share) {
  const className = PEERS.includes(name) ? 'peer' : name === 'auto' ? 'auto' : 'kernel';
  const filled = element('i', { className });
  filled.style.width = `${100 * share}%`;
  return filled;
}

/** The fastest comes first. @param {SceneRow} row */
function linesOf(row) {
  const sorted = row.timings.toSorted(
    (a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE),
  );
  /** @type {Record<string, string>} */
  const labels = { auto: `auto (${autoChoice(row)})`, [THREADED]: `auto, threads: ${row.threads}` };
  return sorted.map((timing) => [
    labels[timing.name] ?? timing.name,
    bar(timing.name, timing.ms ? Number(sorted[0].ms) / timing.ms : 0),
    timeOrSkipped(timing),
    ratio(msOf(sorted, timing.name) / msOf(sorted, 'auto')),
  ]);
}

/** @param {SceneRow[]} rows None, until the race has ended. */
export function drawSceneRace(rows) {
  const [row] = rows;
  const waiting = [...ALGORITHMS, ...PEERS].map((name) => [name, bar(name, 0), '–', '–']);
  fillTable(byId('scene-table'), HEAD, row ? linesOf(row) : waiting);
  show({ 'scene-verdict': row ? describeWinner(row, PEERS) : 'No times yet for this scene.' });
  const agreed = row && `All that ran found the same ${count(pairCount(row))} pairs.`;
  showIf('scene-skips', row && [agreed, ...describeSkips(rows)].join(' '));
}
