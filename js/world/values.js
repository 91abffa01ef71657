// Checks of the values that a world's options and its bodies' properties take.
import { MAX_COORDINATE } from '../generated/layout-common.js';
import { invalidArgument, isList } from '../runtime/check.js';
import { numberOrNaN } from '../shapes/stage.js';

/**
 * `flag` for true, and 0 for false.
 * @type {(name: string, value: unknown, flag: number) => number}
 */
export function checkFlag(name, value, flag) {
  if (typeof value !== 'boolean') throw invalidArgument(name, value, 'true or false');
  return value ? flag : 0;
}

/**
 * C would take 0 for 1, where JS users get an error.
 * @param {unknown} mass
 */
export function checkMass(mass) {
  if (typeof mass === 'number' && mass > 0) return mass;
  throw invalidArgument('mass', mass, 'a number above 0, which may be Infinity');
}

/** @param {unknown} group */
export function checkGroup(group) {
  if (typeof group === 'number' && (group | 0) === group) return group;
  throw invalidArgument('group', group, 'a whole number from -2147483648 to 2147483647');
}

/** The way that a one-way body faces when it has none of its own. */
export const NO_FACING = [0, 0];

/**
 * The way that a value of `oneWay` faces.
 * @param {unknown} oneWay
 */
export function checkFacing(oneWay) {
  if (typeof oneWay === 'boolean') return NO_FACING;
  const facing = isList(oneWay) && oneWay.length === 2 ? [oneWay[0], oneWay[1]] : NO_FACING;
  const size = Math.max(Math.abs(numberOrNaN(facing[0])), Math.abs(numberOrNaN(facing[1])));
  if (size > 0 && size <= MAX_COORDINATE) return facing;
  const expected = 'true, false, or the [x, y] that its blocking side faces, such as [0, -1]';
  throw invalidArgument('oneWay', oneWay, expected);
}
