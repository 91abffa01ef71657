// Reads the LZ4 blocks in which the modules are embedded. The platform's own decompression is
// asynchronous, and a World must be usable as soon as it is made.

/**
 * @param {string} block A byte in each character, as `atob` gives.
 * @param {number} size Of the result.
 */
export function decompress(block, size) {
  const bytes = new Uint8Array(size);
  let from = 0;
  /** @param {number} count Half of a token. At 15 it goes on in the bytes that follow. */
  const countOf = (count) => {
    for (let more = count === 15 ? 255 : 0; more === 255; count += more) {
      more = block.charCodeAt(from++);
    }
    return count;
  };
  for (let to = 0; ; ) {
    const token = block.charCodeAt(from++);
    for (const end = to + countOf(token >> 4); to < end; to++) bytes[to] = block.charCodeAt(from++);
    if (to >= size) return bytes;
    const distance = block.charCodeAt(from++) | (block.charCodeAt(from++) << 8);
    for (const end = to + countOf(token & 15) + 4; to < end; to++) bytes[to] = bytes[to - distance];
  }
}
