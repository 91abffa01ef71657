// What a claim is, and how its measurements become a verdict.
import { withMargin } from '../estimate.js';
import { count, percent, ratio } from '../format.js';

/** @import { Estimate } from '../estimate.js' */
/** @typedef {'holds' | 'partly' | 'fails' | typeof TOO_CLOSE} Verdict */
/**
 * @typedef {object} Rule One part of a claim: a figure, and the bounds that it must keep.
 * @property {string} what
 * @property {keyof typeof FORMATS} unit
 * @property {number} [atLeast]
 * @property {number} [atMost]
 */
/**
 * A rule, measured. A figure that rests on time has a range, which includes the margin.
 * @typedef {Rule & { value: number, low?: number, high?: number, verdict: Verdict }} Part
 */
/**
 * @typedef {object} Claim
 * @property {string} text What the article says.
 * @property {string} setUp What is measured.
 * @property {Record<string, Rule>} rules
 * @property {(options: import('../timing.js').RaceOptions) => Promise<Measurement>} measure
 */
/**
 * @typedef {object} Measurement
 * @property {Record<string, Estimate | number>} figures One for each rule. A number is exact.
 * @property {string} [remark] What else was seen, which no rule judges.
 */

export const TOO_CLOSE = 'too close to call';
const FORMATS = { ratio, count, percent };

/** @param {Rule} rule @param {Estimate | number} figure @returns {Part} */
export function judgePart(rule, figure) {
  const { atLeast = Number.NEGATIVE_INFINITY, atMost = Number.POSITIVE_INFINITY } = rule;
  /** @type {{ value: number, low?: number, high?: number }} */
  const measured = typeof figure === 'number' ? { value: figure } : withMargin(figure);
  const { value, low = value, high = value } = measured;
  if (Number.isNaN(low + high)) throw new Error(`"${rule.what}" was not measured.`);
  const isInside = atLeast <= low && high <= atMost;
  const isOutside = high < atLeast || atMost < low;
  return { ...rule, ...measured, verdict: isInside ? 'holds' : isOutside ? 'fails' : TOO_CLOSE };
}

/**
 * Once one part holds and another fails, a close one cannot change the verdict.
 * @param {Part[]} parts
 * @returns {Verdict}
 */
export function judge(parts) {
  const verdicts = new Set(parts.map(({ verdict }) => verdict));
  if (verdicts.has('holds') && verdicts.has('fails')) return 'partly';
  return verdicts.has(TOO_CLOSE) ? TOO_CLOSE : parts[0].verdict;
}

/** "at least 3×". @param {Rule} rule */
export function describeBounds({ unit, atLeast, atMost }) {
  const [least, most] = [atLeast, atMost].map((bound) => FORMATS[unit](Number(bound)));
  if (atMost === undefined) return `at least ${least}`;
  return atLeast === undefined ? `at most ${most}` : `${least} to ${most}`;
}

/** @param {Part} part */
export const describeValue = ({ unit, value }) => FORMATS[unit](value);

/** @param {Part} part */
export const describeRange = ({ unit, low, high }) =>
  low && high ? `${FORMATS[unit](low)} to ${FORMATS[unit](high)}` : 'exact';

/**
 * Measures each item in turn, as an equal share of the progress.
 * @template T, R
 * @param {T[]} items
 * @param {import('../timing.js').RaceOptions} options
 * @param {(item: T, options: import('../timing.js').RaceOptions) => Promise<R>} measure
 */
export async function inTurn(items, options, measure) {
  const results = [];
  for (const [done, item] of items.entries()) {
    /** @param {number} fraction */
    const onProgress = (fraction) => options.onProgress?.((done + fraction) / items.length);
    results.push(await measure(item, { ...options, onProgress }));
  }
  return results;
}
