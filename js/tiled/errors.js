// An error gains a label at each level that it passes, so its message leads to the place at fault.
import { describe } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';

/** @type {(message: string, cause?: unknown) => SweepboxError} */
export function badData(message, cause) {
  return new SweepboxError('INVALID_DATA', message, cause === undefined ? {} : { cause });
}

/** @type {(name: string, value: unknown, expected: string) => SweepboxError} */
export function badValue(name, value, expected) {
  return badData(`${name} is ${describe(value)}; it must be ${expected}.`);
}

/**
 * Does some work, which may be asynchronous, and puts a label before the message of its error.
 * @type {<T>(label: string, work: () => T) => T}
 */
export function within(label, work) {
  /** @param {unknown} error */
  const rethrow = (error) => {
    if (!(error instanceof SweepboxError)) throw error;
    // A new error, because all that wait for one file get the same one.
    throw new SweepboxError(error.code, `${label}: ${error.message}`, error);
  };
  try {
    const result = work();
    return result instanceof Promise ? /** @type {any} */ (result.catch(rethrow)) : result;
  } catch (error) {
    return rethrow(error);
  }
}
