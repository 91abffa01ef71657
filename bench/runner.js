// One contender's part in a race: its first calls, and its batches.
import { time } from './format.js';

/** @import { Contender, Timing, Watch } from './timing.js' */
/** @typedef {{ clock: () => number, limitMs: number, batchMs: number, watch?: Watch }} Rules */

/** How long a contender that seems too slow may go on trying, after its first call. */
const WARMING_MS = 200;

/** @param {() => unknown} run @param {number} calls @param {() => number} clock */
function timeCalls(run, calls, clock) {
  const start = clock();
  for (let i = 0; i < calls; i++) run();
  return clock() - start;
}

export class Runner {
  /** @type {number[]} */
  times = [];
  calls = 1;
  spentMs = 0;
  #isAsync = false;
  #rules;
  #clock;

  /** @param {Contender} contender @param {Rules} rules */
  constructor(contender, rules) {
    const { name, skip, caveat, clock = rules.clock } = contender;
    this.contender = contender;
    this.#rules = rules;
    this.#clock = clock;
    const skipped = rules.watch ? rules.watch.skips[name] : skip;
    /** @type {Timing} */
    this.timing = { name, ms: null, samples: 0, skipped, caveat };
  }

  /** Takes the answer, and gives up on a contender that is too slow. */
  async qualify() {
    const { name, answer, tests, choice } = this.contender;
    const { limitMs, watch } = this.#rules;
    let { ms, result } = await this.#watched(() => this.#call());
    this.timing.answer = await answer?.(result);
    this.timing.tests = tests?.();
    this.timing.choice = choice?.();

    // The first calls pay for compiling and for growing buffers, so they prove nothing.
    for (let triedMs = 0; ms > limitMs && triedMs < WARMING_MS; triedMs += ms) {
      ({ ms } = await this.#watched(() => this.#call()));
    }
    if (ms <= limitMs) return;
    this.timing.skipped = `a call took ${time(ms)}, and the limit is ${time(limitMs)}`;
    watch?.onSkip(name, this.timing.skipped);
  }

  /**
   * Runs ever longer batches until the timer can resolve one. A pause during the warm-up makes
   * calls look slow, and would otherwise leave every later batch too short.
   * @param {number} batchMs 0 keeps the number of calls as it is.
   * @returns {Promise<number>} The time of a call.
   */
  async longBatch(batchMs) {
    for (; ; this.calls *= 2) {
      const ms = await this.#watched(() => this.#batch());
      this.spentMs += ms;
      if (ms >= batchMs / 2) return ms / this.calls;
    }
  }

  async #call() {
    const { run, prepare } = this.contender;
    prepare?.();
    const start = this.#clock();
    let result = run();
    this.#isAsync = result instanceof Promise;
    if (this.#isAsync) result = await result;
    return { ms: this.#clock() - start, result };
  }

  async #batch() {
    const { run, prepare } = this.contender;
    if (!prepare && !this.#isAsync) return timeCalls(run, this.calls, this.#clock);
    // A coarse clock misreads each call, but as often up as down.
    let ms = 0;
    for (let i = 0; i < this.calls; i++) ms += (await this.#call()).ms;
    return ms;
  }

  /** @template T @param {() => Promise<T>} work */
  async #watched(work) {
    const { watch, limitMs, batchMs } = this.#rules;
    watch?.onTurn({ name: this.contender.name, longestMs: Math.max(limitMs, batchMs) });
    const result = await work();
    watch?.onTurn();
    return result;
  }
}
