/** One run can be shorter than the timer's step, and a figure that changes each frame is a blur. */
const RUNS_A_READING = 20;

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
    this.text = `${(this.#ms / this.#runs).toFixed(2)} ms`;
    this.#runs = this.#ms = 0;
  }
}
