/** @type {(kind: string, ends: Record<string, unknown>) => number[]} */
export declare function checkEnds(kind: string, ends: Record<string, unknown>): number[];
/**
 * Copies points in any of their forms into a flat array.
 * @param {'polygon' | 'polyline'} kind
 * @param {unknown} points
 */
export declare function readOutline(kind: 'polygon' | 'polyline', points: unknown): Float64Array<ArrayBuffer>;
/**
 * Cleans and decomposes an outline once, so that worlds have only to copy the result.
 * @param {Float64Array} outline
 */
export declare function buildPolygon(outline: Float64Array): Uint8Array<ArrayBuffer>;
