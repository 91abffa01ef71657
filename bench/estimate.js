// A timed figure with the range that noise leaves it, and arithmetic that carries the range along.

/** @import { Timing } from './timing.js' */
/** @typedef {{ value: number, low: number, high: number }} Estimate */

/** One run's samples cannot show how the next run will differ, such as in the code compiled. */
export const MARGIN = 0.1;

/** @param {Timing} timing @returns {Estimate} NaN if it was skipped. */
export function timeOf({ ms, spread }) {
  const value = ms ?? Number.NaN;
  const [low, high] = spread ?? [value, value];
  return { value, low, high };
}

/** @param {number} value @returns {Estimate} */
export const exactly = (value) => ({ value, low: value, high: value });

/** @param {Estimate} a @param {Estimate} b @returns {Estimate} */
export const over = (a, b) => ({
  value: a.value / b.value,
  low: a.low / b.high,
  high: a.high / b.low,
});

/**
 * Applies a function that never falls as one of its arguments rises, such as `Math.min`.
 * @param {(...values: number[]) => number} rising
 * @param {Estimate[]} estimates
 * @returns {Estimate}
 */
export const combine = (rising, estimates) => ({
  value: rising(...estimates.map(({ value }) => value)),
  low: rising(...estimates.map(({ low }) => low)),
  high: rising(...estimates.map(({ high }) => high)),
});

/** @param {Estimate} estimate @returns {Estimate} */
export const withMargin = ({ value, low, high }) => ({
  value,
  low: low / (1 + MARGIN),
  high: high * (1 + MARGIN),
});

/**
 * How many times as fast one contender is as another.
 * @param {Timing} timing
 * @param {Timing} other
 */
export const speedOver = (timing, other) => over(timeOf(other), timeOf(timing));

/**
 * Whether noise could have put two contenders in either order.
 * @param {Timing} timing
 * @param {Timing} other
 */
export function isLevel(timing, other) {
  const { low, high } = withMargin(speedOver(timing, other));
  return low <= 1 && 1 <= high;
}
