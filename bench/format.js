// Figures as text, the same on the page and on the command line.

const MISSING = '–';
const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** @param {number | null | undefined} value @returns {value is number} */
const isKnown = (value) => Number.isFinite(value);

/** @param {number | null | undefined} value */
export const count = (value) => (isKnown(value) ? Math.round(value).toLocaleString('en') : MISSING);

/** @param {number | null | undefined} ms */
export function time(ms) {
  if (!isKnown(ms)) return MISSING;
  if (ms < 0.0009995) return `${threeDigits.format(ms * 1e6)} ns`;
  if (ms < 0.9995) return `${threeDigits.format(ms * 1e3)} µs`;
  return ms < 999.5 ? `${threeDigits.format(ms)} ms` : `${threeDigits.format(ms / 1e3)} s`;
}

/** @param {number} value */
export const ratio = (value) => (isKnown(value) ? `${threeDigits.format(value)}×` : MISSING);

/** @param {number} share */
export const percent = (share) =>
  isKnown(share) ? `${threeDigits.format(share * 100)}%` : MISSING;

/** "2× as fast as" or "2× as slow as". @param {number} speedUp */
export const comparison = (speedUp) =>
  speedUp >= 1 ? `${ratio(speedUp)} as fast as` : `${ratio(1 / speedUp)} as slow as`;

/** A cell of a table of times. @param {import('./timing.js').Timing} timing */
export const timeOrSkipped = (timing) => (timing.skipped ? 'skipped' : time(timing.ms));
