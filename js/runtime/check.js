// Checks of arguments. Each message gives the name, the value and what would be right.
import { SweepboxError } from './error.js';

/**
 * A short form of any value, for a message.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  const isShort = Array.isArray(value) && value.length <= 4 && value.length > 0;
  if (isShort && value.every((item) => typeof item === 'number')) return `[${value.join(', ')}]`;
  if (isList(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} expected Completes "it must be …".
 * @param {number} [index] The row at fault.
 */
export function invalidArgument(name, value, expected, index) {
  return new SweepboxError(
    'INVALID_ARGUMENT',
    `${name} is ${describe(value)}; it must be ${expected}.`,
    { index },
  );
}

/**
 * Whether a value is a plain array, or a typed array of numbers.
 * @param {unknown} value
 * @returns {value is ArrayLike<any>}
 */
export function isList(value) {
  if (!ArrayBuffer.isView(value)) return Array.isArray(value);
  return 'length' in value && typeof (/** @type {any} */ (value)[0]) !== 'bigint';
}

/** @type {(name: string, value: any, least?: number) => number} */
export function checkCount(name, value, least = 0) {
  if (Number.isInteger(value) && value >= least) return value;
  throw invalidArgument(name, value, `a whole number, ${least} or more`);
}

const MAX_ITERATIONS = 1024;

/** @param {unknown} iterations */
export function checkIterations(iterations) {
  const count = checkCount('iterations', iterations);
  if (count <= MAX_ITERATIONS) return count;
  throw invalidArgument('iterations', iterations, `at most ${MAX_ITERATIONS}`);
}

/** @type {<T>(name: string, value: any, choices: readonly T[]) => T} */
export function checkChoice(name, value, choices) {
  if (choices.includes(value)) return value;
  throw invalidArgument(name, value, `one of ${choices.map(describe).join(', ')}`);
}

/**
 * The keys that were last found among some known ones. A loop of calls gives the same keys in the
 * same order, and one comparison then checks each.
 * @type {{ known: readonly string[], keys: string[] }}
 */
const accepted = { known: [], keys: [] };

/**
 * Refuses anything but an object whose keys are all known, so that a misspelt option is noticed.
 * @type {(call: string, options: unknown, known: readonly string[]) => void}
 */
export function checkOptions(call, options, known) {
  if (typeof options !== 'object' || options === null || isList(options)) {
    throw invalidArgument(`The options argument of ${call}`, options, 'an object');
  }
  let at = 0;
  for (const key in options) {
    if (accepted.known !== known || accepted.keys[at] !== key) acceptOption(call, key, known, at);
    at++;
  }
}

/** @type {(call: string, key: string, known: readonly string[], at: number) => void} */
function acceptOption(call, key, known, at) {
  if (!known.includes(key)) {
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      `${call} has no option ${describe(key)}; its options are ${known.join(', ')}.`,
    );
  }
  if (accepted.known !== known) accepted.keys.fill(key);
  accepted.known = known;
  accepted.keys[at] = key;
}
