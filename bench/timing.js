// The one way that anything here is timed: contenders agree on the answer, warm up, then take
// turns, so that whatever disturbs the machine disturbs them all.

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
 * @property {string} [skip] Why it must not be run at all.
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
 * @property {number} [limitMs] A contender whose single call takes longer is skipped. Default 2,000.
 * @property {string[]} [only] The names of the contenders to enter. Default: all.
 * @property {(a: any, b: any) => boolean} [agree] Compares two answers. Default `Object.is`.
 * @property {(fraction: number) => unknown} [onProgress] Called, and awaited, between rounds.
 * @property {() => number} [clock] Default `performance.now`.
 * @property {string} [title] Tells the race from the others of its job.
 * @property {(contenders: Contender[], options: RaceOptions) => Promise<Timing[]>} [referee] Takes
 *   over the race. This is how a comparison of two versions gets hold of the contenders.
 */
/**
 * @typedef {object} Timing
 * @property {string} name
 * @property {number | null} ms The median time of a call; null if it was skipped.
 * @property {number} samples
 * @property {number} [tests]
 * @property {string} [choice]
 * @property {unknown} [answer]
 * @property {string} [skipped] Why it has no time.
 */
/** @typedef {{ scene: string, n: number, timings: Timing[] }} Row One race. */

const FEWEST_SAMPLES = 3;
const TIMER_STEPS_IN_A_BATCH = 15;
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

/** A contender's state during a race. */
class Runner {
  /** @type {number[]} */
  times = [];
  calls = 1;
  spentMs = 0;
  isAsync = false;

  /** @param {Contender} contender @param {() => number} clock */
  constructor(contender, clock) {
    this.contender = contender;
    this.clock = contender.clock ?? clock;
    /** @type {Timing} */
    this.timing = { name: contender.name, ms: null, samples: 0, skipped: contender.skip };
  }

  /** Takes the answer, and gives up on a contender that is too slow. @param {number} limitMs */
  async qualify(limitMs) {
    const { run, prepare, answer, tests, choice } = this.contender;
    prepare?.();
    const start = this.clock();
    let result = run();
    this.isAsync = result instanceof Promise;
    if (this.isAsync) result = await result;
    const ms = this.clock() - start;
    this.timing.answer = await answer?.(result);
    this.timing.tests = tests?.();
    this.timing.choice = choice?.();
    if (ms > limitMs) this.timing.skipped = `too slow: one call took ${Math.round(ms)} ms`;
  }

  /** Runs one batch, and returns the time of a call. */
  async batch() {
    const { run, prepare } = this.contender;
    const { calls, clock } = this;
    let ms = 0;
    if (prepare || this.isAsync) {
      // A coarse clock misreads each call, but as often up as down.
      for (let i = 0; i < calls; i++) {
        prepare?.();
        const start = clock();
        if (this.isAsync) await run();
        else run();
        ms += clock() - start;
      }
    } else {
      ms = timeCalls(run, calls, clock);
    }
    this.spentMs += ms;
    return ms / calls;
  }

  /**
   * Runs ever longer batches until the timer can resolve one. A pause during the warm-up makes
   * calls look slow, and would otherwise leave every later batch too short.
   * @param {number} batchMs 0 keeps the number of calls as it is.
   */
  async longBatch(batchMs) {
    let ms = await this.batch();
    while (ms * this.calls < batchMs / 2) {
      this.calls *= 2;
      ms = await this.batch();
    }
    return ms;
  }
}

/** @param {() => unknown} run @param {number} calls @param {() => number} clock */
function timeCalls(run, calls, clock) {
  const start = clock();
  for (let i = 0; i < calls; i++) run();
  return clock() - start;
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
  const { budgetMs = Number.POSITIVE_INFINITY, agree = Object.is } = options;
  const batchMs = options.batchMs ?? Math.max(5, TIMER_STEPS_IN_A_BATCH * timerStep(clock));
  const all = contenders
    .filter(({ name }) => options.only?.includes(name) ?? true)
    .map((contender) => new Runner(contender, clock));

  const entered = all.filter((runner) => !runner.timing.skipped);
  for (const runner of entered) await runner.qualify(limitMs);
  compareAnswers(entered, agree);

  const runners = entered.filter((runner) => !runner.timing.skipped);
  for (const runner of runners) runner.calls = calls ?? 1;
  for (let round = 0; round < warmups + samples; round++) {
    await onProgress?.(round / (warmups + samples));
    for (let turn = 0; turn < runners.length; turn++) {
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
  }
  return all.map((runner) => runner.timing);
}
