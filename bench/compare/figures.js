// Measures the figures of one job in two versions of sweepbox.
import { median, race } from '../timing.js';
import { runInStep } from './in-step.js';

/** @import { Job, Reading, Section } from '../section.js' */
/** @import { Contender, RaceOptions } from '../timing.js' */
/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {Reading['unit']} unit
 * @property {(number | null)[]} values The median of the working tree, then of the other version.
 * @property {string} [title] Of its race, in a job that has several.
 * @property {string} [skipped] Why it has no values.
 * @property {unknown[]} [disagreement] The two answers, if they differ.
 */

/** A figure is marked when its ratio is above this. */
export const MOST_RATIO = 1.1;

/** Sums of fractions differ in their last digits when the same terms come in another order. */
const ROUNDING = 1e-9;

/** How many times as long the second timing of a figure that looks slower is. */
const CLOSER_LOOK = 3;

/** The working tree's value over the other version's. @param {Figure} figure */
export function ratioOf({ values: [ours, theirs] }) {
  if (ours === null || theirs === null) return Number.NaN;
  return ours === theirs ? 1 : ours / theirs;
}

/** @param {Figure} figure */
export const isWorse = (figure) => ratioOf(figure) > MOST_RATIO;

/** An answer is a digest of pairs, or a sum for each frame. @type {(a: any, b: any) => boolean} */
const agree = (a, b) =>
  Array.isArray(a)
    ? a.every((sum, i) => Math.abs(sum - b[i]) <= ROUNDING * Math.abs(sum))
    : a === b;

/**
 * @param {Contender[]} pair The same contender, from each version.
 * @param {RaceOptions} options
 * @returns {Promise<Figure>}
 */
async function timePair(pair, options) {
  const { name } = pair[0];
  const skipped = pair.find(({ skip }) => skip)?.skip;
  if (skipped) return { name, unit: 'ms', values: [null, null], skipped };

  // Nothing is dropped for being slow or for disagreeing, since both are what the reader is after.
  const lenient = { ...options, limitMs: Number.POSITIVE_INFINITY, agree: () => true };
  const timings = await race(pair, lenient);
  /** @type {Figure} */
  const figure = { name, unit: 'ms', values: timings.map(({ ms }) => ms) };
  const answers = timings.map(({ answer }) => answer);
  if (!agree(answers[0], answers[1])) figure.disagreement = answers;

  // Among hundreds of figures, some look slower by chance. The longer timing is the one that counts.
  if (isWorse(figure)) {
    const { samples = 11, budgetMs } = options;
    const longer = { samples: CLOSER_LOOK * samples, budgetMs: budgetMs && CLOSER_LOOK * budgetMs };
    figure.values = (await race(pair, { ...lenient, ...longer })).map(({ ms }) => ms);
  }
  return figure;
}

/**
 * @template R
 * @param {Section<R>} section
 * @param {Job<R>[]} jobs The same job, from the working tree and from the other version.
 * @param {RaceOptions} options
 * @returns {Promise<Figure[]>}
 */
export async function measureFigures({ readings = () => [], samplesItself }, jobs, options) {
  const { samples = 11 } = options;
  /** @type {Figure[]} */
  const figures = [];
  /** @type {(contenders: Contender[][], asked: RaceOptions) => Promise<void>} */
  async function onRace([ours, theirs], { title, only, referee, onProgress, ...asked }) {
    // A job knows which clock suits it, and whether it needs more samples than most.
    const timing = { ...asked, samples: Math.max(samples, asked.samples ?? 0) };
    for (const [at, { name, isOwn }] of ours.entries()) {
      if (!isOwn || (only && !only.includes(name))) continue;
      figures.push({ ...(await timePair([ours[at], theirs[at]], timing)), title });
    }
  }

  /** @type {Reading[][][]} By round, version and reading. */
  const rounds = [];
  while (rounds.length < (samplesItself ? samples : 1)) {
    rounds.push((await runInStep(jobs, { ...options, samples: 1 }, onRace)).map(readings));
  }
  for (const [at, { name, unit }] of rounds[0][0].entries()) {
    const values = jobs.map((_, version) => median(rounds.map((all) => all[version][at].value)));
    figures.push({ name, unit, values });
  }
  return figures;
}
