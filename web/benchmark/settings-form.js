// Keeps the settings, their fields and the page's address in step.

import { ARTICLE_COUNTS } from '../../bench/published.js';
import { hardScenes } from '../../bench/scenes/hard-scenes.js';
import { scenes } from '../../bench/scenes/scenes.js';
import { byId, show, showIf } from '../site/dom.js';
import { element, optionsFor } from './elements.js';
import { RANGES, readSettings, usualCount, writeSettings } from './settings.js';

/** @import { Settings } from './settings.js' */

/** Each is named after its setting. One that several sections use has a field in each. */
const fields = /** @type {NodeListOf<HTMLInputElement & { name: keyof Settings }>} */ (
  document.querySelectorAll('.controls [name]')
);

function fillChoices() {
  byId('max').append(...optionsFor(ARTICLE_COUNTS));
  for (const [label, group] of Object.entries({ 'The suite': scenes, 'Hard scenes': hardScenes })) {
    byId('scene').append(element('optgroup', { label }, ...optionsFor(Object.keys(group))));
  }
  for (const field of fields) {
    const range = Reflect.get(RANGES, field.name);
    if (range) [field.min, field.max] = range;
  }
}

/** @param {Settings} settings @param {HTMLInputElement} [edited] Is left as it was typed. */
function showSettings(settings, edited) {
  for (const field of fields) {
    if (field.name === 'threads') field.checked = settings.threads;
    else if (field !== edited) field.value = String(settings[field.name]);
  }
}

/** @param {HTMLInputElement} field */
function read({ name, checked, value }) {
  if (name === 'threads') return checked;
  return name === 'scene' ? value : Number(value);
}

/**
 * The notice floats over the page: it is in view wherever the link leads, and no button moves from
 * under the pointer when it goes.
 * @param {string[]} problems
 */
function showProblems(problems) {
  const notice = byId('problems');
  const dismiss = () => {
    notice.hidden = true;
  };
  show({ 'problems-text': problems.join('\n') });
  notice.hidden = problems.length === 0;
  byId('problems-dismiss').addEventListener('click', dismiss);
  for (const form of document.forms) {
    form.addEventListener('input', dismiss);
    form.addEventListener('submit', dismiss);
  }
}

/** @param {Settings} settings */
export function saveInAddress(settings) {
  const address = new URL(location.href);
  address.search = writeSettings(settings);
  // Browsers refuse a page that rewrites its address too often.
  if (address.href !== location.href) history.replaceState(null, '', address);
}

/**
 * @param {(name: keyof Settings) => void} onChange
 * @returns {Settings} It follows the fields.
 */
export function connectSettings(onChange) {
  const { settings, problems } = readSettings(location.search);
  showProblems(problems);
  if (!crossOriginIsolated) {
    settings.threads = false;
    byId('threads', HTMLInputElement).disabled = true;
    showIf(
      'threads-note',
      'Threads need shared memory, which this host has not enabled (COOP and COEP).',
    );
  }
  fillChoices();
  showSettings(settings);

  for (const field of fields) {
    // Not on 'change', which comes as the pointer goes down on Run: a new status could move it.
    field.addEventListener('input', () => {
      const value = read(field);
      if (!field.validity.valid || value === settings[field.name]) return;
      Object.assign(settings, { [field.name]: value });
      if (field.name === 'scene') settings.n = usualCount(settings.scene);
      showSettings(settings, field);
      onChange(field.name);
    });
    field.addEventListener('change', () => field.reportValidity());
  }
  return settings;
}
