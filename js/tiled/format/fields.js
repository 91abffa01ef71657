// Checked reads of a file's fields. One that is absent reads as 0, or as empty.
import { MAX_COORDINATE } from '../../generated/layout-common.js';
import { badValue } from '../errors.js';

/**
 * An object of Tiled's JSON format, not yet checked. If it came from XML, its numbers are text.
 * @typedef {Record<string, any>} Fields
 */

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;
const MAX_DIGITS = 400;
const MAX_WHOLE = 2 ** 32 - 1;

/** @type {(value: unknown) => value is Fields} */
export function isFields(value) {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** @type {(name: string, value: unknown) => number} */
export function toNumber(name, value) {
  const isDecimal = typeof value === 'string' && value.length <= MAX_DIGITS && DECIMAL.test(value);
  const number = isDecimal ? Number(value) : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw badValue(name, value, 'a number');
}

/** @type {(name: string, value: unknown, least?: number) => number} */
export function toWhole(name, value, least = 0) {
  const number = toNumber(name, value);
  if (Number.isInteger(number) && number >= least && number <= MAX_WHOLE) return number;
  throw badValue(name, value, `a whole number from ${least} to ${MAX_WHOLE}`);
}

/**
 * A length or an angle.
 * @type {(fields: Fields, key: string) => number}
 */
export function numberIn(fields, key) {
  const number = toNumber(key, fields[key] ?? 0);
  if (Math.abs(number) <= MAX_COORDINATE) return number;
  throw badValue(key, number, `within ±${MAX_COORDINATE}`);
}

/** @type {(fields: Fields, key: string) => string} */
export function textIn(fields, key) {
  const value = fields[key] ?? '';
  if (typeof value === 'string') return value;
  throw badValue(key, value, 'a string');
}

/** @type {(fields: Fields, key: string) => Fields} */
export function fieldsIn(fields, key) {
  const value = fields[key] ?? {};
  if (isFields(value)) return value;
  throw badValue(key, value, 'an object');
}

/** @type {(fields: Fields, key: string) => Fields[]} */
export function listIn(fields, key) {
  const value = fields[key] ?? [];
  if (Array.isArray(value) && value.every(isFields)) return value;
  throw badValue(key, value, 'an array of objects');
}

/**
 * One of some words, of which the first is the default.
 * @type {(fields: Fields, key: string, choices: string[]) => string}
 */
export function choiceIn(fields, key, choices) {
  const value = textIn(fields, key) || choices[0];
  if (choices.includes(value)) return value;
  throw badValue(key, value, `one of ${choices.join(', ')}`);
}

/**
 * The class of a tile or an object, which only Tiled 1.9 saves as `class`.
 * @param {Fields} fields
 */
export function classIn(fields) {
  return textIn(fields, 'class') || textIn(fields, 'type');
}
