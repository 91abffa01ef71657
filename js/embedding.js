// Bytes as ASCII text, for embedding wasm in a script. Base64 cuts across bytes, which hides their
// repeats from gzip and adds a third to a download. This compresses as well as the bytes do.
//
// Byte values are ranked by how often they occur. A rank is written as a sum of digits, of which
// all but the last are CARRY, so the common bytes take one character.

/** @typedef {{ valuesByRank: number[], text: string }} Embedded */

/** The character of digit 0. Those below it, such as quotes and `$`, upset careless tools. */
const ZERO = 40;
const CARRY = 126 - ZERO;

/**
 * @param {Uint8Array} bytes
 * @returns {Embedded}
 */
export function encode(bytes) {
  const counts = new Uint32Array(256);
  for (const value of bytes) counts[value]++;
  const valuesByRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const character = (/** @type {number} */ digit) => String.fromCharCode(ZERO + digit);
  const words = Array.from(bytes, (value) => {
    const rank = valuesByRank.indexOf(value);
    return character(CARRY).repeat(Math.floor(rank / CARRY)) + character(rank % CARRY);
  });
  return { valuesByRank, text: words.join('') };
}

/** @param {Embedded} embedded */
export function decode({ valuesByRank, text }) {
  // Decoded in place: no byte takes less than one character.
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let i = 0, rank = 0; i < bytes.length; i++) {
    const digit = bytes[i] - ZERO;
    rank += digit;
    if (digit === CARRY) continue;
    bytes[length++] = valuesByRank[rank];
    rank = 0;
  }
  return bytes.subarray(0, length);
}
