/** One run can be shorter than the timer's step, and a figure that changes each frame is a blur. */
const RUNS_A_READING = 20;

/** A mean of such runs. It claims no digit that a coarse timer could not give. @param {number} ms */
export const roughTime = (ms) => (ms < 0.1 ? '< 0.1 ms' : `${ms.toFixed(ms < 1 ? 2 : 1)} ms`);

/** The mean time of some work that is done over and over. */
export class Stopwatch {
  text = '…';
  #runs = 0;
  #ms = 0;

  /** @param {() => void} work */
  time(work) {
    const start = performance.now();
    work();
    this.#ms += performance.now() - start;
    if (++this.#runs < RUNS_A_READING) return;
    this.text = roughTime(this.#ms / this.#runs);
    this.#runs = this.#ms = 0;
  }
}
