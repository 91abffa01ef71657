// Keeps the settings, their fields and the page's address in step.

import { ARTICLE_COUNTS } from '../../bench/published.js';
import { hardScenes } from '../../bench/scenes/hard-scenes.js';
import { scenes } from '../../bench/scenes/scenes.js';
import { byId, showIf } from '../site/dom.js';
import { element, optionsFor } from './elements.js';
import { RANGES, readSettings, usualCount, writeSettings } from './settings.js';

/** @import { Settings } from './settings.js' */

const FIELDS = /** @type {const} */ (['max', 'samples', 'limit', 'scene', 'n', 'threads']);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (byId(name));

function fillChoices() {
  field('max').append(...optionsFor(ARTICLE_COUNTS));
  for (const [label, group] of Object.entries({ 'The suite': scenes, 'Hard scenes': hardScenes })) {
    field('scene').append(element('optgroup', { label }, ...optionsFor(Object.keys(group))));
  }
  for (const [name, [min, max]] of Object.entries(RANGES)) Object.assign(field(name), { min, max });
}

/** @param {Settings} settings */
function showSettings(settings) {
  for (const name of FIELDS) {
    if (name === 'threads') field(name).checked = settings[name];
    else field(name).value = String(settings[name]);
  }
}

/** @param {Settings} settings */
export function saveInAddress(settings) {
  const address = new URL(location.href);
  address.search = writeSettings(settings);
  history.replaceState(null, '', address);
}

/**
 * @param {(name: keyof Settings) => void} onChange
 * @returns {Settings} It follows the fields.
 */
export function connectSettings(onChange) {
  const { settings, problems } = readSettings(location.search);
  showIf('problems', problems.join('\n'));
  if (!crossOriginIsolated) {
    settings.threads = false;
    field('threads').disabled = true;
    showIf(
      'threads-note',
      'Threads need shared memory, which this host has not enabled (COOP and COEP).',
    );
  }
  fillChoices();
  showSettings(settings);

  for (const name of FIELDS) {
    const input = field(name);
    input.addEventListener('change', () => {
      if (!input.reportValidity()) return;
      const value = name === 'scene' ? input.value : Number(input.value);
      Object.assign(settings, {
        [name]: name === 'threads' ? input.checked : value,
        run: undefined,
      });
      if (name === 'scene') settings.n = usualCount(settings.scene);
      showSettings(settings);
      saveInAddress(settings);
      showIf('problems', false);
      onChange(name);
    });
  }
  return settings;
}
