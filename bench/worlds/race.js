// What a race of worlds is, and how one is checked, timed and held against its targets.
import { ratio } from '../format.js';
import { msOf, race } from '../timing.js';

/** @import { RaceOptions } from '../timing.js' */
/** @typedef {Pick<RaceOptions, 'referee' | 'clock'> & { quick?: boolean }} Options */

/**
 * Advances a contender's own copy of the scene by a frame, and sums up what it found in a number.
 * Its `prepare` is the part of the frame that comes first and is not timed.
 * @typedef {(() => number) & { prepare?: () => void }} Frame
 */

/**
 * @typedef {object} Contender
 * @property {string} name
 * @property {() => Frame} start Builds the scene, outside the timing.
 * @property {boolean} [isOwn] It is sweepbox, as the first contender always is.
 * @property {number} [lead] The target: its time over that of the race's first contender, at least.
 * @property {number} [allowance] The target: the same ratio, at most.
 * @property {() => Frame} [reference] Gives the right answers where the first contender does not,
 *   because the two run different scenes.
 * @property {number} [tolerance] The share by which its answers may differ. None by default.
 */

/**
 * @typedef {object} Race
 * @property {string} title
 * @property {string} method How the contenders are set up, in a sentence or two.
 * @property {Contender[]} contenders The first is sweepbox.
 * @property {number} [checkedFrames]
 * @property {string} [skip] Why a comparison must leave it out: what this version of sweepbox lacks.
 */

/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} method
 * @property {import('../timing.js').Timing[]} timings The time of a frame, sweepbox's first.
 * @property {{ text: string, measured: string, met: boolean }[]} targets
 * @property {import('../section.js').Reading[]} [readings]
 */

const CHECKED_FRAMES = 6;
const FULL = { warmups: 8, samples: 21, batchMs: 30, budgetMs: 3000 };
const QUICK = { warmups: 4, samples: 9, batchMs: 20, budgetMs: 600 };

/**
 * A weight from 1 to 1,024 for an unordered pair of ids. Summed over a frame's pairs, it tells
 * different sets of one size apart, yet stays close for sets that differ a little.
 * @param {number} a
 * @param {number} b
 */
export function pairWeight(a, b) {
  return (Math.imul(Math.imul(a + 1, b + 1) + a + b, 0x9e3779b1) >>> 22) + 1;
}

/** The answers of the next frames. @param {Frame} frame @param {number} length */
const play = (frame, length) =>
  Array.from({ length }, () => {
    frame.prepare?.();
    return frame();
  });

/**
 * Starts a race's contenders, and throws unless their first frames give the same answers.
 * @param {Race} race
 * @returns {Frame[]} In the contenders' order, ready to be timed.
 */
export function startChecked({ title, contenders, checkedFrames = CHECKED_FRAMES }) {
  const frames = contenders.map(({ start }) => start());
  const answers = frames.map((frame) => play(frame, checkedFrames));
  contenders.forEach(({ name, reference, tolerance = 0 }, at) => {
    const expected = reference ? play(reference(), checkedFrames) : answers[0];
    const total = expected.reduce((sum, answer) => sum + answer);
    const error = expected.reduce((sum, answer, i) => sum + Math.abs(answer - answers[at][i]), 0);
    if (!(total > 0 && error <= tolerance * total)) {
      throw new Error(`${title}: ${name} answers ${answers[at]} where ${expected} is expected.`);
    }
  });
  return frames;
}

/**
 * Starts sweepbox's contenders alone. Each answers with its first frames, for another version's to
 * be held against.
 * @param {Race} race
 * @returns {import('../timing.js').Contender[]}
 */
function startOwn({ contenders, skip, checkedFrames = CHECKED_FRAMES }) {
  return contenders
    .filter(({ isOwn }, at) => isOwn || at === 0)
    .map(({ name, start }) => {
      if (skip) return { name, isOwn: true, run() {}, skip };
      const run = start();
      /** @param {number} first */
      const answer = (first) => [first, ...play(run, checkedFrames - 1)];
      return { name, isOwn: true, run, prepare: run.prepare, answer };
    });
}

/**
 * @param {Race} worldRace
 * @param {Options} options
 * @returns {Promise<Result>}
 */
export async function runRace(worldRace, { quick, referee, clock }) {
  const { title, method, contenders } = worldRace;
  const started = referee
    ? startOwn(worldRace)
    : startChecked(worldRace).map((run, at) => ({
        name: contenders[at].name,
        run,
        prepare: run.prepare,
      }));
  const timings = await race(started, { ...(quick ? QUICK : FULL), title, referee, clock });
  const first = contenders[0].name;
  const targets = contenders.flatMap(({ name, lead, allowance }) => {
    const bound = lead ?? allowance;
    if (!bound) return [];
    const times = msOf(timings, name) / msOf(timings, first);
    return {
      text: `${name}: at ${lead ? 'least' : 'most'} ${ratio(bound)} the time of ${first}`,
      measured: ratio(times),
      met: lead ? times >= bound : times <= bound,
    };
  });
  return { title, method, timings, targets };
}
