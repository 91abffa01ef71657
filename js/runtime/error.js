/**
 * @typedef {'INVALID_ARGUMENT' | 'INVALID_ROW' | 'INVALID_SHAPE' | 'REMOVED_BODY' | 'CAPACITY'
 *   | 'TOO_MANY_PAIRS' | 'BUSY' | 'INVALID_DATA' | 'CLOSED' | 'UNSUPPORTED'} SweepboxErrorCode
 */

/** The one error that sweepbox throws. The object that threw it works as before afterwards. */
export class SweepboxError extends Error {
  /**
   * @param {SweepboxErrorCode} code
   * @param {string} message
   * @param {{ index?: number, cause?: unknown }} [details]
   */
  constructor(code, message, details = {}) {
    super(message, details);
    this.name = 'SweepboxError';
    /** Stable across versions, unlike the message. */
    this.code = code;
    /** The row at fault, where there is one. */
    this.index = details.index;
  }
}
