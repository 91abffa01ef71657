// Copies the user's arrays of numbers into and out of wasm memory, as doubles.
import { invalidArgument, isList } from './check.js';
import { SweepboxError } from './error.js';

/** @import { Instance } from './wasm.js' */
/** @typedef {Float64Array | Float32Array | number[]} Output An array that a call writes into. */

/** @type {(name: string, values: unknown, count: number) => void} */
export function checkColumn(name, values, count) {
  if (isList(values) && values.length >= count) return;
  throw invalidArgument(name, values, `an array of at least ${count} numbers`);
}

/**
 * Refuses an array that would lose what is written to it. A plain one may be short, since it grows.
 * @type {(name: string, values: any, count: number) => void}
 */
export function checkOutput(name, values, count) {
  const type = ArrayBuffer.isView(values) && /** @type {any} */ (values)[Symbol.toStringTag];
  const fits = type === 'Float64Array' || type === 'Float32Array';
  if (fits ? values.length >= count : Array.isArray(values) && Object.isExtensible(values)) return;
  const expected = `a plain array that can be written, or a Float64Array or Float32Array of at least ${count}`;
  if (!type || fits) throw invalidArgument(name, values, expected);
  const article = type.startsWith('I') ? 'an' : 'a';
  throw new SweepboxError(
    'INVALID_ARGUMENT',
    `${name} is ${article} ${type}; it must be ${expected}.`,
  );
}

/** @type {(x: unknown, y: unknown, z: unknown) => void} */
export function checkDistinct(x, y, z) {
  if (x !== y && x !== z && y !== z) return;
  const clash =
    x === y ? 'y is the same array as x' : `z is the same array as ${x === z ? 'x' : 'y'}`;
  throw new SweepboxError(
    'INVALID_ARGUMENT',
    `${clash}; each axis must have its own to write into.`,
  );
}

/**
 * What is not a number goes in as NaN, for C to refuse. Returns the index of the first such, or -1.
 * @type {(instance: Instance, address: number, values: ArrayLike<unknown>, count: number) => number}
 */
export function putColumn(instance, address, values, count) {
  const first = address >>> 3;
  if (count > 0 && ArrayBuffer.isView(values)) {
    const numbers = /** @type {Float64Array} */ (values);
    instance.f64.set(numbers.length === count ? numbers : numbers.subarray(0, count), first);
    return -1;
  }
  let stranger = -1;
  for (let i = 0; i < count; i++) {
    // A getter may make calls that grow the memory, so the view is read afresh.
    const value = values[i];
    if (typeof value !== 'number' && stranger < 0) stranger = i;
    instance.f64[first + i] = typeof value === 'number' ? value : NaN;
  }
  return stranger;
}

/**
 * A NaN is not written, so what went in as one stays as it was.
 * @type {(instance: Instance, address: number, values: Output, count: number) => void}
 */
export function getColumn(instance, address, values, count) {
  const first = address >>> 3;
  if (ArrayBuffer.isView(values)) {
    const { f64 } = instance;
    for (let i = 0; i < count; i++) if (!Number.isNaN(f64[first + i])) values[i] = f64[first + i];
    return;
  }
  // A setter may make calls that grow the memory, so the view is read afresh.
  for (let i = 0; i < count; i++) {
    const value = instance.f64[first + i];
    if (!Number.isNaN(value)) values[i] = value;
  }
}
