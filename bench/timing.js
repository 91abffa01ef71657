// The one way that anything here is timed: contenders agree on the answer, warm up, then take
// turns, so that whatever disturbs the machine disturbs them all.
import { Runner } from './runner.js';

/**
 * @typedef {object} Contender
 * @property {string} name
 * @property {() => any} run The timed work. If its first call returns a promise, all are awaited.
 * @property {(result: any) => unknown} [answer] Turns the first result of `run` into what is
 *   compared, such as a `digest`. Without it the contender is not compared.
 * @property {() => number} [tests] How many candidate pairs the last `run` compared.
 * @property {() => string} [choice] Which method the last `run` chose, for one that chooses.
 * @property {() => void} [prepare] Untimed work before each `run`.
 * @property {() => number} [clock] A running total of milliseconds, for work that times itself.
 * @property {string} [skip] Why it must not be run, unless a `watch` can stop it.
 * @property {string} [caveat] What a reader of its time should know.
 * @property {boolean} [isOwn] It is sweepbox, so a comparison of two versions times it.
 */
/**
 * @typedef {object} RaceOptions
 * @property {number} [warmups] Untimed batches. Default 5.
 * @property {number} [samples] Timed batches. Default 11.
 * @property {number} [batchMs] How long a batch lasts. Default 5, or 15 steps of a coarse timer.
 * @property {number} [calls] Fixes the calls in a batch, to keep moving scenes in step.
 * @property {number} [budgetMs] A contender stops early once it has used this much and has three
 *   samples. Default: no limit.
 * @property {number} [limitMs] A contender whose warm call takes longer is skipped. Default 2,000.
 * @property {Watch} [watch] Lets another thread stop a call that takes far longer.
 * @property {string[]} [only] The names of the contenders to enter. Default: all.
 * @property {(a: any, b: any) => boolean} [agree] Compares two answers. Default `Object.is`.
 * @property {(fraction: number) => unknown} [onProgress] Called, and awaited, between turns.
 * @property {() => number} [clock] Default `performance.now`.
 * @property {string} [title] Tells the race from the others of its job.
 * @property {(contenders: Contender[], options: RaceOptions) => Promise<Timing[]>} [referee] Takes
 *   over the race. This is how a comparison of two versions gets hold of the contenders.
 */
/** @typedef {{ name: string, longestMs: number }} Turn Who runs, and for how long at most. */
/**
 * @typedef {object} Watch
 * @property {Record<string, string>} skips Why each of these contenders is out already.
 * @property {(turn?: Turn) => void} onTurn Called as a turn starts, and with nothing as it ends.
 * @property {(name: string, reason: string) => void} onSkip
 */
/**
 * @typedef {object} Timing
 * @property {string} name
 * @property {number | null} ms The median time of a call; null if it was skipped.
 * @property {number} samples
 * @property {number[]} [spread] The ends of the middle half of the samples.
 * @property {number} [tests]
 * @property {string} [choice]
 * @property {unknown} [answer]
 * @property {string} [skipped] Why it has no time.
 * @property {string} [caveat]
 */
/** @typedef {{ scene: string, n: number, timings: Timing[] }} Row One race. */

export const FEWEST_SAMPLES = 3;
const TIMER_STEPS_IN_A_BATCH = 15;
/** The share of the progress that the first calls stand for. */
const QUALIFYING = 0.25;
const now = () => performance.now();

/** Two contenders gave different answers, so their times would mean nothing. */
export class Disagreement extends Error {
  name = 'Disagreement';
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {number[]} values */
function middleHalf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const outside = Math.floor(sorted.length / 4);
  return [sorted[outside], sorted[sorted.length - 1 - outside]];
}

/** @param {number[]} values */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/**
 * Sums up a set of pairs, whatever their order and whichever way round each is.
 * @param {ArrayLike<number>} pairs `[a0, b0, a1, b1, …]`
 */
export function digest(pairs) {
  let sum = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    const low = Math.min(pairs[i], pairs[i + 1]);
    const high = Math.max(pairs[i], pairs[i + 1]);
    sum = (sum + scramble(scramble(low + 1) + high)) >>> 0;
  }
  return `${pairs.length / 2} pairs, checksum ${sum.toString(16)}`;
}

/** The number of pairs that a race's contenders agreed on. @param {Row} row */
export const pairCount = ({ timings }) =>
  Number.parseInt(String(timings.find(({ answer }) => answer)?.answer), 10);

/** @param {number} value */
function scramble(value) {
  let z = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
  return z ^ (z >>> 15);
}

/**
 * The smallest step that a clock shows. Browsers coarsen theirs, up to 1 ms.
 * @param {() => number} [clock]
 */
export function timerStep(clock = now) {
  let step = Number.POSITIVE_INFINITY;
  for (let i = 0; i < 3; i++) {
    const start = clock();
    let end = start;
    while (end === start) end = clock();
    step = Math.min(step, end - start);
  }
  return step;
}

/**
 * A contender's time, or NaN if it was skipped, so that no ratio to it can pass for a result.
 * @param {Timing[]} timings
 * @param {string} name
 */
export const msOf = (timings, name) => timings.find((t) => t.name === name)?.ms ?? Number.NaN;

/**
 * The fastest of the named contenders. Its time is NaN if all were skipped.
 * @param {Timing[]} timings
 * @param {readonly string[]} names
 */
export function fastest(timings, names) {
  const timed = names.map((name) => ({ name, ms: msOf(timings, name) })).filter(({ ms }) => ms > 0);
  return timed.sort((a, b) => a.ms - b.ms)[0] ?? { name: 'none', ms: Number.NaN };
}

/** @param {Runner[]} runners @param {(a: any, b: any) => boolean} agree */
function compareAnswers(runners, agree) {
  const [first, ...others] = runners.filter((r) => r.contender.answer).map((r) => r.timing);
  const odd = others.find((other) => !agree(first.answer, other.answer));
  if (!odd) return;
  const found = [first, odd].map(({ name, answer }) => `${name} found ${JSON.stringify(answer)}`);
  throw new Disagreement(`The contenders disagree: ${found.join(', but ')}.`);
}

/**
 * Times contenders against each other. Rejects with a `Disagreement`, before timing anything, if
 * their answers differ.
 * @param {Contender[]} contenders
 * @param {RaceOptions} [options]
 * @returns {Promise<Timing[]>} In the contenders' order.
 */
export async function race(contenders, options = {}) {
  if (options.referee) return options.referee(contenders, options);
  const { warmups = 5, samples = 11, limitMs = 2000, calls, clock = now, onProgress } = options;
  const { budgetMs = Number.POSITIVE_INFINITY, agree = Object.is, watch } = options;
  const batchMs = options.batchMs ?? Math.max(5, TIMER_STEPS_IN_A_BATCH * timerStep(clock));
  const all = contenders
    .filter(({ name }) => options.only?.includes(name) ?? true)
    .map((contender) => new Runner(contender, { clock, limitMs, batchMs, watch }));

  const entered = all.filter((runner) => !runner.timing.skipped);
  for (const runner of entered) {
    await onProgress?.((QUALIFYING * all.indexOf(runner)) / all.length);
    await runner.qualify();
  }
  compareAnswers(entered, agree);

  const runners = entered.filter((runner) => !runner.timing.skipped);
  for (const runner of runners) runner.calls = calls ?? 1;
  for (let round = 0; round < warmups + samples; round++) {
    for (let turn = 0; turn < runners.length; turn++) {
      const done = (round + turn / runners.length) / (warmups + samples);
      await onProgress?.(QUALIFYING + (1 - QUALIFYING) * done);
      // Each round starts with the next contender, so that none always runs first.
      const runner = runners[(round + turn) % runners.length];
      if (round >= warmups) {
        const isSpent = runner.spentMs > budgetMs && runner.times.length >= FEWEST_SAMPLES;
        if (!isSpent) runner.times.push(await runner.longBatch(calls ? 0 : batchMs));
      } else if (runner.spentMs < budgetMs / 3) {
        const ms = await runner.longBatch(calls ? 0 : batchMs);
        runner.calls = calls ?? Math.ceil(batchMs / ms);
      }
    }
  }
  await onProgress?.(1);

  for (const { timing, times } of runners) {
    timing.ms = median(times);
    timing.samples = times.length;
    timing.spread = middleHalf(times);
  }
  return all.map((runner) => runner.timing);
}
