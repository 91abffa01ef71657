/**
 * @typedef {'INVALID_ARGUMENT' | 'INVALID_ROW' | 'INVALID_SHAPE' | 'REMOVED_BODY' | 'CAPACITY'
 *   | 'TOO_MANY_PAIRS' | 'BUSY' | 'INVALID_DATA' | 'CLOSED' | 'UNSUPPORTED'} SweepboxErrorCode
 */
type SweepboxErrorCode = 'INVALID_ARGUMENT' | 'INVALID_ROW' | 'INVALID_SHAPE' | 'REMOVED_BODY' | 'CAPACITY' | 'TOO_MANY_PAIRS' | 'BUSY' | 'INVALID_DATA' | 'CLOSED' | 'UNSUPPORTED';
/** The one error that sweepbox throws. The object that threw it works as before afterwards. */
declare class SweepboxError extends Error {
    /** Stable across versions, unlike the message. */
    code: SweepboxErrorCode;
    /** The row at fault, where there is one. */
    index: number | undefined;
    /**
     * @param {SweepboxErrorCode} code
     * @param {string} message
     * @param {{ index?: number, cause?: unknown }} [details]
     */
    constructor(code: SweepboxErrorCode, message: string, details?: {
        index?: number;
        cause?: unknown;
    });
}

export { SweepboxError };
export type { SweepboxErrorCode };
