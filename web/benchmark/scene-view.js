// One scene: its picture, and a bar for each contender.

import {
  ALGORITHMS,
  FLATBUSH,
  PEERS,
  RBUSH,
  THREADED,
  TWO_AXES,
} from '../../bench/contenders/contenders.js';
import { count, ratio, timeOrSkipped } from '../../bench/format.js';
import { describeWinner, ON_BOXES, ranked } from '../../bench/headline.js';
import { describeSkips } from '../../bench/report.js';
import { allDescriptions, allScenes } from '../../bench/scenes/all-scenes.js';
import { msOf, pairCount } from '../../bench/timing.js';
import { byId, show, showIf } from '../site/dom.js';
import { element, fillTable } from './elements.js';
import { drawScene } from './scene-picture.js';
import { describeRun } from './sources.js';

/** @import { Row, Timing } from '../../bench/timing.js' */
/** @import { Run } from './run.js' */
/** @typedef {Row & { threads?: number }} SceneRow */

const HEAD = ['Method', 'Speed', 'Time', '÷ auto'];

/** @param {import('./settings.js').Settings} settings */
export function drawPicture({ scene, n }) {
  const boxes = allScenes[scene](n);
  drawScene(boxes);
  show({ 'scene-caption': `${allDescriptions[scene]} Each object is drawn as its box.` });
  showIf(
    'scene-axes',
    boxes.dim === 3 &&
      `This scene is 3D, and ${FLATBUSH} and ${RBUSH} are 2D libraries: each ${TWO_AXES}. ` +
        'The others use all three axes.',
  );
}

/** @param {string} name @param {number} share Of the full width. */
function bar(name, share) {
  const className = PEERS.includes(name) ? 'peer' : name === 'auto' ? 'auto' : 'kernel';
  const filled = element('i', { className, hidden: !share });
  filled.style.width = `${100 * share}%`;
  return filled;
}

/** @param {Timing} timing @param {SceneRow} row */
function labelOf({ name, choice, caveat }, { threads }) {
  if (name === THREADED) return `auto, threads: ${threads}`;
  if (name === 'auto' && choice) return `auto (${choice})`;
  return caveat ? `${name} (2D)` : name;
}

/** The fastest comes first. @param {SceneRow} row */
function linesOf(row) {
  const timed = ranked(row.timings);
  return [...timed, ...row.timings.filter(({ ms }) => !ms)].map((timing) => [
    labelOf(timing, row),
    bar(timing.name, timing.ms ? Number(timed[0].ms) / timing.ms : 0),
    timeOrSkipped(timing),
    ratio(msOf(timed, timing.name) / msOf(timed, 'auto')),
  ]);
}

/** A race without times yet, but with those who have left it. @param {Run} [run] @returns {Row} */
const unfinished = (run) => ({
  scene: run?.settings.scene ?? '',
  n: run?.settings.n ?? 0,
  timings: [...ALGORITHMS, ...PEERS].map((name) => ({
    name,
    ms: null,
    samples: 0,
    skipped: run?.skips[name],
  })),
});

/** @param {Run} [run] */
export function drawSceneRace(run) {
  /** @type {SceneRow | undefined} */
  const result = run?.rows[0];
  const row = result ?? unfinished(run);
  fillTable(byId('scene-table'), HEAD, linesOf(row));
  show({
    'scene-verdict': result ? describeWinner(row, ON_BOXES) : 'No times yet for this scene.',
  });
  showIf('scene-source', run && result && describeRun(run));
  const pairs = pairCount(row);
  const agreed = Number.isNaN(pairs) ? [] : [`All that ran found the same pairs: ${count(pairs)}.`];
  showIf('scene-skips', [...agreed, ...describeSkips([row])].join('\n'));
}
