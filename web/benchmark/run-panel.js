// A section's buttons and progress bar, and the worker behind them.
import { byId, show, showIf } from '../site/dom.js';
import { element } from './elements.js';
import { toCsv, toJson } from './export.js';
import { saveInAddress } from './settings-form.js';

/** @import { Run } from './export.js' */
/** @import { Settings, Task } from './settings.js' */

/** One run at a time, since two would disturb each other's times. @type {RunPanel | undefined} */
let running;

/** @param {string} name @param {string} type @param {string} text */
function download(name, type, text) {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  element('a', { href, download: name }).click();
}

export class RunPanel {
  #task;
  #prefix;
  #settings;
  #draw;
  /** @type {Worker | undefined} */
  #worker;
  /** The last run, if it was complete. @type {Run | undefined} */
  #run;

  /**
   * @param {Task} task
   * @param {string} prefix Of the ids of its elements.
   * @param {Settings} settings
   * @param {(rows: any[]) => void} draw Is given the results so far.
   */
  constructor(task, prefix, settings, draw) {
    this.#task = task;
    this.#prefix = prefix;
    this.#settings = settings;
    this.#draw = draw;
    byId(`${prefix}form`).addEventListener('submit', (event) => {
      event.preventDefault();
      this.start();
    });
    this.#button('cancel').addEventListener('click', () => this.#cancel());
    this.#exportOnClick('json', 'application/json', toJson);
    this.#exportOnClick('csv', 'text/csv', toCsv);
  }

  start() {
    if (running) running.#cancel();
    this.clear();
    running = this;
    const settings = { ...this.#settings, run: this.#task };
    saveInAddress(settings);
    /** @type {any[]} */
    const rows = [];
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onerror = (event) => this.#fail([event.message ?? 'The worker could not be loaded.']);
    /** @param {MessageEvent<import('./worker.js').Message>} event */
    worker.onmessage = ({ data }) => {
      if (data.type === 'progress') {
        this.#report(data.fraction, `Timing ${data.label}…`);
      } else if (data.type === 'row') {
        rows.push(data.row);
        this.#draw(rows);
      } else if (data.failures.length > 0) {
        this.#fail(data.failures);
      } else {
        const browser = { userAgent: navigator.userAgent, cores: navigator.hardwareConcurrency };
        this.#run = {
          date: new Date().toISOString(),
          browser,
          settings,
          timing: data.timing,
          rows,
        };
        this.#stop(1, 'Done. No answers disagreed.');
      }
    };
    worker.postMessage({ task: this.#task, settings });
    this.#worker = worker;
    this.#report(0, 'Starting…');
  }

  /** Forgets the last run, or ends the present one. */
  clear() {
    this.#run = undefined;
    this.#stop(0, '');
    showIf(`${this.#prefix}failure`, false);
    this.#draw([]);
  }

  #cancel() {
    this.#stop(0, 'Cancelled.');
    saveInAddress({ ...this.#settings, run: undefined });
  }

  /** @param {string[]} failures */
  #fail(failures) {
    showIf(`${this.#prefix}failure`, failures.join('\n'));
    this.#stop(0, 'Failed.');
  }

  /** @param {number} fraction @param {string} status */
  #stop(fraction, status) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    if (running === this) running = undefined;
    this.#report(fraction, status);
  }

  /** @param {number} fraction @param {string} status */
  #report(fraction, status) {
    byId(`${this.#prefix}progress`, HTMLProgressElement).value = fraction;
    show({ [`${this.#prefix}status`]: status });
    this.#button('export-json').disabled = !this.#run;
    this.#button('export-csv').disabled = !this.#run;
    // Run and Cancel take turns, and hand each other the keyboard's focus.
    const buttons = [this.#button('run'), this.#button('cancel')];
    const [enabled, disabled] = this.#worker ? buttons.reverse() : buttons;
    enabled.disabled = false;
    if (document.activeElement === disabled) enabled.focus({ preventScroll: true });
    disabled.disabled = true;
  }

  /** @param {string} extension @param {string} type @param {(run: Run) => string} write */
  #exportOnClick(extension, type, write) {
    this.#button(`export-${extension}`).addEventListener('click', () => {
      if (this.#run) download(`sweepbox-${this.#task}.${extension}`, type, write(this.#run));
    });
  }

  /** @param {string} name */
  #button(name) {
    return byId(this.#prefix + name, HTMLButtonElement);
  }
}
