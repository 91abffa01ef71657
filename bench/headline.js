// What a race came to, in words: auto against its rivals, and against sweepbox's other kernels.
import { JS_BASELINES, PEERS } from './contenders/contenders.js';
import { isLevel, speedOver } from './estimate.js';
import { comparison, count, time } from './format.js';

/** @import { Row, Timing } from './timing.js' */
/** @typedef {{ objects: string, rivals: string[], rival: string }} Field */

/** @type {Field} */
export const ON_CIRCLES = { objects: 'circles', rivals: JS_BASELINES, rival: 'JavaScript method' };
/** @type {Field} */
export const ON_BOXES = { objects: 'boxes', rivals: PEERS, rival: 'JavaScript library' };

/** Those that have a time, the fastest first. @param {Timing[]} timings */
export const ranked = (timings) =>
  timings.filter(({ ms }) => ms).sort((a, b) => Number(a.ms) - Number(b.ms));

/** @param {Timing} timing */
const named = ({ name, ms }) => `${name} (${time(ms)})`;

/** @param {Timing} auto @param {Timing[]} rivals @param {string} kind */
function besideRivals(auto, rivals, kind) {
  const [best] = ranked(rivals);
  if (!best) return `; every ${kind} was skipped.`;
  const lead = isLevel(auto, best)
    ? 'too close to call against'
    : comparison(speedOver(auto, best).value);
  const among = rivals.some(({ skipped }) => skipped) ? ' that was timed' : '';
  return `: ${lead} the fastest ${kind}${among}, ${named(best)}.`;
}

/** @param {Row} row @param {Field} field */
export function describeWinner({ n, timings }, { objects, rivals, rival }) {
  const at = `At ${count(n)} ${objects}`;
  const [winner] = ranked(timings);
  if (!winner) return `${at}, every contender was skipped.`;
  const auto = ranked(timings).find(({ name }) => name === 'auto');
  if (!auto) return `${at}, ${named(winner)} was the fastest; sweepbox's auto has no time.`;

  const theirs = timings.filter(({ name }) => rivals.includes(name));
  const [ours] = ranked(timings.filter((timing) => !theirs.includes(timing)));
  const aside = isLevel(auto, ours) ? '' : ` sweepbox's ${named(ours)} was faster than auto.`;
  const took = `sweepbox's default, auto, took ${time(auto.ms)}`;
  return `${at}, ${took}${besideRivals(auto, theirs, rival)}${aside}`;
}
