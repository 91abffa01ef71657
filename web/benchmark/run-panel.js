// A section's buttons, progress bar and status, and the run that they speak of.
import { byId, show, showIf } from '../site/dom.js';
import { element } from './elements.js';
import { recordOf, toCsv, toJson } from './export.js';
import { Run } from './run.js';
import { describeSettings, linkTo } from './settings.js';
import { saveInAddress } from './settings-form.js';

/** @import { Settings, Task } from './settings.js' */

/** Painting takes processor time from the race, so the progress is not drawn every frame. */
const TICK_MS = 250;
const ENDINGS = { done: 'Done. No answers disagreed.', cancelled: 'Cancelled.', failed: 'Failed.' };

/** @param {string} name @param {string} type @param {string} text */
function download(name, type, text) {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  element('a', { href, download: name }).click();
}

export class RunPanel {
  /** The one that was started last comes first. @type {RunPanel[]} */
  static #all = [];
  #task;
  #prefix;
  #settings;
  #draw;
  /** @type {Run | undefined} */
  #run;

  /**
   * Brings every status in line with the settings, and makes the address start the latest run
   * that they still describe.
   * @param {Settings} settings
   */
  static refresh(settings) {
    for (const panel of RunPanel.#all) panel.#showState();
    const runs = RunPanel.#all.flatMap((panel) => (panel.#isStale ? [] : (panel.#run ?? [])));
    const shown = runs.find(({ state }) => state !== 'cancelled');
    saveInAddress({ ...settings, run: shown?.task });
  }

  /**
   * @param {Task} task
   * @param {string} prefix Of the ids of its elements.
   * @param {Settings} settings
   * @param {(run?: Run) => void} draw Shows the results so far.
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
    this.#button('cancel').addEventListener('click', () => this.#run?.cancel());
    this.#exportOnClick('json', 'application/json', toJson);
    this.#exportOnClick('csv', 'text/csv', toCsv);
    RunPanel.#all.push(this);
    draw();
  }

  async start() {
    // Two runs at once would disturb each other's times.
    for (const panel of RunPanel.#all) panel.#run?.cancel();
    RunPanel.#all = [this, ...RunPanel.#all.filter((panel) => panel !== this)];
    this.#run = new Run(this.#task, this.#settings);
    const ticker = setInterval(() => this.#showState(), TICK_MS);
    const update = () => {
      this.#draw(this.#run);
      RunPanel.refresh(this.#settings);
    };
    update();
    await this.#run.perform(update);
    clearInterval(ticker);
    update();
  }

  /** Forgets the last run, or ends the present one. */
  clear() {
    this.#run?.cancel();
    this.#run = undefined;
    this.#draw();
  }

  /** Whether the fields have changed since the figures on show were measured. */
  get #isStale() {
    const run = this.#run;
    if (!run || (run.state !== 'running' && run.rows.length === 0)) return false;
    return linkTo(run.task, run.settings) !== linkTo(run.task, this.#settings);
  }

  get #status() {
    const run = this.#run;
    if (!run) return '';
    const used = describeSettings(run.task, run.settings);
    if (run.state === 'running') {
      const doing = run.label ? `Timing ${run.label}…` : 'Starting…';
      return this.#isStale ? `${doing} This run keeps its own settings: ${used}.` : doing;
    }
    if (!this.#isStale) return ENDINGS[run.state];
    const press = `Press ${this.#button('run').textContent} to measure with the new ones.`;
    return `The settings have changed. The figures below are for ${used}. ${press}`;
  }

  #showState() {
    const [run, prefix] = [this.#run, this.#prefix];
    const isRunning = run?.state === 'running';
    const isDone = run?.state === 'done';
    const progress = byId(`${prefix}progress`, HTMLProgressElement);
    progress.value = isRunning || (isDone && !this.#isStale) ? run.fraction : 0;
    progress.closest('section')?.classList.toggle('stale', this.#isStale && !isRunning);
    show({ [`${prefix}status`]: this.#status });
    showIf(`${prefix}activity`, isRunning && describeActivity(run));
    showIf(`${prefix}failure`, run?.failures.join('\n'));
    const link = byId(`${prefix}link`, HTMLAnchorElement);
    link.hidden = !isDone;
    if (isDone) link.href = linkTo(run.task, run.settings);
    this.#button('export-json').disabled = !isDone;
    this.#button('export-csv').disabled = !isDone;
    // Run and Cancel take turns, and hand each other the keyboard's focus.
    const buttons = [this.#button('run'), this.#button('cancel')];
    const [enabled, disabled] = isRunning ? buttons.reverse() : buttons;
    enabled.disabled = false;
    if (document.activeElement === disabled) enabled.focus({ preventScroll: true });
    disabled.disabled = true;
  }

  /** @param {string} extension @param {string} type @param {typeof toJson} write */
  #exportOnClick(extension, type, write) {
    this.#button(`export-${extension}`).addEventListener('click', () => {
      if (!this.#run) return;
      const browser = { userAgent: navigator.userAgent, cores: navigator.hardwareConcurrency };
      const text = write(recordOf(this.#run, browser, location.href));
      download(`sweepbox-${this.#task}.${extension}`, type, text);
    });
  }

  /** @param {string} name */
  #button(name) {
    return byId(this.#prefix + name, HTMLButtonElement);
  }
}

/** This moves even while one long call holds the bar still. @param {Run} run */
function describeActivity({ task, contender, date }) {
  const seconds = `${Math.floor((Date.now() - date.getTime()) / 1000)} s`;
  // Elsewhere the turns change too fast to read.
  return task === 'scene' && contender ? `${contender} · ${seconds}` : seconds;
}
