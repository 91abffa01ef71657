// Writes an LZ4 block, which c_src/wasm/unpack.c reads. It takes the longest match that it can find,
// unless the next byte starts a longer one.
const LEAST_MATCH = 4;
const WINDOW = 65535;
const MOST_TRIES = 512;
/** The format ends in at least this many bytes that start no match. */
const TAIL = 12;

/**
 * For each place, the last one before it that starts with the same four bytes, or -1.
 * @param {Buffer} bytes
 */
function linkPlaces(bytes) {
  const last = new Map();
  return Int32Array.from({ length: bytes.length - TAIL }, (_, at) => {
    const earlier = last.get(bytes.readUInt32LE(at)) ?? -1;
    last.set(bytes.readUInt32LE(at), at);
    return earlier;
  });
}

/** @type {(bytes: Buffer, links: Int32Array, at: number) => { length: number, distance: number }} */
function longestMatch(bytes, links, at) {
  const best = { length: 0, distance: 0 };
  let tries = MOST_TRIES;
  for (let from = links[at] ?? -1; from >= 0 && at - from <= WINDOW && tries-- > 0; ) {
    let length = 0;
    while (at + length < links.length && bytes[from + length] === bytes[at + length]) length++;
    if (length > best.length) Object.assign(best, { length, distance: at - from });
    from = links[from];
  }
  return best;
}

/**
 * The bytes that go on with a count that does not fit in its half of a token.
 * @param {number} count
 */
function restOf(count) {
  if (count < 15) return [];
  return [...Array(Math.floor((count - 15) / 255)).fill(255), (count - 15) % 255];
}

/** @param {Buffer} bytes */
export function compress(bytes) {
  const links = linkPlaces(bytes);
  /** @type {Uint8Array[]} */
  const parts = [];
  let start = 0;
  /** @type {(end: number, extra: number) => void} */
  const putLiterals = (end, extra) => {
    const token = (Math.min(end - start, 15) << 4) | Math.min(extra, 15);
    parts.push(Uint8Array.of(token, ...restOf(end - start)), bytes.subarray(start, end));
  };
  for (let at = 0; at < links.length; at++) {
    const { length, distance } = longestMatch(bytes, links, at);
    if (length < LEAST_MATCH || longestMatch(bytes, links, at + 1).length > length) continue;
    putLiterals(at, length - LEAST_MATCH);
    parts.push(Uint8Array.of(distance & 255, distance >> 8, ...restOf(length - LEAST_MATCH)));
    start = at + length;
    at = start - 1;
  }
  putLiterals(bytes.length, 0);
  return Buffer.concat(parts);
}
