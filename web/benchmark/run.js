// One run of a task: the settings that it started with, how far it has come, and what it found.
import { timerStep } from '../../bench/timing.js';
import { supervise } from '../../bench/watchdog.js';

/** @import { Settings, Task } from './settings.js' */

/** Making a scene and handing it out is linear in its size, so only a fault can last this long. */
const SET_UP_MS = 20_000;

/** @param {Settings} settings */
function timingFor({ samples, limit }) {
  const timerStepMs = timerStep();
  const batchMs = Math.max(10, 12 * timerStepMs);
  return { warmups: 5, samples, batchMs, budgetMs: 100 * samples, limitMs: limit, timerStepMs };
}

export class Run {
  /** @type {'running' | 'done' | 'cancelled' | 'failed'} */
  state = 'running';
  date = new Date();
  fraction = 0;
  /** The job in hand. */
  label = '';
  /** Whose turn it is, or was last. */
  contender = '';
  /** @type {any[]} */
  rows = [];
  /** Why each contender has left the job in hand. @type {Record<string, string>} */
  skips = {};
  /** @type {string[]} */
  failures = [];
  #abort = new AbortController();

  /** @param {Task} task @param {Settings} settings Is copied. */
  constructor(task, settings) {
    this.task = task;
    this.settings = { ...settings };
    this.timing = timingFor(settings);
  }

  /** @param {() => void} onResult Called for each new row or skip. */
  async perform(onResult) {
    try {
      const { failures } = await supervise(this.#launch, {
        setUpMs: SET_UP_MS,
        signal: this.#abort.signal,
        onProgress: (fraction, label) => Object.assign(this, { fraction, label }),
        onTurn: (name = this.contender) => {
          this.contender = name;
        },
        onSkip: (name, reason) => {
          this.skips[name] = reason;
          onResult();
        },
        onRow: (row) => {
          this.rows.push(row);
          this.skips = {};
          onResult();
        },
      });
      this.failures = failures;
    } catch (error) {
      if (this.state === 'cancelled') return;
      this.failures = [error instanceof Error ? error.message : String(error)];
    }
    this.state = this.failures.length > 0 ? 'failed' : 'done';
  }

  cancel() {
    if (this.state !== 'running') return;
    this.state = 'cancelled';
    this.#abort.abort();
  }

  /** @type {import('../../bench/watchdog.js').Launch} */
  #launch = (checkpoint, receive) => {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) =>
      receive({ type: 'error', error: message ?? 'The worker could not be loaded.' });
    const { task, settings, timing } = this;
    worker.postMessage({ task, settings, options: timing, checkpoint });
    return () => worker.terminate();
  };
}
