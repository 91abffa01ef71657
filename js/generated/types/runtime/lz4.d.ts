/**
 * @param {string} block A byte in each character, as `atob` gives.
 * @param {number} size Of the result.
 */
export declare function decompress(block: string, size: number): Uint8Array<ArrayBuffer>;
