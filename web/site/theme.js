// The stylesheet's colours, for drawing on a canvas.

const NAMES = /** @type {const} */ ([
  'paper',
  'surface',
  'ink',
  'muted',
  'rule',
  'accent',
  'blue',
  'teal',
  'gold',
  'violet',
  'green',
]);

/** Each is `#rrggbb`, and follows the switch between light and dark. */
export const colors = /** @type {Record<(typeof NAMES)[number], string>} */ ({});

const dark = matchMedia('(prefers-color-scheme: dark)');

/** @param {() => void} listener Called once `colors` has changed. */
export function onThemeChange(listener) {
  dark.addEventListener('change', listener);
}

function readColors() {
  const style = getComputedStyle(document.documentElement);
  for (const name of NAMES) colors[name] = style.getPropertyValue(`--${name}`).trim();
}

readColors();
onThemeChange(readColors);
