import { SweepboxError } from '../runtime/error.js';
/** @type {(message: string, cause?: unknown) => SweepboxError} */
export declare function badData(message: string, cause: unknown): SweepboxError;
/** @type {(name: string, value: unknown, expected: string) => SweepboxError} */
export declare function badValue(name: string, value: unknown, expected: string): SweepboxError;
/**
 * Does some work, which may be asynchronous, and puts a label before the message of its error.
 * @type {<T>(label: string, work: () => T) => T}
 */
export declare function within<T>(label: string, work: () => T): T;
